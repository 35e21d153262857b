package flashover.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.building.Fumes;
import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.Conditions;
import flashover.effect.Dying;
import flashover.effect.EffectInterpreter;
import flashover.effect.HitPoints;
import flashover.effect.MonsterTraits;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.Expiry;
import flashover.encounter.GmChoice;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import flashover.rules.Named;
import flashover.rules.Trigger;
import flashover.rules.WeaponQuality;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hit points, conditions and reminders, as the GM types them. */
public sealed interface HealthCommand extends Command {
    int MOST_POINTS = 999_999;

    /** It counts as an attack. One made in {@code melee} sets off what the target does to whoever is acting beside it. */
    @RecordBuilder
    record Damage(
            String who,
            int amount,
            @Nullable DamageType type,
            boolean critical,
            boolean magical,
            boolean silvered,
            boolean adamantine,
            boolean melee)
            implements HealthCommand, HealthCommandDamageBuilder.With {
        public Damage(String who, int amount, @Nullable DamageType type, boolean critical) {
            this(who, amount, type, critical, false, false, false, false);
        }

        public Damage {
            Bounds.check("amount", amount, 0, MOST_POINTS);
        }

        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            LogEntry entry = LogEntry.of(LogKind.DAMAGED, creature).noting(LogEntry.Note.CRITICAL, critical);
            HitPoints.deal(
                    step,
                    creature.id(),
                    List.of(new DamageTaken(amount, Stream.ofNullable(type).toList())),
                    weapon(),
                    entry);
            for (Creature attacker : Lists.minus(
                    step.encounter().active(),
                    it -> !it.side().opposes(creature.side())
                            || it.feetTo(step.rules(), step.board(), creature) > Square.FEET)) {
                if (melee) {
                    MonsterTraits.trigger(step, creature.id(), Trigger.Moment.HIT_IN_MELEE, attacker.id());
                } else {
                    creature.sheet().features().stream()
                            .filter(it -> !Trigger.effectsOn(Trigger.Moment.HIT_IN_MELEE, it.triggers())
                                    .isEmpty())
                            .forEach(it -> offerMeleeTrait(step, creature, attacker, it));
                }
            }
        }

        /** The app can't tell a sword from a spell, so it asks on the log's entry, and assumes neither. */
        private static void offerMeleeTrait(Step step, Creature owner, Creature attacker, Feature trait) {
            GmChoice choice = step.choose(
                    trait.name(),
                    "melee " + owner.id(),
                    List.of("Not in melee", attacker.name() + " hit it in melee"),
                    0);
            step.log(LogEntry.of(LogKind.REMINDED, attacker)
                    .withTitle(trait.name())
                    .withSubject(trait.text())
                    .plus(choice));
            if (choice.chosen() == 1) {
                new EffectInterpreter(step, Cause.of(owner, trait))
                        .on(attacker)
                        .run(Trigger.effectsOn(Trigger.Moment.HIT_IN_MELEE, trait.triggers()));
            }
        }

