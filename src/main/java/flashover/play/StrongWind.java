package flashover.play;

import flashover.building.SmokeSpread;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Room;
import flashover.outrun.MistClearing;
import java.util.List;

/** Strong wind, whatever raised it. Its one roll is the rounds that smoke stays away, and the minutes that a mist takes to clear. */
final class StrongWind {
    private StrongWind() {}

    static void blow(Step step, List<Room> rooms) {
        MistClearing.blow(
                step,
                Area.union(rooms, Room::area),
                SmokeSpread.blow(step, rooms).amount() * Turn.ROUNDS_A_MINUTE);
    }

    /** For a gust that is part of something else: with no smoke in the game and no mist there, nothing is rolled. */
    static void blowIfAnythingToClear(Step step, List<Room> rooms) {
        if (step.on(Settings.Part.SMOKE) || step.encounter().mist().overlaps(Area.union(rooms, Room::area))) {
            blow(step, rooms);
        }
    }
}
