package flashover.building;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.Rules;
import flashover.rules.Side;
import org.jspecify.annotations.Nullable;

/** Carrying and leading people out, and counting the saved. */
public final class Rescue {
    /** In people, so a crowd's token counts for all of them. */
    public record Tally(int saved, int all) {
        @Override
        public String toString() {
            return "Saved " + saved + " of " + all;
        }
    }

    private Rescue() {}

    public static boolean saved(Encounter encounter, Creature creature) {
        return creature.side() == Side.BYSTANDER
                && !creature.dead()
                && (creature.has(Condition.ESCAPED)
                        || creature.squares(encounter.board())
                                .filter(square -> !safe(encounter, square))
                                .isEmpty());
    }

    private static boolean safe(Encounter encounter, Square square) {
        Room room = encounter.board().rooms().at(square);
        return room != null
                && openGround(encounter.board(), room).contains(square)
                && !encounter.fire().burning().contains(square);
    }

    /** A roof or a ship's deck is outdoors too, but burns with what is under it. */
    public static Area openGround(Board board, Room room) {
        if (room.indoors() || room.height() > 0) {
            return Area.NONE;
        }
        return room.burns() ? room.area().minus(board.flammable()) : room.area();
    }

    public static boolean needsCarrying(Encounter encounter, Creature creature) {
        return !BuildingCollapse.pinned(creature)
                && (creature.down()
                        || creature.has(Condition.GRAPPLED)
                        || creature.has(Condition.UNCONSCIOUS)
                        || unsaved(encounter, creature));
    }

    public static boolean needsLeading(Rules rules, Encounter encounter, Creature creature) {
        return unsaved(encounter, creature) && creature.speed(rules) > 0;
    }

    private static boolean unsaved(Encounter encounter, Creature creature) {
        return creature.side() == Side.BYSTANDER && !saved(encounter, creature);
    }

    public static Tally tally(Encounter encounter) {
        int saved = 0;
        int all = 0;
        for (Creature creature : encounter.everyone()) {
            int people = creature.side() == Side.BYSTANDER
                    ? requireNonNullElse(creature.sheet().crowd(), 1)
                    : 0;
            all += people;
            saved += saved(encounter, creature) ? creature.heads() : 0;
        }
        return new Tally(saved, all);
    }

    /** Logs everyone who has got out since the step began. */
    public static void announce(Step step, Encounter before) {
        for (Creature was : before.creatures()) {
            Creature now = was.side() == Side.BYSTANDER ? step.encounter().find(was.id()) : null;
            if (now != null && before.turn().playing() && !saved(before, was) && saved(step.encounter(), now)) {
                Tally tally = tally(step.encounter());
                step.log(LogEntry.of(LogKind.SAVED, now)
                        .withAmount(tally.saved())
                        .withCount(tally.all()));
            }
        }
    }

    /** One who is led gets up, unless the leader crawls. */
    public static void take(Step step, Creature leader, Creature other, boolean carried) {
        if (leader.id() == other.id()
                || leader.tether() != null
                || !step.encounter().followers(other).isEmpty()) {
            throw new Interruption.Refusal(Names.isolated(leader.name()) + " can't take " + Names.isolated(other.name())
                    + " along: one of them is already with someone.");
        }
        if (!holds(step, leader, other.withTether(new Creature.Tether(leader.id(), carried)))) {
            throw new Interruption.Refusal(obstacle(step, leader, other));
        }
        boolean near = leader.reaches(step.board(), other.squares(step.board()), Square.FEET);
        changeTether(step, leader, other, new Creature.Tether(leader.id(), carried));

        step.log(LogEntry.of(carried ? LogKind.CARRIES : LogKind.LEADS, leader)
                .withSubject(other.name())
                .noting(LogEntry.Note.OUT_OF_REACH, !near));
        if (!carried && !leader.has(Condition.PRONE) && other.has(Condition.PRONE)) {
            step.change(other.id(), it -> it.without(Condition.PRONE));
            step.log(LogEntry.of(LogKind.STOOD, other));
        }
    }

    public static void release(Step step, Creature leader, Creature follower) {
        changeTether(step, leader, follower, null);
        step.log(LogEntry.of(LogKind.SET_DOWN, leader).withSubject(follower.name()));
    }

    /** Parts a creature from whoever has it along, with nothing said. */
    public static void untie(Step step, Creature follower) {
        Creature leader = step.encounter().leader(follower);
        if (leader != null) {
            changeTether(step, leader, follower, null);
        } else if (follower.tether() != null) {
            step.change(follower.id(), it -> it.withTether(null));
        }
    }

    /** The leader's new speed holds only for what is left of its movement. */
    private static void changeTether(Step step, Creature leader, Creature follower, Creature.@Nullable Tether tether) {
        int before = step.encounter().speed(step.rules(), leader);
        step.change(follower.id(), it -> it.withTether(tether));
        int after = step.encounter().speed(step.rules(), leader);
        if (step.turn().belongsTo(leader) && before > 0 && after > 0) {
            step.spend(leader.id(), spending -> spending.moved(spending.feet() * after / before - spending.feet(), 0));
        }
    }

    /** Keeps each follower in its leader's square, and parts those who can no longer stay together. */
    public static void follow(Step step) {
        for (Creature follower : step.encounter().creatures()) {
            Creature leader = step.encounter().leader(follower);
            if (leader != null && holds(step, leader, follower)) {
                step.change(follower.id(), it -> it.withAt(leader.at()).withElevation(leader.elevation()));
            } else if (leader != null) {
                release(step, leader, follower);
            } else {
                untie(step, follower);
            }
        }
    }

    private static boolean holds(Step step, Creature leader, Creature follower) {
        return !leader.hasEffect(ConditionEffect.NO_ACTIONS, step.rules())
                && !BuildingCollapse.pinned(follower)
                && (requireNonNull(follower.tether()).carried() || follower.speed(step.rules()) > 0)
                && follower.footprint().squeezed().fits(step.board(), leader.at());
    }

    private static String obstacle(Step step, Creature leader, Creature other) {
        if (leader.hasEffect(ConditionEffect.NO_ACTIONS, step.rules())) {
            return leader.name() + " is in no state to help.";
        }
        if (BuildingCollapse.pinned(other)) {
            return other.name() + " is pinned, and has to be freed first.";
        }
        return other.name()
                + (other.footprint().squeezed().fits(step.board(), leader.at())
                        ? " can't walk, and has to be carried."
                        : " is too big for that space.");
    }
}
