package flashover.prep;

import static java.util.Comparator.comparingInt;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.grid.Room;
import flashover.play.Command;
import flashover.play.FireCommand;
import flashover.play.MapCommand;
import flashover.play.Several;
import java.util.ArrayList;
import java.util.List;

/** What sets an imported map alight. */
public final class ImportedMapFire {
    private ImportedMapFire() {}

    /** Origins by the rules. Where nothing burns, the rooms are made to or, with none, the open ground. */
    public static List<Command> of(Encounter map) {
        List<Command> commands = new ArrayList<>();
        int floor = map.board().flammable().minus(map.board().fuel()).size();
        List<Room> indoors = Lists.minus(map.board().rooms().all(), room -> !room.indoors());
        if (floor == 0 && !indoors.isEmpty()) {
            commands.add(new Several(indoors.stream()
                    .<Command>map(it -> MapCommand.LabelRoom.of(it.label().withBurns(true)))
                    .toList()));
        } else if (floor == 0) {
            map.board().rooms().all().stream()
                    .max(comparingInt(room -> room.area().size()))
                    .map(Room::label)
                    .ifPresent(it -> commands.add(MapCommand.LabelRoom.of(it.withBurns(true))));
        }
        return Lists.plus(
                commands, new FireCommand.SetAlight(List.of(), null, !map.turn().playing()));
    }
}
