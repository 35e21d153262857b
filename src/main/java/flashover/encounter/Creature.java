package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Footprint;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import flashover.rules.Modifier;
import flashover.rules.MovementMode;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A token and all that has happened to it. {@code span} is its side in squares, {@code elevation} is the feet that it has flown or {@code climbed}, and
 * {@code tiebreak} is where the GM has dragged it among creatures on the same initiative. A crowd's {@code health} is that of its most hurt, and it has dropped {@code headsLost}.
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
        @Nullable Tether tether,
        Used used,
        @Nullable Integer headsLost)
        implements CreatureBuilder.With {

    /** Who is taking this creature along, and whether by carrying it or by leading it. */
    public record Tether(int leader, boolean carried) {}

    public Creature {
        Bounds.check("span", span, 1, 10);
        Bounds.check("headsLost", headsLost, 0, 9999);
        statuses = Statuses.of(statuses);
        used = requireNonNullElse(used, Used.NOTHING);
    }

    public static Creature of(int id, Sheet sheet, Square at, int span) {
        return new Creature(
                id,
                sheet,
                at,
                span,
                0,
                false,
                null,
                0,
                Health.of(requireNonNullElse(sheet.hp(), 0)),
                List.of(),
                null,
                Used.NOTHING,
                null);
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
        return Statuses.of(statuses).find(condition, null);
    }

    public List<Condition> conditions() {
        return Statuses.of(statuses).conditions();
    }

    public boolean dead() {
        return has(Condition.DEAD);
    }

    /** At 0 hit points, but alive. */
    public boolean down() {
        return has(Condition.DYING) || has(Condition.STABLE);
    }

    /** Whoever is at 0 hit points is unconscious and prone, so a short list of conditions leaves those out. */
    public boolean goesWithoutSaying(Condition condition) {
        return down() && (condition.equals(Condition.UNCONSCIOUS) || condition.equals(Condition.PRONE));
    }

    public boolean downOrDead() {
        return dead() || down();
    }

    public int exhaustion() {
        return Statuses.of(statuses).count(Condition.EXHAUSTION);
    }

    public boolean hasEffect(ConditionEffect effect, Rules rules) {
        return Statuses.of(statuses).hasEffect(effect, rules);
    }

    /** Its speed for the way that it is getting about, on dry ground or above it. */
    public int speed(Rules rules) {
        return Speeds.current(rules, this, has(Condition.UNDERWATER));
    }

    /** Whether it has a fly, swim or climb speed, from its sheet, a trait or a condition. */
    public boolean can(MovementMode mode, Rules rules) {
        return Speeds.base(rules, this, mode) > 0;
    }

    /** How it got off the ground, if nobody says. A bare token may have wings that the app knows nothing of. */
    public boolean climbsByDefault(Rules rules) {
        return climbed
                || (elevation == 0
                        && !can(MovementMode.FLY, rules)
                        && (sheet.statBlock() != null || can(MovementMode.CLIMB, rules)));
    }

    /** False while it is incapacitated, or is losing its turn to surprise. */
    public boolean canAct(Rules rules) {
        return !hasEffect(ConditionEffect.NO_ACTIONS, rules) && !hasEffect(ConditionEffect.LOSES_TURN, rules);
    }

    public boolean canReact(Rules rules) {
        return !used.reaction() && canAct(rules);
    }

    /** How many size categories it is larger than another. */
    public int sizesOver(Creature other) {
        return sheet.size().compareTo(other.sheet.size());
    }

    /** Null if none has been entered. */
    public @Nullable Integer armorClass(Rules rules) {
        return sheet.ac() == null
                ? null
                : sheet.ac() + ActiveModifier.sum(modifiers(rules, Modifier.Target.ARMOR_CLASS, null, Set.of()));
    }

    /** What its conditions, its sheet and its traits do to one kind of roll. A condition counts once, however many times it has it. */
    public List<ActiveModifier> modifiers(
            Rules rules, Modifier.Target target, @Nullable Ability ability, Set<Modifier.When> circumstances) {
        List<ActiveModifier> all = Lists.concat(Statuses.of(statuses).modifiers(rules), sheetModifiers());
        return all.isEmpty() ? all : Lists.minus(all, it -> !it.modifier().appliesTo(target, ability, circumstances));
    }

    private List<ActiveModifier> sheetModifiers() {
        if (sheet.modifiers().isEmpty() && sheet.statBlock() == null) {
            return List.of();
        }
        List<ActiveModifier> all = new ArrayList<>();
        ActiveModifier.addAll(all, "On its sheet", null, sheet.modifiers());
        for (Feature feature : sheet.features()) {
            ActiveModifier.addAll(all, feature.name(), null, feature.modifiers());
        }
        return all;
    }

    public List<RollReason> reasons(Rules rules, Modifier.Target target, @Nullable Ability ability) {
        return ActiveModifier.reasons(modifiers(rules, target, ability, Set.of()));
    }

    /** In feet, between the nearest of their squares, or the gap between their heights if that is more. */
    public int feetTo(Rules rules, Board board, Creature other) {
        int gap = Math.max(
                altitude(board) - other.headAltitude(rules, board), other.altitude(board) - headAltitude(rules, board));
        return Math.max(stepsTo(board, other.squares(board)), gap < 0 ? 0 : gap / Square.FEET + 1) * Square.FEET;
    }

    /** At half its hit points or fewer. */
    public boolean bloodied(Rules rules) {
        return tracksHitPoints() && 2 * health.hp() <= maxHitPoints(rules);
    }

    public boolean resists(DamageType type, Rules rules) {
        return sheet.resist().contains(type)
                || Lists.any(
                        statuses,
                        it -> it.resist().contains(type)
                                || rules.condition(it.condition()).resist().contains(type));
    }

    public boolean has(Immunity immunity, Rules rules) {
        return sheet.immune().contains(immunity)
                || Lists.any(
                        statuses, it -> rules.condition(it.condition()).immune().contains(immunity));
    }

    /** In feet, from its sheet or from a condition. */
    public int darkvision(Rules rules) {
        int feet = requireNonNullElse(sheet.darkvision(), 0);
        for (ActiveCondition status : statuses) {
            feet = Math.max(
                    feet, requireNonNullElse(rules.condition(status.condition()).darkvision(), 0));
        }
        return feet;
    }

    public boolean needsAir(Rules rules) {
        return !sheet.needsNoAir() && !hasEffect(ConditionEffect.NEEDS_NO_AIR, rules);
    }

    /** In feet above the ground. */
    public int headHeight(Rules rules) {
        return elevation + rules.body(sheet.size()).height();
    }

    /** The height of the floor that it would stand on there, which for a big body is the highest under it. */
    public int floorAt(Board board, Square position) {
        if (span == 1 || board.relief().flat()) {
            return board.floor(position);
        }
        return squaresAt(board, position).squares().stream()
                .mapToInt(board::floor)
                .max()
                .orElse(0);
    }

    /** The height of its feet, counted as floors are. */
    public int altitude(Board board) {
        return floorAt(board, at) + elevation;
    }

    public int headAltitude(Rules rules, Board board) {
        return floorAt(board, at) + headHeight(rules);
    }

    /** Put on a square with no rules. One that was hanging on a ledge is on the ground there. */
    public Creature setDown(Board board, Square position) {
        return onAFace(board) ? withAt(position).withElevation(0).withClimbed(false) : withAt(position);
    }

    /** Whether it has climbed part of the way up a ledge beside it. */
    public boolean onAFace(Board board) {
        return climbed
                && elevation > 0
                && !board.relief().flat()
                && Direction.ALL.stream()
                        .map(at::step)
                        .anyMatch(next -> !board.solid(next) && floorAt(board, next) >= altitude(board));
    }

    /** How many people the token still stands for. */
    public int heads() {
        return Math.max(1, requireNonNullElse(sheet.crowd(), 1) - requireNonNullElse(headsLost, 0));
    }

    /** Whether the one token stands for several people. */
    public boolean crowd() {
        return requireNonNullElse(sheet.crowd(), 1) > 1;
    }

    /** Zero when hit points are not tracked. */
    public int maxHitPoints(Rules rules) {
        int most = sheet.hp() == null
                ? 0
                : Math.max(
                        1,
                        sheet.hp()
                                + (statuses.isEmpty()
                                        ? 0
                                        : ActiveModifier.sum(
                                                modifiers(rules, Modifier.Target.HIT_POINT_MAXIMUM, null, Set.of()))));
        return most > 1 && hasEffect(ConditionEffect.HALF_HIT_POINTS, rules) ? most / 2 : most;
    }

    public Creature atInitiative(@Nullable Integer count, int rank) {
        return withInitiative(count).withTiebreak(rank);
    }

    public boolean has(Condition condition, Source source) {
        return Statuses.of(statuses).find(condition, source) != null;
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
