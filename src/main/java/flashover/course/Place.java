package flashover.course;

import flashover.grid.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a chase is run. */
public enum Place {
    DUNGEON("Dungeon", "dungeon"),
    CAVES("Caves", "dungeon"),
    CANYON("Canyon", "wilds"),
    STREETS("Streets", "streets");

    /** {@code width} is the main way's, in squares. Heights are in feet, and with no {@code ceiling} it is out of doors. */
    record Style(
            String mainWay,
            String sideRoom,
            int width,
            boolean natural,
            @Nullable Integer ceiling,
            int highGround,
            Terrain paving,
            List<Terrain> obstacles) {}

    private final String label;
    private final String complications;

    Place(String label, String complications) {
        this.label = label;
        this.complications = complications;
    }

    public String label() {
        return label;
    }

    /** Which of the tables of complications suits it. */
    public String complications() {
        return complications;
    }

    public boolean outdoors() {
        return style().ceiling() == null;
    }

    Style style() {
        return switch (this) {
            case DUNGEON ->
                new Style(
                        "Passage",
                        "Chamber",
                        3,
                        false,
                        20,
                        10,
                        Terrain.CLEAR,
                        List.of(Terrain.DIFFICULT, Terrain.CRATES, Terrain.BARRELS));
            case CAVES -> new Style("Caves", "Grotto", 3, true, 30, 15, Terrain.EARTH, List.of(Terrain.DIFFICULT));
            case CANYON ->
                new Style(
                        "Canyon", "Gully", 4, true, null, 20, Terrain.EARTH, List.of(Terrain.DIFFICULT, Terrain.BUSH));
            case STREETS ->
                new Style(
                        "Streets",
                        "Yard",
                        3,
                        false,
                        null,
                        10,
                        Terrain.ROAD,
                        List.of(Terrain.CRATES, Terrain.BARRELS, Terrain.DIFFICULT));
        };
    }
}
