package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;
import static java.util.Objects.requireNonNull;

import flashover.art.Tiles;
import flashover.grid.Art;
import flashover.grid.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** One picture as a view paints it. A tile that is not decoded yet is stood in for by a coarser one. */
final class ArtPainter {
    private static final int SIDE = Tiles.SIDE;

    /** Tiles beyond so many are dropped, unless a view has just used them. */
    private static final int KEPT_TILES = 40;

    private static final long IN_USE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final class Tile {
        final int[] pixels;
        long used = System.nanoTime();

        Tile(int[] pixels) {
            this.pixels = pixels;
        }
    }

    private Tiles tiles;
    private final Executor decoder;
    private final Executor publisher;
    private final Map<Tiles.Place, Tile> decoded = new LinkedHashMap<>(KEPT_TILES, 1, true);
    private boolean fetching;
    private Runnable outgrown = () -> {};

    /** {@code publisher} runs a change on the UI thread, and then has every view painted again. */
    ArtPainter(Tiles tiles, Executor decoder, Executor publisher) {
        this.tiles = tiles;
        this.decoder = decoder;
        this.publisher = publisher;
        decoded.put(tiles.top(), new Tile(tiles.pixels(tiles.top())));
    }

    /** Lets go of all but a thumbnail's worth. {@code wanted} runs if a view then needs more. */
    void putAway(Runnable wanted) {
        tiles = tiles.coarse();
        decoded.keySet().removeIf(place -> !tiles.has(place));
        outgrown = wanted;
    }

    /** Paints as much of the picture as lies on the board and in view. */
    void paint(Raster raster, Board board, Art art) {
        View view = raster.view();
        double finest = Math.log(tiles.width() / (art.width() * view.cell())) / Math.log(2);
        int level = (int) clamp(finest + 0.3, 0, tiles.top().level());
        Axis across =
                new Axis(view.x(art.x()), art.width() * view.cell(), tiles.width(), Math.max(0, view.left()), (int)
                        Math.min(view.width(), view.x(board.width())));
        Axis down = new Axis(view.y(art.y()), art.height() * view.cell(), tiles.height(), Math.max(0, view.top()), (int)
                Math.min(view.height(), view.y(board.height())));
        List<Tiles.Place> wanted = new ArrayList<>();
        for (int row = down.firstTile(level); down.start(level, row) < down.end(); row++) {
            for (int column = across.firstTile(level); across.start(level, column) < across.end(); column++) {
                Tiles.Place place = new Tiles.Place(level, column, row);
                Tiles.Place best = place;
                while (!decoded.containsKey(best)) {
                    best = best.parent();
                }
                if (best.level() > level) {
                    wanted.add(place);
                }
                Tile tile = requireNonNull(decoded.get(best));
                tile.used = System.nanoTime();
                int left = across.start(level, column);
                int top = down.start(level, row);
                blit(
                        raster,
                        tile.pixels,
                        left,
                        across.texels(best.level(), best.column(), left, across.start(level, column + 1)),
                        top,
                        down.texels(best.level(), best.row(), top, down.start(level, row + 1)));
            }
        }
        fetch(wanted);
    }

    /** The picture along one side of the screen: where it starts, how long it is in pixels and in texels, and where it is clipped. */
    private record Axis(double origin, double length, int texels, int from, int to) {
        int end() {
            return (int) Math.min(to, Math.rint(origin + length));
        }

        int firstTile(int level) {
            return (int) Math.max(0, (from - origin) / tile(level));
        }

        int start(int level, int index) {
            boolean beyond = (long) index * SIDE * (1 << level) >= texels;
            return beyond ? end() : (int) clamp(Math.rint(origin + index * tile(level)), from, end());
        }

        /** Where each pixel lies in a tile, in 256ths of a texel. */
        int[] texels(int level, int index, int first, int last) {
            int[] places = new int[Math.max(0, last - first)];
            Arrays.setAll(places, i -> (int) clamp(
                    (((first + i + 0.5 - origin) / tile(level) - index) * SIDE - 0.5) * 256, 0, (SIDE - 1) * 256 - 1));
            return places;
        }

        private double tile(int level) {
            return length / texels * SIDE * (1 << level);
        }
    }

    private static void blit(Raster raster, int[] tile, int left, int[] across, int top, int[] down) {
        int[] pixels = raster.pixels();
        for (int y = 0; y < down.length; y++) {
            int at = (top + y) * raster.view().width() + left;
            int row = (down[y] >> 8) * SIDE;
            int lower = down[y] & 255;
            for (int x = 0; x < across.length; x++) {
                int texel = row + (across[x] >> 8);
                int right = across[x] & 255;
                pixels[at + x] = 0xFF000000
                        | mix(
                                mix(tile[texel], tile[texel + 1], right),
                                mix(tile[texel + SIDE], tile[texel + SIDE + 1], right),
                                lower);
            }
        }
    }

    private static int mix(int one, int other, int part) {
        return (((one & 0xFF00FF) * (256 - part) + (other & 0xFF00FF) * part) >>> 8 & 0xFF00FF)
                | (((one & 0xFF00) * (256 - part) + (other & 0xFF00) * part) >>> 8 & 0xFF00);
    }

    /** One batch at a time, so that a long pan never leaves a queue of tiles that are out of view again. */
    private void fetch(List<Tiles.Place> wanted) {
        if (fetching || wanted.isEmpty()) {
            return;
        }
        if (!tiles.has(wanted.get(0))) {
            outgrown.run();
            return;
        }
        Tiles source = tiles;
        fetching = true;
        decoder.execute(() -> {
            Map<Tiles.Place, Tile> batch = new HashMap<>();
            wanted.forEach(place -> batch.put(place, new Tile(source.pixels(place))));
            publisher.execute(() -> {
                fetching = false;
                decoded.entrySet()
                        .removeIf(tile -> decoded.size() + batch.size() > KEPT_TILES
                                && !tile.getKey().equals(tiles.top())
                                && System.nanoTime() - tile.getValue().used > IN_USE_NANOS);
                decoded.putAll(batch);
            });
        });
    }
}
