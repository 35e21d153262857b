package flashover.play;

import static java.util.Objects.requireNonNull;

import flashover.building.BuildingCollapse;
import flashover.building.DoorsAndWindows;
import flashover.building.Rescue;
import flashover.common.Names;
import flashover.effect.Conditions;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.outrun.HazardContact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Getting oneself or someone else out. */
public sealed interface RescueCommand extends Command {
    /** The action against a pin, a river or lightning: the creature's own, or that of a helper named in {@code by}. */
    record Escape(String who, @Nullable String by) implements RescueCommand {
        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            Creature actor = by == null ? creature : step.creature(by);
            Hazard holder = HazardContact.holder(step.encounter(), creature);
            if (holder != null) {
                HazardContact.escape(step, holder, creature, actor);
            } else if (BuildingCollapse.pinned(creature)) {
                BuildingCollapse.escape(step, creature, actor);
            } else if (Conditions.escapable(creature) != null) {
                Conditions.escape(step, creature, actor, requireNonNull(Conditions.escapable(creature)));
            } else {
                throw new Interruption.Refusal("Nothing holds " + Names.isolated(creature.name()) + ".");
            }
        }
    }

    /** A success clears the digger's own square, and the first so many of these. */
    record Dig(String who, List<Square> squares) implements RescueCommand {
        @Override
        public void apply(Step step) {
            BuildingCollapse.dig(step, step.creature(who), squares);
        }
    }

    /** Carries or drags another creature, at reduced speed. */
    record Carry(String who, String whom) implements RescueCommand {
        @Override
        public void apply(Step step) {
            Rescue.take(step, step.creature(who), step.creature(whom), true);
        }
    }

    /** Leads one that can walk. */
    record Lead(String who, String whom) implements RescueCommand {
        @Override
        public void apply(Step step) {
            Rescue.take(step, step.creature(who), step.creature(whom), false);
        }
    }

    /** Lets go of everyone that the creature carries or leads. */
    record LetGo(String who) implements RescueCommand {
        @Override
        public void apply(Step step) {
            Creature leader = step.creature(who);
            List<Creature> followers = step.encounter().followers(leader);
            if (followers.isEmpty()) {
                throw new Interruption.Refusal(Names.isolated(leader.name()) + " has nobody with them.");
            }
            followers.forEach(follower -> Rescue.release(step, leader, follower));
        }
    }

    /** Tries a stuck or barred door. */
    record Force(String who, Edge edge) implements RescueCommand {
        @Override
        public void apply(Step step) {
            DoorsAndWindows.force(step, step.creature(who), edge);
        }
    }

    /** Out of the upper window that the creature stands at. */
    record Jump(String who) implements RescueCommand {
        @Override
        public void apply(Step step) {
            DoorsAndWindows.jump(step, step.creature(who));
        }
    }
}
