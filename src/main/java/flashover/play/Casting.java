package flashover.play;

import flashover.building.Flames;
import flashover.building.Origins;
import flashover.dice.Dice;
import flashover.effect.Harm;
import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Interruption;
import flashover.encounter.Purpose;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.rules.DamageType;
import flashover.rules.Save;
import flashover.rules.Spell;
import java.util.List;
import java.util.stream.Stream;

/** What an area of effect does, in order: damage, water, fire, wind. */
final class Casting {
    private Casting() {}

    static void cast(Step step, Spell spell, Area area) {
        if (area.isEmpty()) {
            throw new Interruption.Refusal(spell.name() + " would cover no squares there.");
        }
        step.log(Entry.of(Happening.CAST).about(spell.name()).counting(area.size()));
        Dice damage = spell.damage();
        if (damage != null) {
            hurt(
                    step,
                    spell,
                    Call.of(Purpose.SPELL_DAMAGE, damage),
                    step.encounter().livingIn(area));
        }
        if (spell.douses()) {
            soak(step, area);
        }
        if (spell.ignites()) {
            Origins.kindle(step, area);
        }
        if (spell.wind()) {
            Winds.stir(step, step.board().rooms().holding(area));
        }
    }

    static void soak(Step step, Area area) {
        Area burning = area.within(step.blaze().burning());
        if (!burning.isEmpty()) {
            Flames.douse(step, burning, Entry.of(Happening.DOUSED));
        }
        Flames.soak(step, area::contains);
    }

    private static void hurt(Step step, Spell spell, Call damage, List<Creature> targets) {
        List<DamageType> types = Stream.ofNullable(spell.type()).toList();
        Save save = spell.save();
        if (save != null) {
            Harm.blast(step, targets, Purpose.SPELL_SAVE, save, damage, it -> types, Happening.DAMAGED);
        } else {
            Harm.strike(step, targets, damage, types);
        }
    }
}
