package flashover.bench;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.Square;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import squidpony.squidgrid.mapping.DungeonUtility;
import squidpony.squidgrid.mapping.styled.DungeonBoneGen;
import squidpony.squidgrid.mapping.styled.TilesetType;
import squidpony.squidmath.GWTRNG;

/** Maps that both Flashover and SquidLib can read, so their walls are whole squares. */
public enum Site {
    /** Rooms of 9 x 9 squares, with an open door somewhere in each wall. */
    ROOMS,
    /** SquidLib's own rooms and corridors. */
    DUNGEON,
    /** SquidLib's own caves. */
    CAVES,
    /** A hall with a pillar on one square in thirty, at random. */
    PILLARS,
    OPEN;

    /** By column and then row, as SquidLib has them. */
    char[][] squares(int side) {
        SeededRandom random = new SeededRandom(1);
        char[][] squares = new char[side][side];
        Arrays.stream(squares).forEach(column -> Arrays.fill(column, '.'));
        return DungeonUtility.wallWrap(
                switch (this) {
                    case ROOMS -> partitioned(squares, random);
                    case DUNGEON -> new DungeonBoneGen(new GWTRNG(1)).generate(TilesetType.DEFAULT_DUNGEON, side, side);
                    case CAVES -> new DungeonBoneGen(new GWTRNG(1)).generate(TilesetType.CORNER_CAVES, side, side);
                    case PILLARS -> pillared(squares, random);
                    case OPEN -> squares;
                });
    }

    static Board board(char[][] squares) {
        Area all = Area.block(new Square(0, 0), squares.length, squares.length);
        return new BoardBuilder(squares.length, squares.length)
                .ground(all.filter(it -> squares[it.x()][it.y()] != '#'), Ground.FLOOR)
                .build();
    }

    /** Squares picked at random from the largest open space. */
    static Square[] spots(Board board, int count) {
        SeededRandom random = new SeededRandom(2);
        List<Square> floor = Collections.max(
                        board.rooms().all(),
                        Comparator.comparingInt(room -> room.area().size()))
                .area()
                .squares();
        return Stream.generate(() -> floor.get(random.below(floor.size())))
                .limit(count)
                .toArray(Square[]::new);
    }

    private static char[][] partitioned(char[][] squares, SeededRandom random) {
        for (int wall = 10; wall < squares.length; wall += 10) {
            int upright = 0;
            int level = 0;
            for (int along = 0; along < squares.length; along++) {
                if (along % 10 == 0) {
                    upright = along + 1 + random.below(9);
                    level = along + 1 + random.below(9);
                }
                squares[wall][along] = along == upright ? '.' : '#';
                squares[along][wall] = along == level ? '.' : '#';
            }
        }
        return squares;
    }

    private static char[][] pillared(char[][] squares, SeededRandom random) {
        for (char[] column : squares) {
            for (int y = 0; y < column.length; y++) {
                column[y] = random.below(30) == 0 ? '#' : '.';
            }
        }
        return squares;
    }
}
