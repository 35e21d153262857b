package flashover.ui.spell;

import flashover.encounter.Creature;
import flashover.play.SpellCommand;
import flashover.rules.Spell;
import flashover.ui.session.Session;
import org.jspecify.annotations.Nullable;

/** The ways into casting a spell from the rest of the window. */
public final class SpellActions {
    private SpellActions() {}

    /** Starts aiming a spell on the map. With no level, it is cast at its own. */
    public static void cast(Session session, Creature caster, String spellId, @Nullable Integer level) {
        session.notices().attempt(() -> {
            Spell spell = session.rules().spellbook().find(spellId);
            session.requests()
                    .pickSquare(
                            "Aim " + spell.name(),
                            at -> session.play(SpellCommand.Cast.of(spell, at, null, caster.name())));
        });
    }
}
