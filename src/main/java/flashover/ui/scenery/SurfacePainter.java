package flashover.ui.scenery;

import org.jspecify.annotations.Nullable;

/** Paints one frame of a surface over an area. The larger the area is on screen, the more pixels share a sample. */
final class SurfacePainter {
    /** Up to so many pixels, each has a sample of its own. */
    private static final int FINE = 150_000;

    private static final int NEARLY_OPAQUE = 250;

    private final Raster raster;
    private final SurfaceNoise noise;
    private final int[] colours;
    private final int[] values;
    private final int across;
    private final int down;

    private SurfacePainter(Raster raster, Surface surface, SurfaceNoise noise, long pixels) {
        this.raster = raster;
        this.noise = noise;
        colours = surface.colours();
        values = new int[raster.view().width() + 3];
        long load = surface.rim == Rim.SOFT ? Math.max(pixels, 3L * FINE) : pixels;
        across = load < 3L * FINE ? 1 : 2;
        down = load < FINE ? 1 : load < 6L * FINE ? 2 : 3;
    }

    static void paint(Raster raster, Surface surface, SquarePatterns area, double seconds) {
        paint(raster, surface, area, seconds, null);
    }

    /** A current carries the surface along with it. */
    static void paint(Raster raster, Surface surface, SquarePatterns area, double seconds, @Nullable Current current) {
        if (area.isEmpty()) {
            return;
        }
        View view = raster.view();
        SurfaceNoise noise = new SurfaceNoise(surface, view, seconds, current);
        SurfacePainter painter =
                new SurfacePainter(raster, surface, noise, (long) area.size() * view.cell() * view.cell());
        boolean coarse = painter.down > 1 && surface.dense();
        area.forEachRun(current == null ? Integer.MAX_VALUE : 1, (column, row, squares, pattern) -> {
            Box box = Box.of(view, column, row, squares, 1);
            noise.enter(column, row);
            if (SquarePatterns.fading(pattern) != 0) {
                painter.edge(
                        box,
                        column,
                        row,
                        surface.rim.mask(raster, SquarePatterns.edges(pattern)),
                        Rim.SOFT.mask(raster, SquarePatterns.fading(pattern)));
            } else if (pattern != SquarePatterns.SURROUNDED) {
                painter.edge(box, column, row, surface.rim.mask(raster, pattern), null);
            } else if (coarse) {
                painter.hideFloor(box);
            } else {
                painter.veilFloor(box);
            }
        });
    }

    private void edge(Box box, int column, int row, int[] mask, int @Nullable [] fade) {
        View view = raster.view();
        int[] pixels = raster.pixels();
        int[] table = colours;
        int[] line = values;
        int width = box.width();
        int from = (box.y() - (int) view.y(row)) * view.cell() + box.x() - (int) view.x(column);
        for (int y = 0; y < box.height(); y++, from += view.cell()) {
            if (y % down == 0) {
                sample(box.x(), box.y() + y, width);
            }
            int at = (box.y() + y) * view.width() + box.x();
            for (int i = 0; i < width; i++) {
                int colour = table[mask[from + i] * Surface.LEVELS + line[i]];
                if (colour != 0) {
                    colour = fade == null ? colour : Argb.scale(colour, fade[from + i] * 256 / Rim.FULL);
                    pixels[at + i] = Argb.over(colour, pixels[at + i]);
                }
            }
        }
    }

    private void veilFloor(Box box) {
        for (int y = 0; y < box.height(); y++) {
            if (y % down == 0) {
                sample(box.x(), box.y() + y, box.width());
            }
            blend((box.y() + y) * raster.view().width() + box.x(), box.width());
        }
    }

    /** So little of the floor shows that it can be as coarse as the samples, and one row can be copied to the next. */
    private void hideFloor(Box box) {
        int[] pixels = raster.pixels();
        int stride = raster.view().width();
        for (int y = 0; y < box.height(); y++) {
            int at = (box.y() + y) * stride + box.x();
            if (y % down != 0) {
                System.arraycopy(pixels, at - stride, pixels, at, box.width());
            } else if (across == 1) {
                sample(box.x(), box.y() + y, box.width());
                blend(at, box.width());
            } else {
                noise.sample(values, box.x(), box.y() + y, box.width() + 1, 2);
                blendPairs(at, box.width());
            }
        }
    }

    private void sample(int x, int y, int width) {
        int[] line = values;
        noise.sample(line, x, y, width + across - 1, across);
        for (int i = 1; across == 2 && i < width; i += 2) {
            line[i] = (line[i - 1] + line[i + 1]) >> 1;
        }
    }

    private void blend(int at, int width) {
        int[] pixels = raster.pixels();
        int[] table = colours;
        int[] line = values;
        for (int i = 0; i < width; i++) {
            pixels[at + i] = Argb.over(table[Rim.FULL * Surface.LEVELS + line[i]], pixels[at + i]);
        }
    }

    private void blendPairs(int at, int width) {
        int[] pixels = raster.pixels();
        int[] table = colours;
        int[] line = values;
        int last = Argb.over(table[Rim.FULL * Surface.LEVELS + line[0]], pixels[at]);
        pixels[at] = last;
        for (int i = 2; i < width; i += 2) {
            int colour = table[Rim.FULL * Surface.LEVELS + line[i]];
            colour = colour >>> 24 < NEARLY_OPAQUE ? Argb.over(colour, pixels[at + i]) : colour | 0xFF000000;
            pixels[at + i - 1] = Argb.between(last, colour);
            pixels[at + i] = colour;
            last = colour;
        }
        pixels[at + width - 1] = last;
    }
}
