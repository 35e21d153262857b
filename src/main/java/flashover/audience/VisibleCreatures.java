package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.building.BuildingCollapse;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Health;
import flashover.encounter.InitiativeRow;
import flashover.encounter.Settings;
import flashover.encounter.Source;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.play.InitiativeOrder;
import flashover.rules.Condition;
import flashover.rules.ConditionOrder;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The creatures that the players know to be there, as they look from outside, and the order that they act in. */
final class VisibleCreatures {
    /** Conditions that anyone can see. */
    private static final List<Condition> PLAIN = List.of(
            Condition.DEAD,
            Condition.UNCONSCIOUS,
            Condition.PRONE,
            Condition.ON_FIRE,
            Condition.RESTRAINED,
            Condition.GRAPPLED,
            new Condition("paralyzed"),
            new Condition("petrified"),
            new Condition("stunned"));

    /** The order says these in its own words. */
    private static final List<Condition> TOLD_AS_STANDING =
            List.of(Condition.DEAD, Condition.DYING, Condition.STABLE, Condition.ESCAPED);

    private final Rules rules;
    private final Encounter encounter;
    private final List<Creature> shown;
    private final List<Creature> gone;
    private final Map<Integer, TokenFace> faces;

    /** The encounter with only those who are in the players' order. */
    private final Encounter listed;

    private final List<InitiativeRow> rows;

    /** {@code found} is whether the players have the fire or a hazard in view. */
    VisibleCreatures(Rules rules, Encounter encounter, Area seen, Predicate<InitiativeRow> found) {
        this.rules = rules;
        this.encounter = encounter;
        Predicate<Creature> noticed = it -> it.side() == Side.PARTY
                || (!it.has(Condition.HIDDEN)
                        && !it.has(Condition.INVISIBLE)
                        && it.squares(encounter.board()).overlaps(seen));
        shown = encounter.creatures().stream().filter(noticed).toList();
        faces = TokenFace.of(encounter);
        gone = encounter.escaped().stream().filter(noticed).toList();
        listed = encounter.with(Lists.concat(shown, Lists.minus(gone, it -> it.side() != Side.PARTY)));
        rows = Lists.minus(InitiativeOrder.rows(rules, listed), found.negate());
    }

    /** Where each of their tokens is, or was as it left the map, by the creature's name. */
    Map<String, TokenPosition> places(List<Token> tokens) {
        Map<String, TokenPosition> places = new HashMap<>();
        tokens.forEach(token -> places.put(shown.get(token.id() - 1).name(), token.disc()));
        for (Creature creature : gone) {
            double half = creature.span() / 2.0;
            places.put(
                    creature.name(),
                    new TokenPosition(creature.at().x() + half, creature.at().y() + half, half));
        }
        return places;
    }

    /** Their ids are given afresh, since a gap in the numbers would tell of someone else. */
    List<Token> tokens(Board knownBoard) {
        Encounter scene = Encounter.on(knownBoard, "", 0, Settings.FOR_SCRIPTS)
                .with(shown.stream().map(this::outwardly).toList())
                .with(turn());
        Map<Integer, TokenFace> renumbered = new HashMap<>();
        shown.forEach(it -> renumbered.put(renumbered.size() + 1, requireNonNull(faces.get(it.id()))));
        return Token.of(rules, scene, renumbered, creature -> true);
    }

    private Turn turn() {
        List<Integer> actors = shown.stream()
                .filter(acting()::contains)
                .map(it -> shown.indexOf(it) + 1)
                .toList();
        Turn turn = Turn.idle(encounter.turn().phase(), encounter.round());
        return actors.isEmpty()
                ? turn
                : turn.passedTo(
                        new InitiativeRow(InitiativeRow.Kind.CREATURES, InitiativeRow.Slot.losingTies(0, 0), actors));
    }

    /** Before there is an order, it is the party. */
    List<PlayersView.Place> order() {
        if (encounter.turn().phase() == Turn.Phase.PREP) {
            return encounter.party().stream().map(it -> place(it, false, false)).toList();
        }
        List<PlayersView.Place> places = new ArrayList<>();
        InitiativeRow current = current();
        InitiativeRow next = after(current);
        for (InitiativeRow row : rows) {
            if (row.kind() != InitiativeRow.Kind.CREATURES) {
                places.add(new PlayersView.Place(
                        row.kind(),
                        InitiativeOrder.name(encounter, row),
                        null,
                        encounter.hazards().stream()
                                .filter(row::isOf)
                                .map(it -> it.traits().look())
                                .findFirst()
                                .orElse(null),
                        null,
                        "",
                        List.of(),
                        row.equals(current),
                        row.equals(next)));
            }
            for (Creature creature : members(row)) {
                places.add(place(creature, row.equals(current), row.equals(next) && takesTurns(creature)));
            }
        }
        return places;
    }

