package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.building.BucketLine;
import flashover.building.FireLeap;
import flashover.building.Structures;
import flashover.common.Bounds;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Wind;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.Named;
import org.jspecify.annotations.Nullable;

/** The wind, and keeping fire from the next building. */
public sealed interface StreetCommand extends Command {
    /** With no direction, it keeps the one that it had. */
    record SetWind(@Nullable Direction towards, Wind.Strength strength) implements StreetCommand {
        @Override
        public void apply(Step step) {
            Wind wind =
                    new Wind(requireNonNullElse(towards, step.encounter().wind().towards()), strength);
            step.set(step.encounter().with(step.encounter().settings().withWind(wind)));
            step.log(LogEntry.of(LogKind.WIND_CHANGED)
                    .withTitle(Names.id(strength))
                    .withSubject(wind.blows() ? Names.id(wind.towards()) : null));
        }
    }

    /** Water on the wall of the structure at a square. A creature spends its action on one gallon; with nobody named, it is enough to soak it. */
    record WetWall(
            Square at, @Nullable String who, @Nullable Integer gallons) implements StreetCommand {
        public WetWall {
            Bounds.check("gallons", gallons, 1, 10_000);
        }

        @Override
        public void apply(Step step) {
            Structure structure = Structures.at(step, at);
            LogEntry entry = LogEntry.of(LogKind.WETTED);
            if (who != null) {
                Creature thrower = step.creature(who);
                boolean near = thrower.stepsTo(step.board(), structure.squares()) * Square.FEET
                        <= step.rules().fire().douseReach();
                entry = step.action(
                        thrower, LogEntry.of(LogKind.WETTED, thrower).noting(LogEntry.Note.OUT_OF_REACH, !near));
            }
            FireLeap.wet(
                    step,
                    structure,
                    requireNonNullElse(
                            gallons, who == null ? step.rules().leap().gallons() : 1),
                    entry);
        }
    }

    /** The crowd keeps at it until its {@code bucket-line} condition is removed. */
    @Named("bucket-line")
    record FormBucketLine(String who) implements StreetCommand {
        @Override
        public void apply(Step step) {
            BucketLine.form(step, step.creature(who));
        }
    }
}
