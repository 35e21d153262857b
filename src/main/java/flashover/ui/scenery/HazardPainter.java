package flashover.ui.scenery;

import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The outrun hazards in a picture. Each look differs in texture as well as colour, and a move is shown advancing. */
final class HazardPainter {
    private static final int ADVANCE_FRAMES = 6;
    private static final int BUBBLE_FRAMES = 12;

    private static final Map<HazardTraits.Look, CloudPainter> LOOKS = new EnumMap<>(HazardTraits.Look.class);
    private static final CloudPainter PUDDLES = new CloudPainter(
            2.2, 0, 0.2, 0, 0, 0, Argb.of(0x7FD014, 0.1), Argb.of(0x9BE62A, 0.85), Argb.of(0x5FA80E, 0.85));

    private record Layer(CloudPainter cloud, boolean bubbles, List<SquarePatterns> stages) {}

    private List<Layer> layers = List.of();
    private List<SceneryAreas.Flow> shown = List.of();
    private int shownOn;

    private static CloudPainter cloud(HazardTraits.Look look) {
        return switch (look) {
            case ACID ->
                new CloudPainter(
                        5, 0.05, 0.05, Argb.of(0x3E8A08, 0.93), Argb.of(0x7FD014, 0.93), Argb.of(0xD2FF52, 0.95));
            case LAVA ->
                new CloudPainter(
                        4,
                        0.02,
                        0.05,
                        0xFF1C0A07,
                        0xFF2A0E08,
                        0xFF5E1405,
                        0xFFFFC22E,
                        0xFFE8480A,
                        0xFF3A1006,
                        0xFF1C0A07,
                        0xFF2A0E08,
                        0xFFFF7A14);
            case WATER ->
                new CloudPainter(
                        2.6,
                        0.14,
                        0.05,
                        Argb.of(0x0B3C78, 0.9),
                        Argb.of(0x1668B8, 0.88),
                        Argb.of(0x2F8FDB, 0.88),
                        Argb.of(0xF2FAFF, 0.95));
            case BLAST ->
                new CloudPainter(
                        3,
                        0.16,
                        0.2,
                        Argb.of(0xC21E04, 0.8),
                        Argb.of(0xFF7A10, 0.9),
                        Argb.of(0xFFD23C, 0.94),
                        Argb.of(0xFFFFF0, 0.97));
            case LIGHTNING -> new CloudPainter(4.5, 0.9, 0.12, bolts());
            case MADNESS -> new CloudPainter(6, 0.03, 0.22, rings());
            case POISON ->
                new CloudPainter(6, 0.02, 0.3, Argb.of(0x1C4A3A, 0.6), Argb.of(0x4E8F6A, 0.7), Argb.of(0xB5C98A, 0.82));
            case ROCKFALL -> new CloudPainter(1.6, 0, 0.1, 0xE6292522, 0xE6665E55, 0xE6A89E90);
            case BOULDER -> new CloudPainter(2, 0, 0.05, 0xFF4A4640, 0xFF7D776D, 0xFFA8A194);
            case STAMPEDE -> new CloudPainter(1.8, 0.3, 0.15, 0xF02E1C0E, 0xE66E4A28, 0xCCC9A877);
            case SNOW -> new CloudPainter(3, 0.12, 0.15, 0xF0A9C0D6, 0xF5E2ECF5, 0xFFFFFFFF);
            case FLOOD -> new CloudPainter(5, 0.02, 0.05, 0xB30C4658, 0xA6187084, 0xA65FB4C0);
        };
    }

    /** Thin white filaments through a dark blue glow. */
    private static int[] bolts() {
        int[] stops = new int[21];
        Arrays.setAll(
                stops,
                i -> i == 10 || i == 4
                        ? 0xFFFFFFFF
                        : Math.abs(i - 10) == 1 ? Argb.of(0x58B8FF, 0.85) : Argb.of(0x141C6E, 0.68));
        return stops;
    }

