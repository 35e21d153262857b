package flashover.cli;

import static java.util.stream.Collectors.joining;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The map in characters, with the edges drawn between the squares. */
final class TextMap {
    private static final String KEY =
            "# solid  . floor  , outdoors  * fire  ~ smoke  % plume  & rubble  ! hazard  | - wall  + shut door  / open  = window  : portcullis";

    private final Board board;
    private final Map<Square, Character> marks = new HashMap<>();

    private TextMap(Encounter encounter) {
        board = encounter.board();
        encounter.smoke().rooms().forEach(square -> marks.put(square, '~'));
        encounter.smoke().plume().forEach(square -> marks.put(square, '%'));
        encounter.fire().burning().forEach(square -> marks.put(square, '*'));
        encounter.hazards().forEach(hazard -> hazard.covered().forEach(square -> marks.put(square, '!')));
        board.where(Terrain.RUBBLE::equals).forEach(square -> marks.put(square, '&'));
        for (Creature creature : encounter.creatures()) {
            char initial = Character.toUpperCase(creature.name().charAt(0));
            creature.squares(board)
                    .forEach(square -> marks.put(square, initial >= 'A' && initial <= 'Z' ? initial : '@'));
        }
    }

    static List<String> draw(Encounter encounter) {
        return new TextMap(encounter).lines();
    }

    private List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int letter = board.width() > 26 ? 2 : 1; letter > 0; letter--) {
            int fromEnd = letter;
            lines.add(row("", x -> {
                String name = " " + Square.column(x);
                return name.charAt(name.length() - fromEnd) + " ";
            }));
        }
        for (int row = 0; row < board.height(); row++) {
            int y = row;
            lines.add(row(
                    Integer.toString(y + 1),
                    x -> ""
                            + marks.getOrDefault(
                                    new Square(x, y), board.ground(x, y).symbol()) + edge(x, y, Direction.EAST)));
            String below = row("", x -> edge(x, y, Direction.SOUTH) + " ");
            if (!below.isEmpty()) {
                lines.add(below);
            }
        }
        lines.add(KEY);
        return lines;
    }

    private String row(String number, IntFunction<String> column) {
        return ("%3s ".formatted(number)
                        + IntStream.range(0, board.width()).mapToObj(column).collect(joining()))
                .stripTrailing();
    }

    private char edge(int x, int y, Direction side) {
        return switch (board.barrier(x, y, side)) {
            case NONE, DOORWAY -> ' ';
            case WALL, ICE, FORCE -> side == Direction.EAST ? '|' : '-';
            case DOOR, SECRET_DOOR -> '+';
            case OPEN_DOOR, OPEN_SECRET_DOOR, OPEN_WINDOW, OPEN_PORTCULLIS -> '/';
            case WINDOW -> '=';
            case PORTCULLIS -> ':';
        };
    }
}
