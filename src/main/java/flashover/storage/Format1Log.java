package flashover.storage;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The part of {@link Format1} that upgrades a log entry. Format 1 kept numbers and lists as English in an entry's subject. */
final class Format1Log {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern ROOMS = Pattern.compile("(\\d{1,9}) rooms");
    private static final Map<String, String> REASONS_FOR_NO_EFFECT = Map.of(
            "nobody is dead or dying", "nobody-down",
            "there is nobody for it to affect", "nobody-there",
            "nowhere here is outdoors", "nowhere-outdoors",
            "there is no room for anyone to arrive", "no-room",
            "there is no fire or smoke for it to move", "no-fire-or-smoke");

    private Format1Log() {}

    static void upgrade(ObjectNode entry) {
        Format1.objects(entry.path("parts")).forEach(Format1Log::upgrade);
        Format1.objects(entry.path("rolls")).forEach(Format1Log::upgradeRoll);
        String what = entry.path("what").asText();
        String subject = entry.path("subject").asText("");
        List<Integer> numbers = NUMBER.matcher(subject)
                .results()
                .map(it -> Integer.valueOf(it.group()))
                .toList();
        switch (what) {
            case "damaged", "burned", "fumes", "crushed" -> {
                ArrayNode types = entry.putArray("damage")
                        .addObject()
                        .put("amount", entry.path("amount").asInt())
                        .putArray("types");
                Stream.of(subject.split(" and ", -1))
                        .filter(type -> !type.isEmpty())
                        .forEach(types::add);
            }
            case "death-save", "hurt-while-down", "saved" -> {
                if (numbers.size() == 2) {
                    entry.put("amount", numbers.get(0)).put("count", numbers.get(1));
                }
            }
            case "initiative" -> numbers.forEach(others -> group(entry, others + 1));
            case "joined" -> group(entry, entry.path("amount").asInt());
            case "dashed" -> numbers.forEach(dashes -> entry.put("count", dashes));
            case "doused" -> {
                if (!subject.isEmpty()) {
                    entry.putArray("parts")
                            .addObject()
                            .put("step", 0)
                            .put("round", 0)
                            .put("what", "plume")
                            .put("amount", 0)
                            .put("where", subject);
                }
            }
            case "smoke-filled", "smoke-cleared", "wind", "picked" -> {
                if (ROOMS.matcher(subject).matches() && !what.equals("picked")) {
                    entry.put("count", numbers.get(0));
                } else if (!subject.isEmpty()) {
                    Stream.of(subject.split(", ", -1)).forEach(entry.putArray("names")::add);
                    entry.put("count", entry.path("names").size());
                }
            }
            case "withstood" -> {
                entry.put("title", subject);
                if (entry.path("notes")
                        .valueStream()
                        .anyMatch(note -> note.asText().equals("immune"))) {
                    entry.put("what", "unaffected")
                            .put("subject", "affected by " + subject)
                            .remove("notes");
                    return;
                }
            }
            case "no-effect" ->
                Stream.ofNullable(REASONS_FOR_NO_EFFECT.get(subject)).forEach(entry.putArray("notes")::add);
            default -> {
                upgradeKeepingSubject(entry, what, subject);
                return;
            }
        }
        entry.remove("subject");
    }

    private static void upgradeKeepingSubject(ObjectNode entry, String what, String subject) {
        if (what.equals("maddened")) {
            String[] halves = subject.split(": ", 2);
            entry.put("title", halves[0]).put("subject", halves.length > 1 ? halves[1] : "");
        } else if (what.equals("event") && !entry.has("title")) {
            entry.putArray("names").add(subject.replace('-', ' '));
        }
    }

    private static void group(ObjectNode entry, int size) {
        if (size > 1) {
            entry.put("count", size).putArray("names").add(entry.path("who").asText());
        }
    }

    /** Format 1 gave no reason for disadvantage, and stored the damage at stake, which only the roll prompt used. */
    private static void upgradeRoll(ObjectNode roll) {
        if (roll.remove("call") instanceof ObjectNode object) {
            roll.set("request", object);
            if (object.hasNonNull("advantage")) {
                object.putArray("reasons").addObject().put("why", "").set("roll", object.get("advantage"));
            }
            object.remove(List.of("advantage", "stakes"));
        }
    }
}
