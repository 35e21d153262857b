package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Board;
import flashover.grid.Jumble;
import flashover.grid.Occluders;
import flashover.grid.Square;
import flashover.importers.OnePageDungeon;
import flashover.importers.Point;
import flashover.play.Game;
import flashover.play.TurnCommand;
import flashover.rules.Sheet;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LineOfSightTest {
    @Property(tries = 150, seed = "1")
    void everySquareShownHasAnUnblockedLineFromAViewer(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Board board = Jumble.swung(random, random.below(2) == 0 ? dungeon(random) : Jumble.board(random, 25, 25));
        List<Square> eyes = random.shuffled(board.open().squares()).subList(0, 1 + random.below(3));
        List<Creature> party = eyes.stream()
                .map(at -> Creature.of(eyes.indexOf(at) + 1, Sheet.of("At " + at), at, 1)
                        .atInitiative(10, 0))
                .toList();
        Game game = new Game(
                Table.RULES,
                Table.calm(
                        Encounter.on(board, "Test", seed, Settings.FOR_SCRIPTS).with(party)));
        game.play(new TurnCommand.Start(), Map.of());

        Occluders occluders = new Occluders(board);
        assertThat(PlayersViewFilter.of(Table.RULES, game.encounter()).known())
                .isEqualTo(board.open().filter(to -> eyes.stream().anyMatch(eye -> occluders.clear(eye, to))));
    }

    /** Square and round rooms in Watabou's format, each joined to the next by a door and a corridor with a bend. */
    private static Board dungeon(SeededRandom random) {
        List<OnePageDungeon.Rect> rects = new ArrayList<>();
        List<OnePageDungeon.Door> doors = new ArrayList<>();
        int x = 0;
        int y = 0;
        for (int room = 0; room < 5; room++) {
            int half = 1 + random.below(4);
            int drop = random.below(3);
            rects.add(new OnePageDungeon.Rect(x, y - half, 2 * half + 1, 2 * half + 1, random.below(2) == 0));
            x += 2 * half + 1;
            doors.add(new OnePageDungeon.Door(x, y, new Point(1, 0), random.below(3)));
            rects.add(new OnePageDungeon.Rect(x, y, 1, 1, false));
            rects.add(new OnePageDungeon.Rect(x + 1, y, 1, drop + 1, false));
            rects.add(new OnePageDungeon.Rect(x + 2, y + drop, 1, 1, false));
            x += 3;
            y += drop;
        }
        return new OnePageDungeon(null, null, rects, doors, List.of(), List.of())
                .map()
                .board();
    }
}
