package flashover.ui.scenery;

import static java.util.Objects.requireNonNull;

import flashover.audience.SceneryAreas;
import flashover.rules.MapEffect;
import java.util.List;
import java.util.Map;

/** What events leave on the map: darkness and fog over everything, rain and sleet outdoors, swarms and dust devils. */
final class WeatherPainter {
    private static final int FRAMES = 8;
    private static final Map<MapEffect.LastingArea.Look, CloudPainter> CLOUDS = Map.of(
            MapEffect.LastingArea.Look.DARKNESS,
                    new CloudPainter(9, 0.01, 0.05, Argb.of(0x02030C, 0.72), Argb.of(0x070A1E, 0.62)),
            MapEffect.LastingArea.Look.FOG,
                    new CloudPainter(9, 0.02, 0.3, Argb.of(0xB8C0C6, 0.55), Argb.of(0xE6EAEC, 0.75)),
            MapEffect.LastingArea.Look.RAIN,
                    new CloudPainter(9, 0.05, 0.05, Argb.of(0x16283C, 0.35), Argb.of(0x3A5878, 0.3)),
            MapEffect.LastingArea.Look.SLEET,
                    new CloudPainter(3, 0, 0.05, Argb.of(0xBFE0F0, 0.22), Argb.of(0xF2FAFF, 0.5)),
            MapEffect.LastingArea.Look.VERMIN,
                    new CloudPainter(3, 0.05, 0.15, Argb.of(0xC9B27C, 0.4), Argb.of(0xC9B27C, 0.55)),
            MapEffect.LastingArea.Look.DUST,
                    new CloudPainter(
                            1.6, 0.3, 0.3, Argb.of(0x8A6A3C, 0.6), Argb.of(0xC9A66B, 0.8), Argb.of(0xF0DDB0, 0.9)));

    private List<Map.Entry<MapEffect.LastingArea.Look, SquarePatterns>> layers = List.of();

    void show(SceneryAreas landscape, View view) {
        layers = landscape.weather().stream()
                .filter(it -> CLOUDS.containsKey(it.look()))
                .map(it -> Map.entry(it.look(), new SquarePatterns(landscape.board(), view, it.area())))
                .toList();
    }

    boolean moves() {
        return !layers.isEmpty();
    }

    void paint(Raster raster, int frame) {
        for (Map.Entry<MapEffect.LastingArea.Look, SquarePatterns> layer : layers) {
            MapEffect.LastingArea.Look look = layer.getKey();
            requireNonNull(CLOUDS.get(look)).paint(raster, layer.getValue(), frame);
            if (look == MapEffect.LastingArea.Look.RAIN
                    || look == MapEffect.LastingArea.Look.SLEET
                    || look == MapEffect.LastingArea.Look.VERMIN) {
                layer.getValue().forEach((x, y, pattern) -> {
                    if (SquarePatterns.inside(pattern)) {
                        int phase = (frame + (int) (Noise.at(x, y) * FRAMES)) % FRAMES;
                        raster.blend(
                                raster.stamp(look, phase, stamp -> specks(stamp, look, (double) phase / FRAMES)), x, y);
                    }
                });
            }
        }
    }

    /** Streaks that fall, or small bodies that mill about. {@code time} loops at 1. */
    private static Stamp specks(Stamp stamp, MapEffect.LastingArea.Look look, double time) {
        for (int i = 0; i < (look == MapEffect.LastingArea.Look.VERMIN ? 11 : 4); i++) {
            double x = 0.12 + 0.76 * Noise.at(i, 61);
            double turn = 2 * Math.PI * (time + Noise.at(i, 63));
            if (look == MapEffect.LastingArea.Look.VERMIN) {
                double y = 0.12 + 0.76 * Noise.at(i, 62) + 0.05 * Math.sin(turn);
                stamp.box(
                        x - 0.08 + 0.05 * Math.cos(turn),
                        y - 0.04,
                        x + 0.08 + 0.05 * Math.cos(turn),
                        y + 0.04,
                        0.04,
                        0x17120F);
            } else {
                double y = (Noise.at(i, 62) + time) % 1 * 0.8;
                stamp.soft(
                        x,
                        y,
                        x + (look == MapEffect.LastingArea.Look.RAIN ? 0.025 : 0.06),
                        y + (look == MapEffect.LastingArea.Look.RAIN ? 0.22 : 0.07),
                        0.012,
                        0,
                        Argb.of(0xE8F4FF, 0.75));
            }
        }
        return stamp;
    }
}
