package flashover.ui.scenery;

import static java.util.Objects.requireNonNull;

import flashover.audience.SceneryAreas;
import flashover.rules.MapEffect.LastingArea.Look;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What events and spells leave on the map. Each look is a cloud of its own colours, and most have marks of their own as well. */
final class WeatherPainter {
    private static final int FRAMES = 8;
    private static final double FRAMES_A_SECOND = 12;
    private static final int GRID = Argb.of(0, 0.15);
    private static final Map<Look, Surface> CLOUDS = new EnumMap<>(Look.class);
    private static final Set<Look> PLAIN = EnumSet.of(Look.DARKNESS, Look.FOG, Look.DUST, Look.STENCH, Look.FIRE);
    private static final Set<Look> STILL = EnumSet.of(Look.WEB, Look.GREASE, Look.VINES, Look.SPIKES, Look.ICE);

    private final List<Map.Entry<Look, SquarePatterns>> layers;

    WeatherPainter(SceneryAreas scenery, View view) {
        layers = scenery.weather().stream()
                .filter(it -> it.look() != Look.NONE)
                .map(it -> Map.entry(it.look(), new SquarePatterns(scenery.board(), view, it.area())))
                .toList();
    }

    Box moving() {
        return layers.stream()
                .filter(it -> !STILL.contains(it.getKey()))
                .map(it -> it.getValue().box())
                .reduce(Box.NONE, Box::plus);
    }

    void paint(Raster raster, double seconds) {
        for (Map.Entry<Look, SquarePatterns> layer : layers) {
            Look look = layer.getKey();
            double time = STILL.contains(look) ? 0 : seconds;
            SurfacePainter.paint(raster, requireNonNull(CLOUDS.get(look)), layer.getValue(), time);
            SquareLines.paint(raster, layer.getValue(), GRID, 0);
            if (!PLAIN.contains(look)) {
                layer.getValue().forEachInside((x, y, pattern) -> {
                    int phase = (int) ((time * FRAMES_A_SECOND + Noise.at(x, y) * FRAMES) % FRAMES);
                    raster.blend(raster.stamp(look, phase, stamp -> marks(stamp, look, (double) phase / FRAMES)), x, y);
                });
            }
        }
    }

    static {
        Stream.of(Look.values()).forEach(look -> CLOUDS.put(look, cloud(look)));
    }

    private static Surface cloud(Look look) {
        return switch (look) {
            case DARKNESS -> Surface.cloud(2.2, 0.12, Rim.CRISP, Argb.of(0x02030C, 0.72), Argb.of(0x070A1E, 0.62));
            case NONE, FOG -> Surface.cloud(2.2, 0.24, Rim.SOFT, Argb.of(0xB8C0C6, 0.55), Argb.of(0xE6EAEC, 0.75));
            case RAIN -> Surface.cloud(2.2, 0.6, Rim.CRISP, Argb.of(0x16283C, 0.35), Argb.of(0x3A5878, 0.3));
            case SLEET, ICE -> Surface.cloud(0.8, 0, Rim.CRISP, Argb.of(0xBFE0F0, 0.22), Argb.of(0xF2FAFF, 0.5));
            case VERMIN -> Surface.cloud(0.8, 0.6, Rim.ROUND, Argb.of(0xC9B27C, 0.4), Argb.of(0xC9B27C, 0.55));
            case DUST ->
                Surface.cloud(
                        0.5, 3.6, Rim.SOFT, Argb.of(0x8A6A3C, 0.6), Argb.of(0xC9A66B, 0.8), Argb.of(0xF0DDB0, 0.9));
            case WEB, WIND -> Surface.cloud(0.8, 1.8, Rim.CRISP, Argb.of(0xDDE6EA, 0.08), Argb.of(0xFFFFFF, 0.24));
            case GREASE ->
                Surface.cloud(
                        0.5, 0, Rim.ROUND, Argb.of(0x14100A, 0.8), Argb.of(0x4A3C14, 0.75), Argb.of(0x9A8A48, 0.7));
            case VINES, SPIKES -> Surface.cloud(0.5, 0, Rim.CRISP, Argb.of(0x14280F, 0.5), Argb.of(0x2F4A1C, 0.4));
            case FIRE -> FirePainter.FLAMES;
            case POISON -> Surface.cloud(1, 0.36, Rim.SOFT, Argb.of(0x3E6A10, 0.6), Argb.of(0xA6D030, 0.75));
            case STENCH -> Surface.cloud(0.5, 0.6, Rim.SOFT, Argb.of(0x8A7410, 0.55), Argb.of(0xEAD24A, 0.75));
            case LIGHT -> Surface.cloud(1.2, 0.36, Rim.CRISP, Argb.of(0xFFE9A0, 0.16), Argb.of(0xFFF8DC, 0.4));
            case MAGIC -> Surface.cloud(1.2, 0.36, Rim.CRISP, Argb.of(0x7A4AD0, 0.2), Argb.of(0xC8A0FF, 0.38));
        };
    }

