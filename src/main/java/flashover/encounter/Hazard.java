package flashover.encounter;

import flashover.common.Bounds;
import flashover.flow.Flow;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Height;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.Ability;
import flashover.rules.HazardTraits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An outrun hazard on the map, with its own copy of its traits. {@code struck} are the creatures that it has already affected this turn. */
@RecordBuilder
public record Hazard(
        int id,
        HazardTraits traits,
        Area origin,
        Direction heading,
        Trigger trigger,
        Course course,
        Flow flow,
        List<Integer> struck)
        implements HazardBuilder.With {
    public static final int LONGEST_HEAD_START = 1000;

    /** What sets it off: the GM alone, so much damage to an object, a check against a DC, a step onto a square, or a death. */
    public record Trigger(
            Kind kind,
            @Nullable Integer amount,
            @Nullable Ability ability,
            @Nullable Square lever,
            @Nullable String victim) {
        public static final Trigger BUTTON = new Trigger(Kind.BUTTON, null, null, null, null);

        public enum Kind {
            BUTTON,
            DAMAGE,
            CHECK,
            LEVER,
            DEATH
        }

        public Trigger {
            Bounds.check("the trigger's amount", amount, 1, 99_999);
            String missing = switch (kind) {
                case BUTTON -> null;
                case DAMAGE -> amount == null ? "an amount of damage" : null;
                case CHECK -> amount == null ? "a DC as its amount" : null;
                case LEVER -> lever == null ? "the lever's square" : null;
                case DEATH -> victim == null ? "the victim's name" : null;
            };
            if (missing != null) {
                throw new IllegalArgumentException("that trigger needs " + missing);
            }
        }

        /** Whether it is this creature's death. */
        public boolean awaits(Creature creature) {
            return kind == Kind.DEATH && creature.name().equalsIgnoreCase(victim);
        }
    }

    public enum Stage {
        ARMED,
        /** Triggered, and counting down its head start. */
        COMING,
        RUNNING,
        ENDED
    }

    /** {@code turnsLeft} is null for one that never ends. {@code clearing} are the squares that wind will have cleared by a round. {@code grabs} are the chances that its last move gave. */
    @RecordBuilder
    public record Course(
            Stage stage,
            @Nullable Integer initiative,
            int delay,
            @Nullable Integer turnsLeft,
            List<SmokeState.Patch> clearing,
            List<Grab> grabs)
            implements HazardCourseBuilder.With {}

    /** A swept creature was carried within reach of an ally. Both are ids. */
    public record Grab(int ally, int swept) {}

    public Hazard {
        struck = List.copyOf(struck);
    }

    public String name() {
        return traits.name();
    }

    public Stage stage() {
        return course.stage();
    }

    public boolean running() {
        return stage() == Stage.RUNNING;
    }

    public boolean inOrder() {
        return running() || stage() == Stage.COMING;
    }

    /** Whether, once triggered, it comes to an end by itself. */
    public boolean ends() {
        return course.turnsLeft() != null
                || traits.ending().whenStopped()
                || (traits.length() != null && !traits.rigid());
    }

    /** What it has left, if that is deep enough to hurt whoever stands in it. */
    public HazardTraits.@Nullable Remains deepRemains() {
        HazardTraits.Remains remains = traits.ending().remains();
        return stage() == Stage.ENDED && remains != null && remains.height() > 0 ? remains : null;
    }

    public boolean appeared() {
        return running() || stage() == Stage.ENDED;
    }

    /** One that is about now, and that wind can clear. */
    public boolean mist() {
        return flow.gas();
    }

    public boolean river() {
        return traits.flow().hasHeading();
    }

    public boolean rises() {
        return traits.flow() == Flow.Kind.RISING;
    }

    /** Whether it is water, and is on the map now. */
    public boolean water() {
        return running() && traits.water();
    }

    /** Every square that it covers or has covered. */
    public Area path() {
        return covered().plus(flow.trail());
    }

    public Area covered() {
        return flow.covered();
    }

    /** The height over a covered square, capped by its ceiling.  */
    public Height heightAt(Board board, Square square) {
        HazardTraits.Remains remains = traits.ending().remains();
        Height height = stage() == Stage.ENDED && remains != null
                ? new Height(remains.height())
                : flow.heightAt(board, traits, square);
        Integer ceiling = ceiling(board, square);
        return ceiling != null && ceiling < height.feet() ? new Height(ceiling) : height;
    }

    /** While it runs: the squares in which it is more than so many feet high. */
    public Area higherThan(Board board, int feet) {
        return flow.higherThan(board, traits, feet)
                .minus(Area.union(board.rooms().all(), room -> {
                    Integer ceiling = room.label().ceiling();
                    return ceiling != null && ceiling <= feet ? room.area() : Area.NONE;
                }));
    }

    /** Whether it covers a square, and leaves no air there. */
    public boolean reachesCeiling(Board board, Square square) {
        Integer ceiling = ceiling(board, square);
        return ceiling != null
                && covered().contains(square)
                && heightAt(board, square).feet() >= ceiling;
    }

    private static @Nullable Integer ceiling(Board board, Square square) {
        Room room = board.rooms().at(square);
        return room == null ? null : room.label().ceiling();
    }

    /** How far the flow rises above a creature's feet at its highest, or a negative number if the creature is clear of it. */
    public int depthOn(Board board, Creature creature) {
        return depthOn(board, creature, covered());
    }

    /** Whether its last move went over a creature, even if its tail has cleared since. */
    public boolean passedOver(Board board, Creature creature) {
        return touches(board, creature) || (!creature.dead() && depthOn(board, creature, flow.fresh()) >= 0);
    }

    private int depthOn(Board board, Creature creature, Area squares) {
        Area under = creature.squares(board).within(squares);
        if (under.isEmpty()) {
            return -1;
        }
        int highest = 0;
        for (Square square : under) {
            highest = Math.max(highest, heightAt(board, square).feet());
        }
        return highest - creature.elevation();
    }

    public boolean touches(Board board, Creature creature) {
        return !creature.dead() && depthOn(board, creature) >= 0;
    }

    /** With every area moved or cut in the same way. A lever that is cut away leaves the trigger to the GM. */
    public Hazard mapped(UnaryOperator<Area> change) {
        Area lever = trigger.lever() == null ? null : change.apply(Area.of(trigger.lever()));
        Trigger moved = lever == null
                ? trigger
                : lever.isEmpty()
                        ? Trigger.BUTTON
                        : new Trigger(
                                trigger.kind(), trigger.amount(), trigger.ability(), lever.first(), trigger.victim());
        List<SmokeState.Patch> clearing = course.clearing().stream()
                .map(patch -> new SmokeState.Patch(change.apply(patch.area()), patch.untilRound()))
                .toList();
        return new Hazard(
                id,
                traits,
                change.apply(origin),
                heading,
                moved,
                course.withClearing(clearing),
                flow.mapped(change),
                struck);
    }
}
