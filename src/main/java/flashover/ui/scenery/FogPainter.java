package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Board;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the players can't see: {@code dark} is unknown, {@code dim} is only remembered, and {@code hazy} is thick with smoke. {@code art} is all of the picture that is left to them. */
public record FogPainter(
        Area dark, Area dim, Area hazy, @Nullable MaskedArt art) {
    public static final FogPainter NONE = new FogPainter(Area.NONE, Area.NONE, Area.NONE, null);

    private static final int NIGHT = 0x06090D;
    private static final double DIMMING = 0.62;
    private static final double SOFTNESS = 0.4;

    /** Nothing moves under the dark and the dim, so they are painted into the floor. Their soft edges lie on the known side. */
    void paint(Raster raster, Board board) {
        cover(raster, board, dim, DIMMING);
        cover(raster, board, dark, 1);
    }

    private static void cover(Raster raster, Board board, Area area, double strength) {
        new SquarePatterns(board, raster.view(), area).forEach((x, y, pattern) -> {
            boolean inside = SquarePatterns.inside(pattern);
            int[] stamp = raster.stamp(
                    List.of(FogPainter.class, strength),
                    inside ? -1 : pattern,
                    blank -> blank.shade((u, v) -> Argb.of(
                            NIGHT,
                            strength * (inside ? 1 : Argb.ramp(-SOFTNESS, 0, SquarePatterns.depth(pattern, u, v))))));
            if (inside && strength == 1) {
                raster.copy(stamp, x, y);
            } else {
                raster.blend(stamp, x, y);
            }
        });
    }
}
