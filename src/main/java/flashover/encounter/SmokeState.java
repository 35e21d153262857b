package flashover.encounter;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The rooms that smoke has filled, those that wind is keeping clear, the plumes, the {@code trail} that lies downwind outdoors, and this round's visibility in feet. */
@RecordBuilder
public record SmokeState(
        List<Patch> filled,
        List<Patch> blown,
        List<Patch> plumes,
        Area trail,
        @Nullable Integer visibility) implements SmokeStateBuilder.With {
    public static final SmokeState NONE = new SmokeState(List.of(), List.of(), List.of(), Area.NONE, null);

    /** Squares that stay as they are until a round starts. */
    public record Patch(Area area, int untilRound) {}

    public SmokeState {
        filled = Lists.minus(filled, patch -> patch.area().isEmpty());
        blown = Lists.minus(blown, patch -> patch.area().isEmpty());
        plumes = Lists.minus(plumes, patch -> patch.area().isEmpty());
    }

    /** The smoky squares, leaving out what is only plume. */
    public Area rooms() {
        return squares(filled).plus(trail).minus(squares(blown));
    }

    public Area plume() {
        return squares(plumes);
    }

    /** Every square that counts as smoke. */
    public Area all() {
        return rooms().plus(plume());
    }

    /** Where there are fumes. A trail in the open air is too thin for them. */
    public Area choking() {
        return rooms().minus(trail).plus(plume());
    }

    /** The part of it that lies in these squares, which is quicker to ask about than the whole. */
    public SmokeState within(Area area) {
        UnaryOperator<List<Patch>> cut = patches -> patches.stream()
                .map(it -> new Patch(area.within(it.area()), it.untilRound()))
                .toList();
        return new SmokeState(cut.apply(filled), cut.apply(blown), cut.apply(plumes), area.within(trail), visibility);
    }

    /** Outdoors never fills. */
    public SmokeState filling(List<Room> rooms, int untilRound) {
        Area indoors = Area.union(rooms, room -> room.indoors() ? room.area() : Area.NONE);
        return fills(indoors, untilRound)
                ? this
                : new SmokeState(extend(filled, new Patch(indoors, untilRound)), blown, plumes, trail, visibility);
    }

    /** Whether one patch already holds all these squares for that long. */
    public boolean fills(Area squares, int untilRound) {
        for (Patch patch : filled) {
            if (patch.untilRound() >= untilRound && squares.minus(patch.area()).isEmpty()) {
                return true;
            }
        }
        return squares.isEmpty();
    }

    public SmokeState rising(Patch plume) {
        return withPlumes(extend(plumes, plume));
    }

    public SmokeState blownFrom(Patch patch) {
        return withBlown(extend(blown, patch)).withPlumes(mapped(plumes, plume -> plume.minus(patch.area())));
    }

    /** On a changed map: smoke and wind keep to whole rooms, and nothing is left in solid ground. */
    public SmokeState fittedTo(Board board) {
        SmokeState fitted = NONE.withVisibility(visibility);
        for (Patch patch : blown) {
            fitted = fitted.blownFrom(
                    new Patch(Area.union(board.rooms().holding(patch.area()), Room::area), patch.untilRound()));
        }
        for (Patch patch : filled) {
            fitted = fitted.filling(board.rooms().holding(patch.area()), patch.untilRound());
        }
        for (Patch patch : plumes) {
            fitted = fitted.rising(new Patch(patch.area().filter(square -> !board.solid(square)), patch.untilRound()));
        }
        return fitted;
    }

    public SmokeState inRound(int round) {
        Predicate<Patch> over = patch -> patch.untilRound() <= round;
        return new SmokeState(
                Lists.minus(filled, over), Lists.minus(blown, over), Lists.minus(plumes, over), trail, visibility);
    }

    /** The round that ends a square's place in these patches, or 0 if it has none. */
    public static int until(List<Patch> patches, Square square) {
        return patches.stream()
                .filter(patch -> patch.area().contains(square))
                .mapToInt(Patch::untilRound)
                .max()
                .orElse(0);
    }

    public SmokeState mapped(UnaryOperator<Area> change) {
        return new SmokeState(
                mapped(filled, change), mapped(blown, change), mapped(plumes, change), change.apply(trail), visibility);
    }

    private static Area squares(List<Patch> patches) {
        Area squares = Area.NONE;
        for (Patch patch : patches) {
            squares = squares.plus(patch.area());
        }
        return squares;
    }

    private static List<Patch> mapped(List<Patch> patches, UnaryOperator<Area> change) {
        return patches.stream()
                .map(patch -> new Patch(change.apply(patch.area()), patch.untilRound()))
                .toList();
    }

    /** Keeps one patch for each round, and each square only in the patch that lasts longest. */
    private static List<Patch> extend(List<Patch> patches, Patch added) {
        NavigableMap<Integer, Area> byRound = new TreeMap<>();
        Lists.plus(patches, added).forEach(patch -> byRound.merge(patch.untilRound(), patch.area(), Area::plus));
        List<Patch> merged = new ArrayList<>();
        Area later = Area.NONE;
        for (Map.Entry<Integer, Area> patch : byRound.descendingMap().entrySet()) {
            merged.add(new Patch(patch.getValue().minus(later), patch.getKey()));
            later = later.plus(patch.getValue());
        }
        return merged;
    }
}
