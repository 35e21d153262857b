package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.effect.Conditions;
import flashover.encounter.Expiry;
import flashover.encounter.Hazard;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.rules.BuildingRules;
import flashover.rules.Sheet;
import org.jspecify.annotations.Nullable;

/** Stepping through the encounter, and how it is run. */
public sealed interface TurnCommand extends Command {
    /** Rolls any missing initiative and begins round 1. An encounter that has ended goes on from its next round. */
    record Start() implements TurnCommand {
        @Override
        public void apply(Step step) {
            if (step.turn().playing()) {
                throw new Interruption.Refusal("The encounter has already started.");
            }
            Rounds.rollInitiative(step);
            step.log(LogEntry.of(LogKind.STARTED));
            Rounds.beginRound(step);
        }
    }

    record Next() implements TurnCommand {
        @Override
        public void apply(Step step) {
            mustBePlaying(step);
            Rounds.advance(step);
        }
    }

    /** Plays every turn up to and including the start of the next round's first. */
    record NextRound() implements TurnCommand {
        @Override
        public void apply(Step step) {
            mustBePlaying(step);
            int round = step.encounter().round();
            while (step.encounter().round() == round) {
                Rounds.advance(step);
            }
        }
    }

    /** Whole minutes pass with no creature turns. It stops early in the round that the building engulfs or collapses. */
    record Skip(int minutes) implements TurnCommand {
        public Skip {
            Bounds.check("minutes", minutes, 1, TimeSkip.MOST_MINUTES);
        }

        @Override
        public void apply(Step step) {
            mustBePlaying(step);
            TimeSkip.skip(step, minutes * Turn.ROUNDS_A_MINUTE);
        }
    }

    /** Skips time until a hazard ends. Like any skip, it stops early in the round that the building engulfs or collapses. */
    record WaitOut(String hazard) implements TurnCommand {
        @Override
        public void apply(Step step) {
            mustBePlaying(step);
            Hazard waited = step.hazard(hazard);
            if (!waited.inOrder() || !waited.ends()) {
                throw new Interruption.Refusal(Names.isolated(waited.name())
                        + (waited.inOrder() ? " never ends by itself." : " is not running."));
            }
            TimeSkip.skipUntilEnded(step, waited);
        }
    }

    record End() implements TurnCommand {
        @Override
        public void apply(Step step) {
            mustBePlaying(step);
            GettingOut.includingThoseOut(step, () -> {
                Conditions.expire(step, Expiry.ENCOUNTER_END::equals);
                step.encounter()
                        .creatures()
                        .forEach(creature -> step.change(
                                creature.id(), it -> it.withUsed(it.used().withDashes(null))));
            });
            Rounds.expire(step, Expiry.ENCOUNTER_END::equals);
            step.set(Turn.idle(Turn.Phase.ENDED, step.encounter().round()));
            step.log(LogEntry.of(LogKind.ENDED));
        }
    }

    /** With no {@code name}, the encounter keeps the one that it has. */
    record Configure(Settings settings, @Nullable String name) implements TurnCommand {
        public Configure {
            name = name == null ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
        }

        @Override
        public void apply(Step step) {
            Settings.Chase chase = settings.chase();
            String table =
                    chase == null || chase.equals(step.encounter().settings().chase()) ? null : chase.complications();
            if (table != null) {
                step.lookUp(rules -> rules.table(table));
            }
            String danger = settings.danger();
            String known =
                    danger == null || danger.equals(step.encounter().settings().danger())
                            ? danger
                            : step.lookUp(rules -> Names.pick(
                                            danger, "danger level", rules.dangers(), BuildingRules.Danger::id))
                                    .id();
            step.set(step.encounter()
                    .with(settings.withDanger(known))
                    .named(requireNonNullElse(name, step.encounter().name())));
        }
    }

    private static void mustBePlaying(Step step) {
        if (!step.turn().playing()) {
            throw new Interruption.Refusal(
                    step.turn().phase() == Turn.Phase.PREP
                            ? "The encounter has not started."
                            : "The encounter has ended.");
        }
    }
}
