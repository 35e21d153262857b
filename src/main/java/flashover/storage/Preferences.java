package flashover.storage;

import static flashover.common.Numbers.clamp;
import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Settings;
import flashover.rules.Edition;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** How the GM likes the window, whatever the encounter, and the {@code edition}, {@code dice} and {@code party} that new encounters take. */
@RecordBuilder
public record Preferences(
        boolean light,
        int textSize,
        boolean still,
        boolean wheelZooms,
        @Nullable Frame window,
        @Nullable Tv tv,
        @Nullable Edition edition,
        Settings.@Nullable DiceMode dice,
        @Nullable String party)
        implements PreferencesBuilder.With {
    public static final int SMALLEST_TEXT = 11;
    public static final int LARGEST_TEXT = 20;
    public static final Preferences DEFAULT = new Preferences(false, 13, false, false, null, null, null, null, null);

    public record Frame(int x, int y, int width, int height, boolean maximized) {}

    /** How the players' screen frames the map, and the diagonal of the TV that it is on. */
    public record Tv(Shows shows, double inches) {
        public static final Tv USUAL = new Tv(Shows.ACTION, 43);

        public enum Shows {
            ACTION,
            FIT,
            FOLLOW,
            INCHES
        }

        public Tv {
            inches = clamp(inches, 1, 1000);
        }
    }

    public Preferences {
        textSize = clamp(textSize, SMALLEST_TEXT, LARGEST_TEXT);
        party = party != null && Settings.isPartyId(party) ? party : null;
    }

    /** What a new encounter starts with, however it is made. */
    public Settings newSettings() {
        return Settings.FOR_THE_TABLE
                .withEdition(edition)
                .withDice(requireNonNullElse(dice, Settings.FOR_THE_TABLE.dice()));
    }
}
