package flashover.play;

import flashover.storage.Table;
import java.util.Collections;
import java.util.List;

/** A bare hall of 24 by 12 squares. Cora the caster acts first, with DC 15, and then Ayla her friend and the foes Orc and Ogre. */
final class SpellScene {
    private SpellScene() {}

    static Table in(String edition) {
        return in(edition, "'off': ['spread', 'smoke', 'fumes', 'clocks']");
    }

    static Table in(String edition, String header) {
        return Table.on(
                        "'edition': '" + edition + "', " + header,
                        Collections.nCopies(12, ".".repeat(24)).toArray(String[]::new))
                .add("Cora", "B6", 30, "'hp': 50, 'ac': 12, 'level': 5, 'spellDc': 15")
                .add("Ayla", "B7", 29, "'hp': 50, 'ac': 15")
                .add("Orc", "L6", 28, "'hp': 100, 'ac': 13, 'side': 'enemy'")
                .add("Ogre", "W11", 27, "'hp': 100, 'ac': 11, 'side': 'enemy', 'type': 'giant'")
                .play("start");
    }

    static Table cast(Table table, String spell, String fields) {
        return table.play("cast", "'who': 'Cora', 'from': '" + spell + "', " + fields);
    }

    /** Plays on to the start of the orc's turn, which gets these dice. */
    static Table orcsTurn(Table table, String dice) {
        return table.play("next").play("next", "'dice': {" + dice + "}");
    }

    static Table letGo(Table table) {
        return table.play("condition", "'who': 'Cora', 'remove': 'concentrating'");
    }

    static List<String> zones(Table table) {
        return table.encounter().zones().stream()
                .map(zone -> zone.name() + " " + zone.squares())
                .toList();
    }

    static String at(Table table, String name) {
        return table.creature(name).at().toString();
    }
}
