package flashover.storage;

import flashover.common.Bounds;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.play.Outcome;
import flashover.rules.Compendium;
import flashover.rules.Edition;
import flashover.rules.Rules;
import java.nio.file.Path;
import java.util.List;

/** Encounters to start from. */
public final class Scenes {
    public static final String TAVERN = "tavern";
    public static final List<String> READY_MADE =
            List.of(TAVERN, "rescue", "river", "explosion", "mist", "crypt", "boulder");
    public static final int LONGEST_ROOM_FEET = (Board.LARGEST - 2) * Square.FEET;

    private Scenes() {}

    /** A ready-made scene is a script in the jar. It is played out in the edition of these rules, then given an empty log and dice of its own. */
    public static Encounter readyMade(String id, Rules rules, long seed) {
        JsonDocument script = JsonDocument.builtIn("flashover/scenes/" + id + ".json");
        script.root().put("edition", rules.edition().toString());
        Encounter made = new Script(script, Path.of(""), rules)
                .play((game, outcome) -> {
                    if (outcome instanceof Outcome.Refused refused) {
                        throw new BadFile("The scene can't be set up under the rules in force: " + refused.reason());
                    }
                })
                .encounter();
        return made.withNewSeed(seed)
                .with(Settings.FOR_THE_TABLE.withPace(made.settings().pace()).withEdition(rules.edition()));
    }

    /** A ready-made scene that is only to be looked at. Its monsters have no stat blocks, which would slow the launch. */
    public static Encounter preview(String id, Rules rules) {
        Edition other = rules.edition() == Edition.E2014 ? Edition.E2024 : Edition.E2014;
        return readyMade(
                id,
                rules.withCompendium(new Compendium(
                        rules.edition(),
                        () -> rules.bestiary().withoutFeatures(),
                        rules::spellbook,
                        () -> rules.in(other))),
                1);
    }

    /** One bare room with A1 as its top left, as on a paper mat. Sizes are in feet, and rounded up to whole squares. */
    public static Encounter quickRoom(int widthFeet, int depthFeet, int partyLevel, long seed) {
        Bounds.check("The width", widthFeet, Square.FEET, LONGEST_ROOM_FEET);
        Bounds.check("The depth", depthFeet, Square.FEET, LONGEST_ROOM_FEET);
        int width = (widthFeet + Square.FEET - 1) / Square.FEET;
        int depth = (depthFeet + Square.FEET - 1) / Square.FEET;
        Square corner = new Square(0, 0);
        Board board = new BoardBuilder(width, depth)
                .ground(Area.block(corner, width, depth), Ground.FLOOR)
                .label(RoomLabel.named(corner, "Room"))
                .build();
        String name = "Room " + width * Square.FEET + " × " + depth * Square.FEET + " ft";
        return Encounter.on(board, name, seed, Settings.FOR_THE_TABLE.withPartyLevel(partyLevel));
    }
}
