package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.building.BuildingClocks;
import flashover.building.BuildingCollapse;
import flashover.building.Structures;
import flashover.common.Bounds;
import flashover.effect.Conditions;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Named;
import flashover.rules.Sheet;
import org.jspecify.annotations.Nullable;

/** The building's fate: its clocks, its collapse, and what the fire lets through. */
public sealed interface BuildingCommand extends Command {
    int LONGEST_ROUNDS = 100_000;

    /** Rolls the clocks for a size of structure. Here and below, with no {@code at} it means each structure that holds fire or, if none does, all. */
    @Named("building")
    record RollClocks(String structure, @Nullable Square at) implements BuildingCommand {
        @Override
        public void apply(Step step) {
            BuildingClocks.roll(step, Structures.meant(step, at), step.lookUp(rules -> rules.structure(structure)));
        }
    }

    /** Sets the rounds that are left on each clock. One that is left out is stopped. */
    record SetClocks(
            @Nullable Integer engulfIn,
            @Nullable Integer collapseIn,
            @Nullable Square at) implements BuildingCommand {
        public SetClocks {
            Bounds.check("the time to engulf", engulfIn, 0, LONGEST_ROUNDS);
            Bounds.check("the time to collapse", collapseIn, 0, LONGEST_ROUNDS);
        }

        @Override
        public void apply(Step step) {
            for (Structure structure : Structures.meant(step, at)) {
                // With a size, clocks that the GM has stopped don't start again by themselves.
                String size = requireNonNullElse(
                        structure.size(),
                        Structures.guessSize(step.rules(), structure).id());
                step.set(step.building()
                        .with(structure.timed(
                                size,
                                engulfIn == null ? null : structure.burned() + engulfIn,
                                collapseIn == null ? null : structure.burned() + collapseIn)));
            }
        }
    }

    /** Makes one structure of the rooms that hold these squares, which splits or joins those that they were in. */
    record GroupRooms(Area squares) implements BuildingCommand {
        @Override
        public void apply(Step step) {
            Structures.group(step, squares);
        }
    }

    record NameStructure(Square at, @Nullable String name) implements BuildingCommand {
        public NameStructure {
            name = name == null || name.isBlank() ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
        }

        @Override
        public void apply(Step step) {
            step.set(step.building().with(Structures.at(step, at).withName(name)));
        }
    }

    /** Before the start, lets the fire have so many rounds to itself. */
    record AlreadyBurning(int rounds) implements BuildingCommand {
        public AlreadyBurning {
            Bounds.check("rounds", rounds, 1, TimeSkip.MOST_MINUTES * Turn.ROUNDS_A_MINUTE);
        }

        @Override
        public void apply(Step step) {
            if (step.turn().playing() || !step.fire().alight()) {
                throw new Interruption.Refusal(
                        step.turn().playing()
                                ? "The encounter has started, so skip time instead."
                                : "Nothing is burning.");
            }
            TimeSkip.headStart(step, rounds);
        }
    }

    record Collapse(@Nullable Square at) implements BuildingCommand {
        @Override
        public void apply(Step step) {
            BuildingCollapse.collapse(step, Structures.meant(step, at));
        }
    }

    /** {@code monster} picks an entry of the table, in place of rolling for it. */
    record Summon(@Nullable String monster) implements BuildingCommand {
        @Override
        public void apply(Step step) {
            CreatureAdding.summon(step, monster);
        }
    }

    record Beam(Square at) implements BuildingCommand {
        @Override
        public void apply(Step step) {
            BuildingCollapse.dropBeam(step, at);
        }
    }

    /** Pins a creature where it is, as under a fallen beam. */
    record Pin(String who) implements BuildingCommand {
        @Override
        public void apply(Step step) {
            Conditions.pin(step, step.creature(who).id());
        }
    }
}