    /** Bands, like the contours of a map. */
    private static int[] rings() {
        int[] stops = new int[11];
        Arrays.setAll(stops, i -> i % 2 == 0 ? Argb.of(0x4A1478, 0.66) : Argb.of(0xE070F0, 0.72));
        return stops;
    }

    void show(SceneryAreas landscape, View view, boolean animated) {
        Board board = landscape.board();
        List<Layer> next = new ArrayList<>();
        for (SceneryAreas.Flow flow : landscape.flows()) {
            HazardTraits.Look look = flow.look();
            boolean puddles = flow.puddles();
            Area before = flow.area().minus(flow.fresh());
            boolean moved = animated
                    && !before.isEmpty()
                    && !flow.fresh().isEmpty()
                    && shown.stream()
                            .anyMatch(was -> was.look() == look && was.area().equals(before));
            List<Area> stages = moved ? advance(board, flow) : List.of(flow.area());
            next.add(new Layer(
                    puddles ? PUDDLES : LOOKS.computeIfAbsent(look, HazardPainter::cloud),
                    look == HazardTraits.Look.ACID && !puddles,
                    stages.stream()
                            .map(area -> new SquarePatterns(board, view, area))
                            .toList()));
        }
        layers = next;
        shown = landscape.flows();
        shownOn = -1;
    }

    boolean moves() {
        return layers.stream()
                .anyMatch(
                        layer -> !layer.stages().get(layer.stages().size() - 1).isEmpty());
    }

    void paint(Raster raster, int frame) {
        shownOn = shownOn < 0 ? frame : shownOn;
        for (Layer layer : layers) {
            SquarePatterns outline = layer.stages().get(Math.min(layer.stages().size() - 1, Math.abs(frame - shownOn)));
            layer.cloud().paint(raster, outline, frame);
            if (layer.bubbles()) {
                outline.forEach((x, y, pattern) -> {
                    if (SquarePatterns.inside(pattern)) {
                        raster.blend(
                                bubbles(
                                        raster,
                                        (int) (Noise.at(x, y) * 3),
                                        (frame + (int) (Noise.at(y, x) * BUBBLE_FRAMES)) % BUBBLE_FRAMES),
                                x,
                                y);
                    }
                });
            }
        }
    }

    private static int[] bubbles(Raster raster, int variant, int phase) {
        return raster.stamp(HazardPainter.class, variant * BUBBLE_FRAMES + phase, stamp -> {
            for (int i = 0; i < 3; i++) {
                double x = 0.2 + 0.6 * Noise.at(i, variant);
                double y = 0.2 + 0.6 * Noise.at(variant + 9, i);
                double radius = 0.04 + 0.13 * ((phase + 4 * i) % BUBBLE_FRAMES) / BUBBLE_FRAMES;
                stamp.shade((u, v) -> Argb.of(0xF1FFB0, 1 - Math.abs(Math.hypot(u - x, v - y) - radius) * 28));
            }
            return stamp;
        });
    }

    /** What it covers at a few moments of its latest move, spreading out from where it was. */
    private static List<Area> advance(Board board, SceneryAreas.Flow flow) {
        Area fresh = flow.fresh();
        Area.Builder reached = new Area.Builder();
        reached.add(flow.area().minus(fresh));
        List<List<Square>> rings = new ArrayList<>();
        for (List<Square> ring = reached.build().border().squares(); !ring.isEmpty(); rings.add(ring)) {
            List<Square> from = ring;
            ring = new ArrayList<>();
            for (Square square : from) {
                for (Direction side : Direction.STRAIGHT) {
                    Square next = square.step(side);
                    if (fresh.contains(next) && !reached.contains(next.x(), next.y()) && board.passes(square, side)) {
                        reached.add(next);
                        ring.add(next);
                    }
                }
            }
        }
        return IntStream.rangeClosed(1, ADVANCE_FRAMES)
                .mapToObj(stage -> stage == ADVANCE_FRAMES
                        ? flow.area()
                        : flow.area()
                                .minus(fresh)
                                .plus(Area.union(rings.subList(0, rings.size() * stage / ADVANCE_FRAMES), Area::of)))
                .toList();
    }
}
