package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Footprint;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Bounds;
import flashover.rules.Condition;
import flashover.rules.Hindrance;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A token and all that has happened to it. {@code span} is its side in squares, {@code elevation} is in feet, and
 * {@code tiebreak} is where the GM has dragged it among creatures on the same initiative.
 */
public record Creature(
        int id,
        Sheet sheet,
        Square at,
        int span,
        int elevation,
        @Nullable Integer initiative,
        int tiebreak,
        Health health,
        List<Status> statuses,
        @Nullable Tether tether) {

    /** Who is taking this creature along, and whether by carrying it or by leading it. */
    public record Tether(int leader, boolean carried) {}

    public Creature {
        Bounds.check("span", span, 1, 10);
        statuses = List.copyOf(statuses);
    }

    public static Creature of(int id, Sheet sheet, Square at, int span) {
        return new Creature(
                id, sheet, at, span, 0, null, 0, Health.of(requireNonNullElse(sheet.hp(), 0)), List.of(), null);
    }

    public String name() {
        return sheet.name();
    }

    public Side side() {
        return sheet.side();
    }

    public boolean tracksHitPoints() {
        return sheet.hp() != null;
    }

    public Footprint footprint() {
        return new Footprint(span);
    }

    public Area squares(Board board) {
        return squaresAt(board, at);
    }

    public Area squaresAt(Board board, Square position) {
        return footprint().at(board, position).squares(position);
    }

    /** From the nearest of its squares to the nearest of those, whatever lies between. */
    public int stepsTo(Board board, Area area) {
        return squares(board).squares().stream()
                .flatMapToInt(from -> area.squares().stream().mapToInt(from::stepsTo))
                .min()
                .orElseThrow();
    }

    /** Whether any of these squares is within so many feet of it, and in plain sight. */
    public boolean reaches(Board board, Area area, int feet) {
        return squares(board).squares().stream()
                .anyMatch(from -> area.squares().stream()
                        .anyMatch(to -> from.stepsTo(to) * Square.FEET <= feet
                                && !Sight.line(board, from, to).isEmpty()));
    }

    public boolean has(Condition condition) {
        return status(condition) != null;
    }

    public @Nullable Status status(Condition condition) {
        for (Status status : statuses) {
            if (status.condition().equals(condition)) {
                return status;
            }
        }
        return null;
    }

    public List<Condition> conditions() {
        return statuses.stream().map(Status::condition).distinct().toList();
    }

    public boolean dead() {
        return has(Condition.DEAD);
    }

    /** At 0 hit points, but alive. */
    public boolean down() {
        return has(Condition.DYING) || has(Condition.STABLE);
    }

    public boolean fallen() {
        return dead() || down();
    }

    public int exhaustion() {
        return (int) statuses.stream()
                .filter(status -> status.condition().equals(Condition.EXHAUSTION))
                .count();
    }

    public boolean suffers(Hindrance hindrance, Rules rules) {
        int level = 0;
        for (Status status : statuses) {
            if (rules.condition(status.condition()).effects().contains(hindrance)) {
                return true;
            }
            if (status.condition().equals(Condition.EXHAUSTION)
                    && level < rules.exhaustion().size()
                    && rules.exhaustion().get(level++).effects().contains(hindrance)) {
                return true;
            }
        }
        return false;
    }

    public int speed(Rules rules) {
        if (suffers(Hindrance.NO_SPEED, rules)) {
            return 0;
        }
        return suffers(Hindrance.HALF_SPEED, rules) ? sheet.speed() / 2 : sheet.speed();
    }

    /** Zero when hit points are not tracked. */
    public int maxHitPoints(Rules rules) {
        int most = requireNonNullElse(sheet.hp(), 0);
        return most > 1 && suffers(Hindrance.HALF_HIT_POINTS, rules) ? most / 2 : most;
    }

    public Creature with(Sheet other, int otherSpan) {
        return new Creature(id, other, at, otherSpan, elevation, initiative, tiebreak, health, statuses, tether);
    }

    public Creature movedTo(Square square) {
        return new Creature(id, sheet, square, span, elevation, initiative, tiebreak, health, statuses, tether);
    }

    public Creature raisedTo(int feet) {
        return new Creature(id, sheet, at, span, feet, initiative, tiebreak, health, statuses, tether);
    }

    public Creature onCount(@Nullable Integer count, int rank) {
        return new Creature(id, sheet, at, span, elevation, count, rank, health, statuses, tether);
    }

    public Creature with(Health other) {
        return new Creature(id, sheet, at, span, elevation, initiative, tiebreak, other, statuses, tether);
    }

    public Creature with(List<Status> others) {
        return new Creature(id, sheet, at, span, elevation, initiative, tiebreak, health, others, tether);
    }

    public Creature following(@Nullable Tether other) {
        return new Creature(id, sheet, at, span, elevation, initiative, tiebreak, health, statuses, other);
    }

    public boolean has(Condition condition, Status.Source source) {
        return statuses.stream().anyMatch(status -> status.condition().equals(condition) && status.source() == source);
    }

    /** Without every condition that one source gave it. */
    public Creature freedFrom(Status.Source source) {
        return with(Lists.minus(statuses, status -> status.source() == source));
    }

    public Creature plus(Status status) {
        return with(Lists.plus(statuses, status));
    }

    public Creature without(Condition condition) {
        return with(Lists.minus(statuses, status -> status.condition().equals(condition)));
    }
}
