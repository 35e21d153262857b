package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.Edition;
import flashover.rules.Pace;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the GM has chosen to run this encounter. With no {@code partyLevel} the party's mean is used, and with no
 * {@code danger} the tier for that level. With {@code sharedRows}, enemies on one count take one turn together. With {@code sunlight}, the outdoors is in the sun by day. With no {@code time} it is day.
 * {@code party} is the id of the kept party that it is played with, or null for the first. With {@code clocksByThemselves}, a structure's clocks are rolled as it catches. */
@RecordBuilder
public record Settings(
        @Nullable Integer partyLevel,
        @Nullable String danger,
        List<Part> off,
        DiceMode dice,
        boolean alternateDiagonals,
        boolean sharedRows,
        Pace pace,
        @Nullable Edition edition,
        boolean sunlight,
        @Nullable TimeOfDay time,
        @Nullable String party,
        @Nullable Chase chase,
        boolean clocksByThemselves,
        @Nullable Wind wind)
        implements SettingsBuilder.With {
    public static final Settings FOR_THE_TABLE = new Settings(
            null,
            null,
            List.of(),
            DiceMode.PLAYERS,
            false,
            true,
            Pace.PUBLISHED,
            null,
            false,
            null,
            null,
            null,
            true,
            null);
    public static final Settings FOR_SCRIPTS = new Settings(
            null,
            null,
            List.of(),
            DiceMode.APP,
            false,
            false,
            Pace.PUBLISHED,
            null,
            false,
            null,
            null,
            null,
            false,
            null);

    /** A part of the rules that can be switched off. */
    public enum Part {
        SPREAD,
        SMOKE,
        FUMES,
        CLOCKS,
        EVENTS
    }

    /** Where a scene has this, creatures tire of dashing, and meet the {@code complications} of the table with that id, if one is given. */
    public record Chase(@Nullable String complications) {
        public Chase {
            complications = complications == null ? null : Names.id(complications);
        }
    }

    /** Who rolls. With {@code FIGHT} the app keeps only the bookkeeping dice, such as the fire's spread. */
    public enum DiceMode {
        APP("The app rolls all"),
        PLAYERS("Players roll their d20s"),
        FIGHT("The fight's dice are typed"),
        TYPED("Every die is typed");

        private final String label;

        DiceMode(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** An id is also a folder's name, and a save may come from anyone. */
    public static boolean isPartyId(String text) {
        return text.matches("[0-9a-f]{8}");
    }

    public Settings {
        if (party != null && !isPartyId(party)) {
            throw new IllegalArgumentException("party must be eight hexadecimal digits");
        }
        Bounds.check("partyLevel", partyLevel, 1, 30);
        off = off.stream().distinct().sorted().toList();
    }

    public TimeOfDay timeOfDay() {
        return requireNonNullElse(time, TimeOfDay.DAY);
    }

    public Edition playsBy() {
        return requireNonNullElse(edition, Edition.E2014);
    }

    public boolean on(Part part) {
        return !off.contains(part) && (part != Part.FUMES || on(Part.SMOKE));
    }

    public Settings switched(Part part, boolean on) {
        List<Part> parts = on ? Lists.minus(off, part::equals) : Lists.plus(off, part);
        return withOff(parts);
    }
}
