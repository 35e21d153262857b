package flashover.effect;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.encounter.SceneChanges;
import flashover.encounter.Step;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Room;
import flashover.grid.RoomLabel;

/** Solid walls that a spell puts on the map for as long as its zone lasts. */
final class ZoneWalls {
    private ZoneWalls() {}

    /** A wall parts a room in two, and both parts keep what the GM has said of it. A creature that it cuts through steps to one side. */
    static void raise(Step step, Zone zone) {
        if (Zones.current(step, zone) == null) {
            return;
        }
        Board before = step.board();
        Board walled = standing(step, before);
        BoardBuilder labelled = walled.edit();
        for (Room part : walled.rooms().holding(zone.squares().grown())) {
            RoomLabel label =
                    requireNonNull(before.rooms().at(part.area().first())).label();
            if (before.labels().contains(label) && !part.area().contains(label.at())) {
                labelled.label(label.withAt(part.area().first()));
            }
        }
        step.set(SceneChanges.onChangedMap(step.encounter(), labelled.build()));
        for (Creature creature : step.encounter().creatures()) {
            if (!creature.squares(before).equals(creature.squares(walled))
                    || !creature.footprint().squeezed().fits(walled, creature.at())) {
                ForcedMovement.stepClear(step, creature, zone.squares());
            }
        }
    }

    /** For a wall whose zone has just ended. */
    static void lower(Step step, Zone zone) {
        Board open = standing(step, zone.lining(step.board(), before -> before));
        Area copies = Area.union(open.labels(), label -> {
            Room room = open.rooms().at(label.at());
            return room != null
                            && !room.label().at().equals(label.at())
                            && room.label().withAt(label.at()).equals(label)
                    ? Area.of(label.at())
                    : Area.NONE;
        });
        step.set(SceneChanges.onChangedMap(
                step.encounter(), open.edit().withoutLabels(copies).build()));
    }

    /** With the wall of every zone that is in force. Along a wall or a shut door, even a wall of force can't be seen through. */
    private static Board standing(Step step, Board board) {
        Board walled = board;
        for (Zone zone : step.encounter().zones()) {
            Barrier wall = zone.effect().wall();
            walled = wall == null ? walled : zone.lining(walled, before -> before.transparent() ? wall : Barrier.WALL);
        }
        return walled;
    }
}