        private Set<WeaponQuality> weapon() {
            return Stream.of(WeaponQuality.values())
                    .filter(quality -> switch (quality) {
                        case MAGICAL -> magical;
                        case SILVERED -> silvered;
                        case ADAMANTINE -> adamantine;
                    })
                    .collect(Collectors.toSet());
        }
    }

    record Heal(String who, int amount, boolean temporary) implements HealthCommand {
        public Heal {
            Bounds.check("amount", amount, 0, MOST_POINTS);
        }

        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            if (creature.dead()) {
                throw new Interruption.Refusal(
                        Names.isolated(creature.name()) + " is dead. Remove that condition to bring them back.");
            }
            HitPoints.restore(
                    step, creature.id(), amount, LogEntry.of(temporary ? LogKind.SHIELDED : LogKind.HEALED, creature));
        }
    }

    /** The ways for a condition to end other than after so many rounds. */
    enum Until {
        END_OF_ITS_TURN,
        END_OF_ENCOUNTER
    }

    /**
     * Adds or removes a condition; exhaustion goes by one level. It lasts for {@code rounds}, to the same point of a later
     * round, or {@code until} some moment, or else until it is removed. A reminder's text is its {@code note}.
     */
    @Named("condition")
    record SetCondition(
            String who,
            @Nullable Condition add,
            @Nullable Condition remove,
            @Nullable Integer rounds,
            @Nullable Until until,
            @Nullable String note)
            implements HealthCommand {

        public SetCondition {
            if ((add == null) == (remove == null)) {
                throw new IllegalArgumentException("give either \"add\" or \"remove\"");
            }
            Bounds.check("rounds", rounds, 1, 1_000_000);
            note = note == null ? null : Bounds.line("a reminder", note, 200);
        }

        public static SetCondition adding(String who, Condition condition) {
            return new SetCondition(who, condition, null, null, null, null);
        }

        public static SetCondition removing(String who, Condition condition, @Nullable String note) {
            return new SetCondition(who, null, condition, null, null, note);
        }

        @Override
        public void apply(Step step) {
            Creature out = step.encounter().findEscaped(who);
            if (out != null && Condition.ESCAPED.equals(remove)) {
                GettingOut.bringBack(step, out);
            } else if (add != null) {
                gain(step, step.creature(who), add);
            } else {
                lose(step, step.creature(who), requireNonNull(remove));
            }
        }

        private void gain(Step step, Creature creature, Condition condition) {
            int id = creature.id();
            if (Condition.KEPT_BY_THE_RULES.contains(condition) && (rounds != null || until != null)) {
                throw new Interruption.Refusal(
                        label(step, condition) + " lasts as long as the rules say, and takes no duration.");
            }
            if (condition.equals(Condition.DEAD)) {
                Dying.die(step, id);
            } else if (condition.equals(Condition.DYING)) {
                Dying.knockOut(step, id);
            } else if (condition.equals(Condition.STABLE)) {
                if (!creature.down()) {
                    Dying.knockOut(step, id);
                }
                Dying.stabilize(step, id);
            } else if (condition.equals(Condition.ESCAPED)) {
                GettingOut.escape(step, id);
            } else if (condition.equals(Condition.HOLDING_BREATH)) {
                Fumes.holdBreath(step, id);
            } else if (condition.equals(Condition.SUFFOCATING)) {
                Fumes.suffocate(step, id);
            } else {
                step.log(LogEntry.of(LogKind.GAINED, creature)
                        .withSubject(label(step, condition))
                        .noting(LogEntry.Note.NORMALLY_IMMUNE, creature.has(Immunity.to(condition), step.rules())));
                Conditions.impose(
                        step,
                        id,
                        ActiveCondition.of(condition, Source.GM)
                                .withUntil(expiry(step, creature))
                                .withNote(note));
            }
        }

        private void lose(Step step, Creature creature, Condition condition) {
            List<ActiveCondition> left = new ArrayList<>(creature.statuses());
            ActiveCondition first = creature.status(condition);
            if (first == null) {
                throw new Interruption.Refusal(Names.isolated(creature.name()) + " does not have the condition "
                        + label(step, condition) + ".");
            }
            if (condition.equals(Condition.DYING)) {
                Dying.stabilize(step, creature.id());
            } else if (condition.equals(Condition.STABLE)) {
                Dying.knockOut(step, creature.id());
            } else if (condition.equals(Condition.DEAD)) {
                Dying.revive(step, creature, 0);
            } else {
                if (condition.equals(Condition.EXHAUSTION)) {
                    left.remove(first);
                } else {
                    left.removeIf(it -> it.condition().equals(condition) && (note == null || note.equals(it.note())));
                }
                step.change(creature.id(), it -> it.withStatuses(left));
                int level = step.creature(creature.id()).exhaustion();
                step.log(
                        condition.equals(Condition.EXHAUSTION) && level > 0
                                ? LogEntry.of(LogKind.RECOVERED, creature).withAmount(level)
                                : LogEntry.of(LogKind.LOST, creature).withSubject(label(step, condition)));
                Conditions.afterLosing(step, creature);
            }
        }

        private String label(Step step, Condition condition) {
            return requireNonNullElse(note, step.rules().condition(condition).name());
        }

        private @Nullable Expiry expiry(Step step, Creature creature) {
            Turn turn = step.turn();
            if (until != null) {

                return until == Until.END_OF_ENCOUNTER ? Expiry.ENCOUNTER_END : Expiry.endOfNextTurn(turn, creature);
            }
            return rounds == null ? null : Expiry.after(turn, rounds);
        }
    }
}
