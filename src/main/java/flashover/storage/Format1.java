package flashover.storage;

import static java.util.Comparator.comparingInt;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.grid.Square;
import java.util.List;
import java.util.stream.Stream;

/**
 * The upgrade from format 1, which version 0.1.0 wrote, to format 2. It changes JSON trees in place and knows none of the
 * records, so those can be renamed and reshaped freely. Saves, exports and restore points share one shape.
 */
final class Format1 {
    private Format1() {}

    /** A whole save or party file. */
    static void upgradeFile(ObjectNode file) {
        file.put("format", 2);
        if (file.get("encounter") instanceof ObjectNode encounter) {
            upgradeEncounter(encounter);
        }
    }

    /** Its log may be empty here: a long one is read, and upgraded, an entry at a time. */
    static void upgradeEncounter(ObjectNode encounter) {
        rename(encounter, "blaze", "fire");
        upgradeClocks(encounter);
        rename(encounter.path("turn"), "efforts", "spent");
        objects(encounter.path("creatures")).forEach(Format1::upgradeCreature);
        if (encounter.at("/turn/acted") instanceof ArrayNode acted) {
            List<JsonNode> ids = acted.valueStream()
                    .distinct()
                    .sorted(comparingInt(JsonNode::asInt))
                    .toList();
            acted.removeAll().addAll(ids);
        }
        objects(encounter.path("zones")).forEach(Format1::upgradeZone);
        objects(encounter.path("hazards")).forEach(Format1::upgradeHazard);
        encounter.path("log").forEach(Format1::upgradeEntry);
    }

    static void upgradeEntry(JsonNode entry) {
        if (entry instanceof ObjectNode object) {
            Format1Log.upgrade(object);
        }
    }

    private static void rename(JsonNode node, String old, String name) {
        if (node instanceof ObjectNode object && object.has(old)) {
            object.set(name, object.remove(old));
        }
    }

    static List<ObjectNode> objects(JsonNode array) {
        return array.valueStream()
                .filter(JsonNode::isObject)
                .map(ObjectNode.class::cast)
                .toList();
    }

    /** Format 1 had one pair of clocks and one stage for the whole map, so the whole map becomes one structure. */
    private static void upgradeClocks(ObjectNode encounter) {
        JsonNode rows = encounter.at("/board/map");
        int width =
                rows.valueStream().mapToInt(row -> row.asText().length()).max().orElse(0);
        if (width > 0
                && encounter.get("fire") instanceof ObjectNode fire
                && encounter.get("building") instanceof ObjectNode building) {
            rename(building, "structure", "size");
            List<String> clocks = List.of("size", "burned", "engulfAt", "collapseAt");
            ObjectNode whole = building.deepCopy().retain(clocks);
            whole.put("squares", "A1:" + Square.column(width - 1) + rows.size())
                    .put("fixed", true)
                    .set("stage", fire.remove("stage"));
            building.remove(clocks).putArray("structures").add(whole);
        }
    }

    /** Format 1 let nobody fall, so whoever is up in the air is taken to have climbed. */
    private static void upgradeCreature(ObjectNode creature) {
        if (creature.path("elevation").asInt() > 0) {
            creature.put("climbed", true);
        }
        for (ObjectNode status : objects(creature.path("statuses"))) {
            String source = status.path("source").asText();
            ObjectNode cause = status.putObject("cause").put("source", source.equals("trance") ? "hazard" : source);
            if (source.equals("trance")) {
                status.put("untilHurt", true);
            }
            if (status.hasNonNull("hazard")) {
                cause.set("hazard", status.get("hazard"));
                status.put("held", true);
            }
            status.remove(List.of("source", "hazard"));
        }
    }

    /** In format 1, one record held the state of every kind of flow. */
    private static void upgradeHazard(ObjectNode hazard) {
        if (hazard.remove("flood") instanceof ObjectNode flood) {
            ObjectNode flow = hazard.putObject("flow");
            String kind = hazard.at("/traits/flow").asText();
            if (!hazard.at("/course/stage").asText().equals("running")) {
                flow.put("kind", "stationary").setAll(flood.retain("covered"));
            } else if (kind.equals("direct")) {
                flow.put("kind", "river").setAll(flood.retain("covered", "fresh", "steps", "ranks", "thinned"));
            } else {
                flow.put("kind", kind.equals("explosive") ? "explosion" : "mist")
                        .set("wave", flood.retain("covered", "fresh", "steps", "rim", "innerRim"));
            }
        }
    }

    private static void upgradeZone(ObjectNode zone) {
        zone.putObject("cause").put("source", "event");
        zone.putObject("volume").setAll(zone.deepCopy().retain("squares"));
        zone.remove("squares");
        if (zone.get("effect") instanceof ObjectNode effect) {
            upgradeEffect(effect);
        }
    }

    /** An effect of format 1 could carry fields that its kind never read. The rest are in the short forms. */
    private static void upgradeEffect(ObjectNode effect) {
        String read = switch (effect.path("does").asText()) {
            case "everyone" -> "grounded unless";
            case "pick" -> "downed rollOff";
            case "area" -> "radius side outdoorLine grounded";
            case "save" -> "save damage damageByLevel type half failed passed";
            case "damage" -> "damage damageByLevel type";
            case "condition" -> "condition lasts";
            case "terrain" -> "terrain outdoorTerrain";
            case "push" -> "distance";
            case "spawn" -> "monster percent name joins";
            case "revive" -> "percent";
            case "zone" ->
                "name text look lasts difficult roams slipDc save damage damageByLevel type half failed passed";
            case "name-foe" -> "failed";
            case "table" -> "name optional";
            case "again" -> "times";
            default -> "";
        };
        EffectShortForms.expand(effect.retain(("does " + read).split(" ", -1)));
        Stream.of("failed", "passed")
                .forEach(branch -> objects(effect.path(branch)).forEach(Format1::upgradeEffect));
        for (JsonNode trigger : effect.path("triggers")) {
            // The trigger's own effect was just made in format 2. Only its "failed" and "passed" lists are in format 1.
            for (ObjectNode each : objects(trigger.path("effects"))) {
                EffectShortForms.expand(each);
                Stream.of("failed", "passed")
                        .forEach(branch -> objects(each.path(branch)).forEach(Format1::upgradeEffect));
            }
        }
    }
}
