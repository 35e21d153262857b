package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Fumes;
import flashover.common.Lists;
import flashover.effect.Concentration;
import flashover.effect.EffectInterpreter;
import flashover.effect.FeatureUses;
import flashover.effect.Zones;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.KnownMap;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.TurnSpending;
import flashover.encounter.Zone;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Spell;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What casting a spell costs and sets off. What the spell does is the interpreter's. */
final class Casting {
    private Casting() {}

    static void cast(Step step, AimedSpell aimed, @Nullable Square at) {
        Spell spell = aimed.spell();
        Creature caster = aimed.caster();
        List<Creature> caught = aimed.area().caught();
        boolean again = caster != null
                && spell.repeats()
                && caster.statuses().stream()
                        .anyMatch(it -> it.condition().equals(Condition.CONCENTRATING)
                                && spell.name().equals(it.cause().name()));
        LogEntry entry = LogEntry.of(LogKind.CAST, caster)
                .withSubject(spell.name())
                .withAmount(
                        aimed.layout() == null
                                ? 0
                                : aimed.area().volume().squares().size())
                .withCount(spell.level() == null || again ? null : aimed.level())
                .noting(LogEntry.Note.OUT_OF_REACH, aimed.outOfRange() || tooLong(aimed.layout()))
                .noting(LogEntry.Note.TOO_MANY_TARGETS, spell.targets() != null && caught.size() > spell.targets());
        step.log(caster == null ? entry : spend(step, caster, aimed, again, entry));
        Cause cause =
                Cause.of(Source.SPELL, spell.name()).withMagical(spell.level() != null || spell.printed() == null);
        if (caster != null) {
            cause = cause.withUser(caster.id()).withConcentration(spell.rounds() != null);
            if (spell.rounds() != null && !again) {
                Concentration.begin(step, caster.id(), spell.name(), Expiry.after(step.turn(), spell.rounds()));
            }
        }
        for (List<Creature> chosen :
                spell.darts() ? caught.stream().map(List::of).toList() : List.of(caught)) {
            new EffectInterpreter(step, cause)
                    .on(chosen)
                    .in(aimed.area().volume())
                    .laidOut(aimed.layout())
                    .at(at)
                    .run(aimed.effects());
        }
        Spell.Printed printed = spell.printed();
        if (printed != null && !spell.complete()) {
            boolean upcast = printed.higherLevels() != null && aimed.level() > requireNonNullElse(spell.level(), 0);
            step.log(LogEntry.of(LogKind.REMINDED)
                    .withTitle(spell.name())
                    .withSubject(printed.text() + (upcast ? "\n" + printed.higherLevels() : "")));
        }
        if (spell.level() != null && !again) {
            Zones.spellCast(step, Stream.ofNullable(caster).toList());
        }
        // The words are spoken where the spell leaves its caster, so one who teleports to clean air is safe.
        if (caster != null
                && spell.spoken()
                && !again
                && step.creature(caster.id()).has(Condition.HOLDING_BREATH)) {
            Fumes.speak(step, caster.id(), true);
        }
    }

    /** A ring is longer than the straight wall that it stands for, and is let pass. */
    private static boolean tooLong(Zone.@Nullable Layout layout) {
        return layout != null
                && layout.edges().size() * Square.FEET > layout.shape().feet()
                && layout.edges().stream().map(KnownMap.Sides::side).distinct().count() < Direction.STRAIGHT.size();
    }

    /** Returns the entry, noting whatever the caster lacked. */
    private static LogEntry spend(Step step, Creature caster, AimedSpell aimed, boolean again, LogEntry entry) {
        Spell spell = aimed.spell();
        Spell.Time time = requireNonNullElse(spell.time(), Spell.Time.ACTION);
        boolean ownTurn = step.turn().belongsTo(caster);
        LogEntry noted = entry.noting(
                LogEntry.Note.NO_USES_LEFT,
                !again && !FeatureUses.spendSpell(step, caster.id(), Spell.id(spell.name()), aimed.level()));
        if (time == Spell.Time.REACTION) {
            step.change(caster.id(), it -> it.withUsed(it.used().withReaction(true)));
            return noted.noting(LogEntry.Note.NO_REACTION_LEFT, caster.used().reaction());
        }
        if (ownTurn && spell.level() != null && !again) {
            TurnSpending.SpellCast now = new TurnSpending.SpellCast(
                    aimed.level() > 0 && usesSlot(caster, spell), aimed.level() == 0, time == Spell.Time.BONUS_ACTION);
            noted = noted.noting(
                    LogEntry.Note.SECOND_SPELL,
                    step.turn().spending(caster.id()).spells().stream()
                            .anyMatch(it -> it.rulesOut(now, step.rules().edition())));
            step.spend(caster.id(), it -> it.withSpells(Lists.plus(it.spells(), now)));
        }
        return ownTurn && time == Spell.Time.ACTION && !again ? step.action(caster, noted) : noted;
    }

    private static boolean usesSlot(Creature caster, Spell spell) {
        return caster.sheet().features().stream()
                .flatMap(it -> it.spells().stream())
                .noneMatch(it -> !it.slot() && it.id().equals(Spell.id(spell.name())));
    }
}
