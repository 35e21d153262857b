package flashover.encounter;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Footprint;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.ConditionRule;
import flashover.rules.DamageType;
import flashover.rules.Immunity;
import flashover.rules.Modifier;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A token and all that has happened to it. {@code span} is its side in squares, {@code elevation} is the feet that it has flown or {@code climbed}, and
 * {@code tiebreak} is where the GM has dragged it among creatures on the same initiative.
 */
@RecordBuilder
public record Creature(
        int id,
        Sheet sheet,
        Square at,
        int span,
        int elevation,
        boolean climbed,
        @Nullable Integer initiative,
        int tiebreak,
        Health health,
        List<ActiveCondition> statuses,
        @Nullable Tether tether)
        implements CreatureBuilder.With {

    /** Who is taking this creature along, and whether by carrying it or by leading it. */
    public record Tether(int leader, boolean carried) {}

    public Creature {
        Bounds.check("span", span, 1, 10);
        statuses = List.copyOf(statuses);
    }

    public static Creature of(int id, Sheet sheet, Square at, int span) {
        return new Creature(
                id, sheet, at, span, 0, false, null, 0, Health.of(requireNonNullElse(sheet.hp(), 0)), List.of(), null);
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

    public @Nullable ActiveCondition status(Condition condition) {
        for (ActiveCondition status : statuses) {
            if (status.condition().equals(condition)) {
                return status;
            }
        }
        return null;
    }

    public List<Condition> conditions() {
        return statuses.stream().map(ActiveCondition::condition).distinct().toList();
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

    public boolean suffers(ConditionEffect effect, Rules rules) {
        int level = 0;
        for (ActiveCondition status : statuses) {
            if (rules.condition(status.condition()).effects().contains(effect)) {
                return true;
            }
            if (status.condition().equals(Condition.EXHAUSTION)
                    && level < rules.exhaustion().size()
                    && rules.exhaustion().get(level++).effects().contains(effect)) {
                return true;
            }
        }
        return false;
    }

    public int speed(Rules rules) {
        if (suffers(ConditionEffect.NO_SPEED, rules)) {
            return 0;
        }
        int feet = sheet.speed();
        for (RollReason reason : reasons(rules, Modifier.Target.SPEED, null)) {
            feet += requireNonNull(reason.add()).constant();
        }
        return Math.max(0, suffers(ConditionEffect.HALF_SPEED, rules) ? feet / 2 : feet);
    }

    /** What its conditions do to one kind of roll, or to its speed. A condition counts once, however many times it has it. */
    public List<RollReason> reasons(Rules rules, Modifier.Target target, @Nullable Ability ability) {
        if (statuses.isEmpty()) {
            return List.of();
        }
        List<RollReason> reasons = new ArrayList<>();
        for (Condition condition : conditions()) {
            ConditionRule rule = rules.condition(condition);
            List<Modifier> modifiers = new ArrayList<>(ConditionEffect.modifiers(rule.effects(), rule.modifiers()));
            if (condition.equals(Condition.EXHAUSTION)) {
                rules.exhaustion().stream()
                        .limit(exhaustion())
                        .forEach(level ->
                                modifiers.addAll(ConditionEffect.modifiers(level.effects(), level.modifiers())));
            }
            modifiers.stream()
                    .filter(it -> it.appliesTo(target, ability))
                    .forEach(it -> reasons.add(RollReason.of(rule.name(), it)));
        }
        return reasons;
    }

    public boolean resists(DamageType type, Rules rules) {
        return sheet.resist().contains(type)
                || statuses.stream()
                        .anyMatch(it -> rules.condition(it.condition()).resist().contains(type));
    }

    public boolean has(Immunity immunity, Rules rules) {
        return sheet.immune().contains(immunity)
                || statuses.stream()
                        .anyMatch(it -> rules.condition(it.condition()).immune().contains(immunity));
    }

    public boolean needsAir(Rules rules) {
        return !sheet.needsNoAir() && !suffers(ConditionEffect.NEEDS_NO_AIR, rules);
    }

    /** In feet above the ground. */
    public int headHeight(Rules rules) {
        return elevation + rules.body(sheet.size()).height();
    }

    /** Whether the one token stands for several people. */
    public boolean crowd() {
        return requireNonNullElse(sheet.crowd(), 1) > 1;
    }

    /** Zero when hit points are not tracked. */
    public int maxHitPoints(Rules rules) {
        int most = requireNonNullElse(sheet.hp(), 0);
        return most > 1 && suffers(ConditionEffect.HALF_HIT_POINTS, rules) ? most / 2 : most;
    }

    public Creature onCount(@Nullable Integer count, int rank) {
        return withInitiative(count).withTiebreak(rank);
    }

    public boolean has(Condition condition, Source source) {
        return statuses.stream().anyMatch(status -> status.condition().equals(condition) && status.source() == source);
    }

    /** Without every condition that one source gave it. */
    public Creature freedFrom(Source source) {
        return without(status -> status.source() == source);
    }

    public Creature plus(ActiveCondition status) {
        return withStatuses(Lists.plus(statuses, status));
    }

    public Creature without(Condition condition) {
        return without(status -> status.condition().equals(condition));
    }

    public Creature without(Predicate<ActiveCondition> over) {
        return withStatuses(Lists.minus(statuses, over));
    }
}
