package flashover.play;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Lists;
import flashover.encounter.Row;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The initiative order. It is worked out from the encounter, never stored. */
public final class Order {
    private Order() {}

    /** Every row, first to act first. The dead keep theirs. */
    public static List<Row> rows(Rules rules, Encounter encounter) {
        List<Creature> creatures = new ArrayList<>(encounter.creatures());
        creatures.sort(comparing(Row.Slot::of));
        List<Row> rows = new ArrayList<>();
        Map<List<Object>, Integer> sharedRows = new HashMap<>();
        for (Creature creature : creatures) {
            Integer count = creature.initiative();
            boolean shares = creature.side() == Side.BYSTANDER
                    || (creature.side() == Side.ENEMY && encounter.settings().sharedRows());
            Integer shared = shares && count != null
                    ? sharedRows.putIfAbsent(List.of(creature.side(), count), rows.size())
                    : null;
            if (shared == null) {
                rows.add(new Row(Row.Kind.CREATURES, Row.Slot.of(creature), List.of(creature.id())));
            } else {
                Row row = rows.get(shared);
                rows.set(shared, new Row(row.kind(), row.slot(), Lists.plus(row.creatures(), creature.id())));
            }
        }
        if (encounter.blaze().alight()) {
            rows.add(new Row(Row.Kind.FIRE, Row.Slot.losingTies(rules.fire().initiative(), 0), List.of()));
        }
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.inOrder()) {
                rows.add(new Row(
                        Row.Kind.HAZARD,
                        Row.Slot.losingTies(requireNonNullElse(hazard.course().initiative(), 0), hazard.id()),
                        List.of()));
            }
        }
        rows.sort(comparing(Row::slot));
        return rows;
    }

    /** The row that acts after this one, or first of all after none. Null when the round is over. */
    public static @Nullable Row after(Rules rules, Encounter encounter, @Nullable Row current) {
        for (Row row : rows(rules, encounter)) {
            if (toCome(encounter, row, current)) {
                return row;
            }
        }
        return null;
    }

    static boolean toCome(Encounter encounter, Row row, @Nullable Row current) {
        return (current == null || follows(row.slot(), current.slot())) && due(encounter, row);
    }

    private static boolean due(Encounter encounter, Row row) {
        return row.kind() == Row.Kind.CREATURES
                ? !yetToAct(encounter, row).isEmpty()
                : !encounter.turn().moved().contains(row.slot().added());
    }

    static List<Integer> yetToAct(Encounter encounter, Row row) {
        return Lists.minus(
                row.creatures(),
                id -> encounter.turn().acted().contains(id)
                        || requireNonNull(encounter.find(id)).dead());
    }

    public static String name(Encounter encounter, Row row) {
        return row.kind() != Row.Kind.CREATURES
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
    private static boolean follows(Row.Slot slot, Row.Slot current) {
        return slot.compareTo(current) > 0
                || (slot.count() == current.count() && slot.tiebreak() < 0 && current.tiebreak() <= 0);
    }
}
