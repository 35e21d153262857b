package flashover.audience;

import static java.util.Objects.requireNonNull;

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
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
            Condition.GRAPPLED);

    private final Rules rules;
    private final Encounter encounter;
    private final List<Creature> shown;
    private final List<InitiativeRow> rows;

    /** {@code found} is whether the players have the fire or a hazard in view. */
    VisibleCreatures(Rules rules, Encounter encounter, Area seen, Predicate<InitiativeRow> found) {
        this.rules = rules;
        this.encounter = encounter;
        shown = encounter.creatures().stream()
                .filter(it -> it.side() == Side.PARTY
                        || (!it.has(Condition.HIDDEN)
                                && !it.has(Condition.INVISIBLE)
                                && it.squares(encounter.board()).overlaps(seen)))
                .toList();
        rows = Lists.minus(InitiativeOrder.rows(rules, encounter.with(shown)), found.negate());
    }

    /** Their ids are given afresh, since a gap in the numbers would tell of someone else. */
    List<Token> tokens(Board chart) {
        Encounter scene = Encounter.on(chart, "", 0, Settings.FOR_SCRIPTS)
                .with(shown.stream().map(this::outwardly).toList())
                .with(turn());
        return Token.of(rules, scene, creature -> true);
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

    List<PlayersView.Place> order() {
        List<PlayersView.Place> places = new ArrayList<>();
        InitiativeRow current = current();
        for (InitiativeRow row : rows) {
            if (row.kind() != InitiativeRow.Kind.CREATURES) {
                places.add(new PlayersView.Place(
                        row.kind(), InitiativeOrder.name(encounter, row), null, null, "", row.equals(current)));
            }
            for (Creature creature : members(row)) {
                places.add(new PlayersView.Place(
                        row.kind(),
                        name(creature),
                        creature.side(),
                        standing(creature),
                        detail(creature),
                        row.equals(current)));
            }
        }
        return places;
    }

    /** "Goblin 3" would tell of two more. */
    private static String name(Creature creature) {
        return creature.side() == Side.PARTY ? creature.name() : Names.unnumbered(creature.name());
    }

    private List<Creature> members(InitiativeRow row) {
        return row.creatures().stream()
                .map(id -> requireNonNull(encounter.find(id)))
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
        // It keeps its number, so that the table and the GM can speak of the same token.
        Sheet sheet = Sheet.token(
                        creature.name(),
                        creature.side(),
                        creature.sheet().size(),
                        party && creature.tracksHitPoints() ? creature.maxHitPoints(rules) : null)
                .with(it -> it.type(creature.sheet().type())
                        .characterClass(creature.sheet().characterClass())
                        .crowd(creature.sheet().crowd())
                        .portrait(creature.sheet().portrait()));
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

    /** A player knows what ails their own character, but not what the GM has noted about it. */
    private static List<Condition> conditions(Creature creature) {
        return Lists.minus(
                creature.conditions(),
                it -> creature.side() == Side.PARTY ? it.equals(Condition.REMINDER) : !PLAIN.contains(it));
    }

    private PlayersView.@Nullable Standing standing(Creature creature) {
        if (creature.fallen()) {
            return PlayersView.Standing.DOWN;
        }
        if (!creature.tracksHitPoints()) {
            return null;
        }
        return 2 * creature.health().hp() <= creature.maxHitPoints(rules)
                ? PlayersView.Standing.BLOODIED
                : PlayersView.Standing.HEALTHY;
    }

    private String detail(Creature creature) {
        PlayersView.Standing standing = standing(creature);
        if (creature.side() != Side.PARTY) {
            return standing == null ? "" : Names.title(standing);
        }
        if (standing == PlayersView.Standing.DOWN) {
            return creature.dead() ? "Dead" : creature.has(Condition.DYING) ? "Dying" : "Stable";
        }
        return standing == null ? "" : creature.health().hp() + "/" + creature.maxHitPoints(rules);
    }
}