    private PlayersView.Place place(Creature creature, boolean acting, boolean next) {
        return new PlayersView.Place(
                InitiativeRow.Kind.CREATURES,
                creature.name(),
                faces.get(creature.id()),
                null,
                standing(creature),
                detail(creature),
                takesTurns(creature) ? conditionNames(creature) : List.of(),
                acting,
                next);
    }

    /** All that a pin does is told in one word. */
    private List<String> conditionNames(Creature creature) {
        boolean pinned = BuildingCollapse.pinned(creature);
        Creature freed = creature.without(
                it -> it.source() == Source.RUBBLE && !it.condition().equals(Condition.PRONE));
        return Lists.concat(
                pinned ? List.of("Pinned") : List.of(),
                Lists.minus(
                                conditions(pinned ? freed : creature),
                                it -> TOLD_AS_STANDING.contains(it) || creature.goesWithoutSaying(it))
                        .stream()
                        .sorted(ConditionOrder.WORST_FIRST)
                        .map(it -> rules.condition(it).name())
                        .toList());
    }

    /** The next creatures that they know of, since it is those who have to get ready. */
    private @Nullable InitiativeRow after(@Nullable InitiativeRow current) {
        int now = current == null ? -1 : rows.indexOf(current);
        for (int i = 1; now >= 0 && i < rows.size(); i++) {
            InitiativeRow row = rows.get((now + i) % rows.size());
            if (members(row).stream().anyMatch(VisibleCreatures::takesTurns)) {
                return row;
            }
        }
        return null;
    }

    private static boolean takesTurns(Creature creature) {
        return !creature.dead() && !creature.has(Condition.ESCAPED);
    }

    private List<Creature> members(InitiativeRow row) {
        return row.creatures().stream()
                .map(id -> requireNonNull(listed.find(id)))
                .toList();
    }

    /** On the turn of someone unseen, the screen stays on the row before, or starts the round with its first. */
    private @Nullable InitiativeRow current() {
        InitiativeRow real = encounter.turn().row();
        InitiativeRow last = null;
        for (InitiativeRow row : real == null ? List.<InitiativeRow>of() : rows) {
            if (!Collections.disjoint(row.creatures(), requireNonNull(real).creatures())) {
                return row;
            }
            last = last == null || row.slot().compareTo(real.slot()) <= 0 ? row : last;
        }
        return last;
    }

    private List<Creature> acting() {
        InitiativeRow current = current();
        return current == null ? List.of() : members(current);
    }

    private Creature outwardly(Creature creature) {
        boolean party = creature.side() == Side.PARTY;

        Sheet sheet = Sheet.token(
                creature.name(),
                creature.side(),
                creature.sheet().size(),
                party && creature.tracksHitPoints() ? creature.maxHitPoints(rules) : null);
        Creature leader = encounter.leader(creature);
        return Creature.of(shown.indexOf(creature) + 1, sheet, creature.at(), creature.span())
                .withElevation(creature.elevation())
                .withHealth(Health.of(party ? creature.health().hp() : 0))
                .withStatuses(conditions(creature).stream()
                        .map(condition -> ActiveCondition.of(
                                condition, creature.has(condition, Source.RUBBLE) ? Source.RUBBLE : Source.GM))
                        .toList())
                .withTether(
                        leader == null || !shown.contains(leader)
                                ? null
                                : new Creature.Tether(shown.indexOf(leader) + 1, true));
    }

    private static List<Condition> conditions(Creature creature) {
        return Lists.minus(creature.conditions(), it -> !shows(creature, it));
    }

    /** A player knows what ails their own character, but not what the GM has noted about it. */
    static boolean shows(Creature creature, Condition condition) {
        return creature.side() == Side.PARTY ? !condition.equals(Condition.REMINDER) : PLAIN.contains(condition);
    }

    private PlayersView.@Nullable Standing standing(Creature creature) {
        if (creature.has(Condition.ESCAPED)) {
            return PlayersView.Standing.OUT;
        }
        if (creature.downOrDead()) {
            return creature.dead() ? PlayersView.Standing.DEAD : PlayersView.Standing.DOWN;
        }
        if (!creature.tracksHitPoints()) {
            return null;
        }
        return creature.bloodied(rules) ? PlayersView.Standing.BLOODIED : PlayersView.Standing.HEALTHY;
    }

    private String detail(Creature creature) {
        PlayersView.Standing standing = standing(creature);
        if (creature.side() != Side.PARTY || !takesTurns(creature)) {
            return standing == null ? "" : Names.title(standing);
        }
        if (standing == PlayersView.Standing.DOWN) {
            return creature.has(Condition.DYING) ? "Dying" : "Stable";
        }
        return standing == null ? "" : creature.health().outOf(creature.maxHitPoints(rules));
    }
}
