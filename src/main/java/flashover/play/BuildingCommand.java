package flashover.play;

import flashover.building.BuildingClocks;
import flashover.building.BuildingCollapse;
import flashover.common.Bounds;
import flashover.effect.Conditions;
import flashover.encounter.BuildingState;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Square;
import flashover.rules.Named;
import org.jspecify.annotations.Nullable;

/** The building's fate: its clocks, its collapse, and what the fire lets through. */
public sealed interface BuildingCommand extends Command {
    int LONGEST_ROUNDS = 100_000;

    /** Rolls the clocks for a structure. */
    @Named("building")
    record RollClocks(String structure) implements BuildingCommand {
        @Override
        public void apply(Step step) {
            BuildingClocks.roll(step, step.lookUp(rules -> rules.structure(structure)));
        }
    }

    /** Sets the rounds that are left on each clock. One that is left out is stopped. */
    record SetClocks(@Nullable Integer engulfIn, @Nullable Integer collapseIn) implements BuildingCommand {
        public SetClocks {
            Bounds.check("the time to engulf", engulfIn, 0, LONGEST_ROUNDS);
            Bounds.check("the time to collapse", collapseIn, 0, LONGEST_ROUNDS);
        }

        @Override
        public void apply(Step step) {
            BuildingState building = step.building();
            step.set(building.timed(
                    building.structure(),
                    engulfIn == null ? null : building.burned() + engulfIn,
                    collapseIn == null ? null : building.burned() + collapseIn));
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

    record Collapse() implements BuildingCommand {
        @Override
        public void apply(Step step) {
            BuildingCollapse.collapse(step);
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
