package flashover.play;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The initiative order. It is worked out from the encounter, never stored. */
public final class InitiativeOrder {
    private static final Comparator<InitiativeRow> IN_ORDER = comparing(InitiativeRow::slot);

    private InitiativeOrder() {}

    /** Every row, first to act first. The dead keep theirs. */
    public static List<InitiativeRow> rows(Rules rules, Encounter encounter) {
        List<InitiativeRow> rows =
                new ArrayList<>(encounter.roster().rows(encounter.settings().sharedRows()));
        rows.addAll(sceneryRows(rules, encounter));
        rows.sort(IN_ORDER);
        return rows;
    }

    /** The rows of the fire and the hazards. */
    static List<InitiativeRow> sceneryRows(Rules rules, Encounter encounter) {
        List<InitiativeRow> rows = new ArrayList<>();
        if (encounter.fire().alight()) {
            rows.add(new InitiativeRow(
                    InitiativeRow.Kind.FIRE,
                    InitiativeRow.Slot.losingTies(rules.fire().initiative(), 0),
                    List.of()));
        }
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.inOrder()) {
                rows.add(new InitiativeRow(
                        InitiativeRow.Kind.HAZARD,
                        InitiativeRow.Slot.losingTies(
                                requireNonNullElse(hazard.course().initiative(), 0), hazard.id()),
                        List.of()));
            }
        }
        rows.sort(IN_ORDER);
        return rows;
    }

    /** The row that acts after this one, or first of all after none. Null when the round is over. */
    public static @Nullable InitiativeRow after(Rules rules, Encounter encounter, @Nullable InitiativeRow current) {
        List<InitiativeRow> creatures =
                encounter.roster().rows(encounter.settings().sharedRows());
        // The search starts at the current row, or a round would take the square of its number of turns.
        int from = current == null ? 0 : firstThatMayFollow(creatures, current);
        Predicate<InitiativeRow> toCome = row -> toCome(encounter, row, current);
        InitiativeRow creature = Lists.first(creatures.subList(from, creatures.size()), toCome);
        InitiativeRow scenery = Lists.first(sceneryRows(rules, encounter), toCome);
        return creature == null || (scenery != null && IN_ORDER.compare(scenery, creature) < 0) ? scenery : creature;
    }

    private static int firstThatMayFollow(List<InitiativeRow> rows, InitiativeRow current) {
        int found = Collections.binarySearch(rows, current, IN_ORDER);
        int place = found < 0 ? -found - 1 : found;
        while (place > 0 && follows(rows.get(place - 1).slot(), current.slot())) {
            place--;
        }
        return place;
    }

    static boolean toCome(Encounter encounter, InitiativeRow row, @Nullable InitiativeRow current) {
        return (current == null || follows(row.slot(), current.slot())) && due(encounter, row);
    }

    private static boolean due(Encounter encounter, InitiativeRow row) {
        return row.kind() == InitiativeRow.Kind.CREATURES
                ? !yetToAct(encounter, row).isEmpty()
                : !encounter.turn().moved().contains(row.slot().added());
    }

    static List<Integer> yetToAct(Encounter encounter, InitiativeRow row) {
        return Lists.minus(
                row.creatures(),
                id -> encounter.turn().acted().contains(id)
                        || requireNonNull(encounter.find(id)).dead());
    }

    public static String name(Encounter encounter, InitiativeRow row) {
        if (row.kind() == InitiativeRow.Kind.CREATURES && row.creatures().isEmpty()) {
            // Its turn lasts until the GM moves on, though it has left the map.
            return encounter.escaped().stream()
                    .filter(it -> InitiativeRow.Slot.of(it).equals(row.slot()))
                    .map(Creature::name)
                    .findFirst()
                    .orElse("Nobody");
        }
        return row.kind() != InitiativeRow.Kind.CREATURES
                ? encounter.hazards().stream()
                        .filter(row::isOf)
                        .map(Hazard::name)
                        .findFirst()
                        .orElse("Fire")
                : row.creatures().stream()
                        .map(id -> requireNonNull(encounter.find(id)).name())
                        .collect(joining(", "));
    }

    /** Dragging renumbers a whole count's ties, so any of those that has not acted may still be to come. */
    private static boolean follows(InitiativeRow.Slot slot, InitiativeRow.Slot current) {
        return slot.compareTo(current) > 0
                || (slot.count() == current.count() && slot.tiebreak() < 0 && current.tiebreak() <= 0);
    }
}
