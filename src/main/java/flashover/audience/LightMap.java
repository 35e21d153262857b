package flashover.audience;

import flashover.effect.LightSource;
import flashover.effect.Lighting;
import flashover.encounter.Encounter;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Lamp;
import flashover.grid.Terrain;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import java.util.List;

/**
 * The light on a map as it looks. {@code grey} is where the party sees by darkvision, or nearly so, and {@code lamps} are the squares of the
 * fixed lights.
 */
public record LightMap(TimeOfDay time, Glow glow, Area darkRooms, Area grey, Area lamps) {
    public static final LightMap PLAIN_DAY = new LightMap(TimeOfDay.DAY, Glow.NONE, Area.NONE, Area.NONE, Area.NONE);

    /** All of it, as the GM sees it. */
    public static LightMap of(Rules rules, Encounter encounter) {
        Board board = encounter.board();
        Lighting lighting = Lighting.of(rules, encounter);
        List<LightSource> sources =
                lighting.sources().isEmpty() ? LightSource.of(rules, encounter) : lighting.sources();
        TimeOfDay time = encounter.settings().timeOfDay();
        Area darkRooms = Lighting.darkRooms(board);
        Glow glow = GlowSum.of(
                board,
                sources,
                time == TimeOfDay.DAY ? darkRooms : board.all(),
                encounter.surroundings().obscured(Obscurement.MAGICAL_DARKNESS));
        Area darkened = encounter.surroundings().obscured(Obscurement.DARKNESS).within(lighting.dark());
        return new LightMap(
                time,
                darkened.isEmpty() ? glow : glow.within(board.all().minus(darkened)),
                darkRooms,
                Area.NONE,
                lamps(encounter));
    }

    /** Those that are not lost in flames or rubble. */
    public static Area lamps(Encounter encounter) {
        Board board = encounter.board();
        return Area.of(board.extras().lamps().stream().map(Lamp::at).toList())
                .minus(board.where(Terrain.RUBBLE::equals))
                .minus(encounter.fire().burning());
    }

    /** Only the light that falls on the squares that the players are {@code shown}, of which the party itself sees those in {@code eyes}. */
    static LightMap seen(Rules rules, Encounter encounter, Area shown, Area eyes) {
        LightMap whole = of(rules, encounter);
        Lighting lighting = Lighting.of(rules, encounter);
        Area dark = lighting.dark().within(shown).within(eyes);
        return new LightMap(
                whole.time,
                whole.glow.within(shown),
                whole.darkRooms.within(shown),
                dark.plus(dark.grown().within(lighting.dim()).within(shown)),

                // A picture has its own lamps painted on it.
                encounter.board().extras().art() == null ? whole.lamps.within(shown) : Area.NONE);
    }

    /** Whether it leaves every colour as it is. */
    public boolean plain() {
        return time == TimeOfDay.DAY && glow.equals(Glow.NONE) && darkRooms.isEmpty() && grey.isEmpty();
    }
}
