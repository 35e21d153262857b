package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Light;
import flashover.grid.RoomLabel;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How well each square of a scene is lit. */
public final class Lighting {
    public enum Level {
        BRIGHT,
        DIM,
        DARK
    }

    private record Lit(Area bright, Area any) {}

    /** Most commands change no light, and most others only one. Threads that race here only repeat the work. */
    private static volatile @Nullable Lighting latest;

    private final Board board;
    private final TimeOfDay time;
    private final Area darkRooms;
    private final Area darkness;
    private final Area magicalDarkness;
    private final Map<LightSource, Lit> lit = new LinkedHashMap<>();
    private final Area dim;
    private final Area dark;

    private Lighting(Rules rules, Encounter encounter, @Nullable Lighting before) {
        board = encounter.board();
        time = encounter.settings().timeOfDay();
        darkRooms = darkRooms(board);
        darkness = encounter.obscured(Obscurement.DARKNESS);
        magicalDarkness = encounter.obscured(Obscurement.MAGICAL_DARKNESS);
        Area unlit = time == TimeOfDay.NIGHT ? board.all() : darkRooms.plus(darkness);
        Area notBright = time == TimeOfDay.DAY ? unlit : board.all();
        Map<LightSource, Lit> known =
                before != null && before.board.sameWalls(board) && before.magicalDarkness.equals(magicalDarkness)
                        ? before.lit
                        : Map.of();
        Area.Builder bright = new Area.Builder();
        Area.Builder any = new Area.Builder();
        for (LightSource source : notBright.isEmpty() ? List.<LightSource>of() : sources(rules, encounter)) {
            Lit reached = known.containsKey(source) ? known.get(source) : cast(source);
            lit.put(source, reached);
            Area blotted = source.kind() == LightSource.Kind.CONJURED_OR_CARRIED ? Area.NONE : darkness;
            bright.add(reached.bright.minus(blotted));
            any.add(reached.any.minus(blotted));
        }
        dark = unlit.minus(any.build()).plus(magicalDarkness);
        dim = notBright.minus(bright.build()).minus(dark);
    }

    public static Lighting of(Rules rules, Encounter encounter) {
        Lighting lighting = new Lighting(rules, encounter, latest);
        latest = lighting;
        return lighting;
    }

    public static Area darkRooms(Board board) {
        return board.labels().stream().noneMatch(RoomLabel::dark)
                ? Area.NONE
                : Area.union(board.rooms().all(), room -> room.label().dark() ? room.area() : Area.NONE);
    }

    public Area dim() {
        return dim;
    }

    public Area dark() {
        return dark;
    }

    public Level at(Square square) {
        return dark.contains(square) ? Level.DARK : dim.contains(square) ? Level.DIM : Level.BRIGHT;
    }

    /** The lights that count. In broad daylight, with nowhere dark, none does. */
    public List<LightSource> sources() {
        return List.copyOf(lit.keySet());
    }

    private List<LightSource> sources(Rules rules, Encounter encounter) {
        List<LightSource> sources = LightSource.of(rules, encounter);
        if (time != TimeOfDay.DAY || darkRooms.isEmpty()) {
            return sources;
        }
        Area openings = darkRooms
                .grown()
                .within(board.open())
                .minus(darkRooms)
                .minus(darkness)
                .filter(square -> Direction.STRAIGHT.stream()
                        .anyMatch(side -> darkRooms.contains(square.step(side))
                                && board.barrier(square.x(), square.y(), side).transparent()));
        return Lists.plus(
                sources,
                new LightSource(
                        LightSource.Kind.DAYLIGHT, openings, rules.light().daylight()));
    }

    /** A body of fire shines from its edge, so a large one costs no more than its outline. */
    private Lit cast(LightSource source) {
        Light light = source.light();
        Area.Builder bright = new Area.Builder();
        Area.Builder any = new Area.Builder();
        any.add(source.squares());
        bright.add(light.bright() > 0 ? source.squares() : Area.NONE);
        for (Square square : source.squares().border()) {
            any.add(Sight.roundField(board, square, light.reach(), magicalDarkness));
            if (light.bright() > 0) {
                bright.add(Sight.roundField(board, square, light.bright() / Square.FEET, magicalDarkness));
            }
        }
        return new Lit(bright.build(), any.build());
    }
}
