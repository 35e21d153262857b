package flashover.floorplan;

import static java.util.Comparator.comparingDouble;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Lamp;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lights a building as those who live there would: the hearths, a lamp in each room that people use, a candle in a private one, and nothing in a store. */
final class LampPlacer {
    private static final int SQUARES_A_LAMP = 7;

    private final Rules rules;
    private final Board board;
    private final Map<Square, Lamp> lamps = new TreeMap<>();

    private LampPlacer(Rules rules, Board board) {
        this.rules = rules;
        this.board = board;
    }

    static Board light(Rules rules, Board board, List<RoomPlot> plots, Square doorstep) {
        LampPlacer placer = new LampPlacer(rules, board);
        plots.forEach(placer::light);
        placer.place("lamp", doorstep.plus(-1, 0));
        return board.edit()
                .extras(board.extras().withLamps(List.copyOf(placer.lamps.values())))
                .build();
    }

    private void light(RoomPlot plot) {
        Area hearth = plot.area().within(board.where(Terrain.HEARTH::equals));
        if (!hearth.isEmpty()) {
            place("hearth", hearth.first());
        }
        int length = Math.max(plot.width(), plot.depth());
        if ((plot.kind().deadEnd() && plot.kind().stone()) || (!hearth.isEmpty() && length < SQUARES_A_LAMP)) {
            return;
        }
        int count = plot.kind().deadEnd() ? 1 : Math.max(1, length / SQUARES_A_LAMP);
        for (int i = 0; i < count; i++) {
            int along = (2 * i + 1) * length / (2 * count);
            Square middle = plot.width() >= plot.depth()
                    ? new Square(plot.x() + along, plot.y() + plot.depth() / 2)
                    : new Square(plot.x() + plot.width() / 2, plot.y() + along);
            Square table =
                    plot
                            .area()
                            .within(board.where(it -> it == Terrain.TABLE || it == Terrain.COUNTER))
                            .squares()
                            .stream()
                            .filter(it -> it.stepsTo(middle) <= 2)
                            .min(comparingDouble(middle::distanceTo))
                            .orElse(middle);
            place(plot.kind().deadEnd() ? "candle" : "lamp", table);
        }
    }

    /** House rules may have no lamp of this kind. */
    private void place(String kind, Square at) {
        rules.lamps().stream()
                .filter(it -> it.id().equals(kind) && !board.solid(at))
                .forEach(it -> lamps.putIfAbsent(at, new Lamp(at, it.light())));
    }
}
