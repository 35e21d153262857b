package flashover.encounter;

import static java.util.Comparator.comparing;

import flashover.common.Bounds;
import flashover.grid.Area;
import flashover.grid.AreaList;
import flashover.grid.Board;
import flashover.rules.Sheet;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Rooms that are engulfed and collapse together. Its clocks count rounds of burning: {@code burned} so far, and the counts
 * at which it is engulfed and collapses. {@code size} is the id of the row that they are rolled from. One that is
 * {@code fixed} keeps its rooms when the map changes; any other is worked out from the map again.
 */
@RecordBuilder
public record Structure(
        Area squares,
        boolean fixed,
        @Nullable String name,
        @Nullable String size,
        Stage stage,
        int burned,
        @Nullable Integer engulfAt,
        @Nullable Integer collapseAt,
        @Nullable Wetting wetting)
        implements StructureBuilder.With, AreaList.Member {
    /** From the least far gone to the furthest. */
    public static final Comparator<Structure> BY_PROGRESS =
            comparing(Structure::stage).thenComparing(Structure::burned).thenComparing(Structure::timed);

    public enum Stage {
        STANDING,
        ENGULFED,
        COLLAPSED
    }

    /** The gallons thrown on its wall since it was last soaked, and the round in which it is dry again. */
    public record Wetting(int gallons, int untilRound) {}

    public Structure {
        name = name == null || name.isBlank() ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
    }

    /** One that nothing has happened to. */
    public static Structure of(Area squares) {
        return new Structure(squares, false, null, null, Stage.STANDING, 0, null, null, null);
    }

    /** The GM's name for it, or else one from its first square. */
    public String title() {
        return name != null ? name : "The building at " + squares.first();
    }

    /** A collapsed structure counts as engulfed. */
    public boolean engulfed() {
        return stage != Stage.STANDING;
    }

    public boolean collapsed() {
        return stage == Stage.COLLAPSED;
    }

    /** Whether its clocks have been rolled or set, even if only to stop them. */
    public boolean timed() {
        return size != null || engulfAt != null || collapseAt != null;
    }

    public Structure timed(@Nullable String rolledAs, @Nullable Integer engulf, @Nullable Integer collapse) {
        return withSize(rolledAs).withEngulfAt(engulf).withCollapseAt(collapse);
    }

    /** Once it has burned, losing its stairs or a room doesn't make two structures of it. */
    public Structure burnedFor(int moreRounds) {
        return moreRounds == 0 ? this : withBurned(burned + moreRounds).withFixed(true);
    }

    public @Nullable Integer roundsToEngulf() {
        return engulfAt == null ? null : engulfAt - burned;
    }

    public @Nullable Integer roundsToCollapse() {
        return collapseAt == null ? null : collapseAt - burned;
    }

    /** What falls when it collapses: its indoor rooms that burn. */
    public Area floor(Board board) {
        return squares.within(board.rooms().burningIndoors());
    }

    public int wetUntil() {
        return wetting == null ? 0 : wetting.untilRound();
    }

    public int gallons() {
        return wetting == null ? 0 : wetting.gallons();
    }

    /** With so many rounds taken off both clocks. */
    public Structure hastened(int rounds) {
        return timed(
                size, engulfAt == null ? null : engulfAt - rounds, collapseAt == null ? null : collapseAt - rounds);
    }
}
