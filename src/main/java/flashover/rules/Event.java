package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.dice.Dice;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A battlefield event or a fumble: a line to read aloud, what a GM with no tokens should do, and its effects. The GM
 * picks among its {@code options}, whose effects follow its own. One with no {@code face} is never rolled, only picked.
 */
public record Event(
        String id,
        @Nullable Integer face,
        String name,
        String text,
        String summary,
        List<Effect> effects,
        List<Option> options) {
    /** A round's check, and the most events that one round can bring. */
    public record Rule(Dice check, int eventOn, int mostEvents) {
        public Rule {
            Bounds.check("eventOn", eventOn, 1, 1000);
            Bounds.check("mostEvents", mostEvents, 1, 20);
        }
    }

    public record Option(String name, List<Effect> effects) {}

    public Event {
        id = Names.id(id);
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        Bounds.check("face", face, 1, 1000);
    }

    /** Every effect that it could have, however deep. */
    public Stream<Effect> everyEffect() {
        return Stream.concat(
                Effect.flatten(effects), options.stream().flatMap(option -> Effect.flatten(option.effects())));
    }

    public boolean rollsAgain() {
        return everyEffect().anyMatch(TableEffect.Again.class::isInstance);
    }

    /** The die for a table of these. Throws IllegalArgumentException if their faces leave a gap or overlap. */
    public static Dice die(String table, List<Event> events) {
        List<Integer> faces = events.stream()
                .map(Event::face)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i) != i + 1) {
                throw new IllegalArgumentException(table
                        + (faces.get(i) > i + 1
                                ? ": nothing has face " + (i + 1)
                                : ": two entries have face " + faces.get(i)));
            }
        }
        if (faces.size() < 2) {
            throw new IllegalArgumentException(table + ": at least two entries need a face");
        }
        return Dice.of(1, faces.size());
    }

    public static Event onFace(List<Event> events, int face) {
        return events.stream()
                .filter(event -> Integer.valueOf(face).equals(event.face()))
                .findFirst()
                .orElseThrow();
    }
}
