package flashover.importers;

import flashover.encounter.BuildingState;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.MapExtras;
import flashover.grid.Tracing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One storey as another program drew it, in any format. {@code landings} are squares that stairs lead to. With {@code framed}, the
 * program's users wall in whole maps by habit, so even a small map with only such a wall is open ground.
 */
record WallPlan(int width, int height, List<Stroke> strokes, List<Lamps.Drawn> lights, Area landings, boolean framed) {
    private static final int MOST_POINTS = 200_000;
    private static final int MOST_PORTALS = 10_000;

    /** Throws IllegalArgumentException for a file with too many. */
    static void mustBeWithinLimits(long points, long portals) {
        if (points > MOST_POINTS || portals > MOST_PORTALS) {
            throw new IllegalArgumentException(
                    "past the limit of " + MOST_POINTS + " wall points and " + MOST_PORTALS + " doors and windows");
        }
    }

    /** If it is {@code traced}, the map keeps the lines themselves, to show over its art. */
    ImportedMap map(boolean traced) {
        List<Stroke> kept = Railings.resolved(strokes, this::classified);
        RoomClassifier rooms = classified(kept);
        Board bare = rooms.board();
        Map<Edge, BuildingState.Jam.How> jams = new LinkedHashMap<>();
        rooms.outlines().edges().forEach((edge, stroke) -> {
            if (stroke.locked()) {
                jams.put(edge, BuildingState.Jam.How.LOCKED);
            }
        });
        MapExtras extras = bare.extras()
                .withLamps(Lamps.placed(lights, bare, kept))
                .withTracing(traced ? WallTracer.trace(kept, bare) : Tracing.NONE);
        return new ImportedMap(null, null, bare.edit().extras(extras).build(), jams);
    }

    private RoomClassifier classified(List<Stroke> lines) {
        DrawnWalls walls = DrawnWalls.of(lines).mended();
        RoomOutlines outlines = new RoomOutlines(walls, new GridSnapper(new FineGrid(width, height, walls)));
        return new RoomClassifier(outlines, new OpenGround(outlines, walls, framed).rooms(), landings);
    }
}
