package flashover.ui.scenery;

import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a map's art that lies on some squares, as the pixels of one view. It has no way back to the rest of the picture. */
public final class MaskedArt {
    private final View view;
    private final int[] pixels;
    private final List<CutOffPixels> cutOff;

    private MaskedArt(View view, int[] pixels, List<CutOffPixels> cutOff) {
        this.cutOff = cutOff;
        this.view = view;
        this.pixels = pixels;
    }

    /** Null if the map has no art, or none has been fetched yet. */
    public static @Nullable MaskedArt of(ArtLoader artLoader, Board board, Area squares, View view) {
        Art art = board.extras().art();
        ArtPainter painting = art == null ? null : artLoader.painting(art.id());
        if (art == null || painting == null) {
            return null;
        }
        int[] pixels = new int[view.width() * view.height()];
        Raster raster = new Raster();
        raster.aim(view, pixels);
        painting.paint(raster, board, art);
        MaskedArt whole = new MaskedArt(view, pixels, List.of());
        return squares.equals(board.all()) ? whole : whole.within(board, squares);
    }

    /** Only so much of it, which is far quicker than painting it again. */
    public MaskedArt within(Board board, Area squares) {
        Raster raster = new Raster();
        raster.aim(view, pixels.clone());
        int[] blank = new int[view.cell() * view.cell()];
        view.squares(board).minus(squares).forEach(square -> raster.copy(blank, square.x(), square.y()));
        List<CutOffPixels> runs = CutOffPixels.in(board, squares, view);
        for (CutOffPixels run : runs) {
            int[] kept = squares.contains(run.owner()) ? run.copy(pixels) : new int[run.length()];
            System.arraycopy(kept, 0, raster.pixels(), run.start(), run.length());
        }
        return new MaskedArt(view, raster.pixels(), runs);
    }

    List<CutOffPixels> cutOff(View painted) {
        return view.equals(painted) ? cutOff : List.of();
    }

    void paint(Raster raster) {
        int[] target = raster.pixels();
        for (int i = 0, end = view.equals(raster.view()) ? pixels.length : 0; i < end; i++) {
            target[i] = pixels[i] == 0 ? target[i] : pixels[i];
        }
    }
}