    /** {@code time} loops at 1. For a look that is still, it only makes one square differ from the next. */
    private static Stamp marks(Stamp stamp, Look look, double time) {
        if (look == Look.WEB) {
            return stamp.shade((u, v) -> {
                double dx = u - 0.35 - 0.3 * time;
                double dy = v - 0.5;
                double radius = Math.hypot(dx, dy);
                double spoke = Math.abs(Math.sin(4 * Math.atan2(dy, dx) + 6 * time));
                double ring = Math.abs((radius + 0.03 * spoke) % 0.2 - 0.1);
                return Argb.of(0xFFFFFF, 0.7 * (1 - Argb.ramp(0.004, 0.026, Math.min(ring, spoke * radius / 4))));
            });
        }
        if (look == Look.VINES) {
            return stamp.shade((u, v) -> Argb.of(
                    0x6CC04A,
                    0.9
                            * (1
                                    - Argb.ramp(
                                            0.015,
                                            0.05,
                                            Math.min(
                                                    Math.abs(v
                                                            - 0.5
                                                            - 0.28 * Math.sin(2 * Math.PI * u) * Math.cos(7 * time)),
                                                    Math.abs(u
                                                            - 0.5
                                                            - 0.28
                                                                    * Math.sin(2 * Math.PI * v)
                                                                    * Math.sin(7 * time + 1)))))));
        }
        for (int i = 0; i < (look == Look.VERMIN ? 11 : 4); i++) {
            int seed = STILL.contains(look) ? i + (int) (time * 100) : i;
            double x = 0.12 + 0.76 * Noise.at(seed, 61);
            double y = 0.12 + 0.76 * Noise.at(seed, 62);
            double turn = 2 * Math.PI * (time + Noise.at(i, 63));
            double along = (Noise.at(i, 62) + time) % 1 * 0.8;
            switch (look) {
                case VERMIN -> {
                    double across = x + 0.05 * Math.cos(turn);
                    double down = y + 0.05 * Math.sin(turn);
                    stamp.box(across - 0.08, down - 0.04, across + 0.08, down + 0.04, 0.04, 0x17120F);
                }
                case RAIN -> stamp.soft(x, along, x + 0.025, along + 0.22, 0.012, 0, Argb.of(0xE8F4FF, 0.75));
                case SLEET -> stamp.soft(x, along, x + 0.06, along + 0.07, 0.012, 0, Argb.of(0xE8F4FF, 0.75));
                case WIND ->
                    stamp.soft(along * 0.8, x, along * 0.8 + 0.34, x + 0.025, 0.012, 0, Argb.of(0xFFFFFF, 0.7));
                case SPIKES ->
                    stamp.shade((u, v) ->
                            Argb.of(0xE0D2A8, v < y + 0.12 && Math.abs(u - x) < (v - y + 0.12) / 4 ? 0.95 : 0));
                case ICE -> stamp.solidDisc(x, y, 0.07, 0xE8F4FF);
                case GREASE -> stamp.soft(x - 0.1, y, x + 0.1, y + 0.03, 0.015, 0.03, Argb.of(0xFFF0B0, 0.5));
                default ->
                    stamp.soft(
                            x - 0.03,
                            y - 0.03,
                            x + 0.03,
                            y + 0.03,
                            0.03,
                            0.05,
                            Argb.of(0xFFFFFF, 0.45 + 0.45 * Math.sin(turn)));
            }
        }
        return stamp;
    }
}
