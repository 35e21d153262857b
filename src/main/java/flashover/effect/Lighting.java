package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How well each square of a scene is lit. */
public final class Lighting {
    public enum Level {
        BRIGHT,
        DIM,
        DARK
    }

    /** Most commands change no light, and most others only one. Threads that race here only repeat the work. */
    private static volatile @Nullable Lighting latest;

    private final Board board;
    private final TimeOfDay time;
    private final Area darkRooms;
    private final Area darkness;
    private final LightFields fields;
    private final Area dim;
    private final Area dark;

    private Lighting(Rules rules, Encounter encounter, @Nullable Lighting before) {
        board = encounter.board();
        time = encounter.settings().timeOfDay();
        darkRooms = darkRooms(board);
        darkness = encounter.surroundings().obscured(Obscurement.DARKNESS);
        Area magicalDarkness = encounter.surroundings().obscured(Obscurement.MAGICAL_DARKNESS);
        Area unlit = time == TimeOfDay.NIGHT ? board.all() : darkRooms.plus(darkness);
        Area notBright = time == TimeOfDay.DAY ? unlit : board.all();
        fields = new LightFields(
                board,
                magicalDarkness,
                notBright.isEmpty() ? List.of() : sources(rules, encounter),
                before == null ? null : before.fields);
        Area.Builder bright = new Area.Builder();
        Area.Builder any = new Area.Builder();
        fields.bySource().forEach((source, lit) -> {
            Area darkened = source.kind() == LightSource.Kind.CONJURED_OR_CARRIED ? Area.NONE : darkness;
            bright.add(lit.bright().minus(darkened));
            any.add(lit.any().minus(darkened));
        });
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
        return List.copyOf(fields.bySource().keySet());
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
}
