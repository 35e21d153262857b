package flashover.play;

import static java.util.Comparator.comparingInt;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Interruption;
import flashover.encounter.SceneChanges;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Changes the map under whatever is on it. */
final class MapEditing {
    private MapEditing() {}

    /** A room keeps its name when the square that carried it is filled in, or goes to another room. */
    static void apply(Step step, Consumer<BoardBuilder> change) {
        Board before = step.board();
        BoardBuilder draft = before.edit();
        Board drawn = drawing(() -> {
            change.accept(draft);
            return draft.build();
        });
        draft.withoutLabels(drawn.all());
        for (RoomLabel label : drawn.labels()) {
            Room was = before.rooms().at(label.at());
            Area successor = was == null || !was.label().equals(label) ? Area.of(label.at()) : largestPart(drawn, was);
            if (!successor.isEmpty()) {
                draft.label(successor.contains(label.at()) ? label : label.withAt(successor.first()));
            }
        }
        inheritLabels(before, draft);
        if (drawn.equals(before)) {
            throw new Interruption.Refusal("That would leave the map as it is.");
        }
        adopt(step, draft.build());
    }

    /** A part that is walled off from a room is still on the same storey, under the same ceiling, and of the same stuff. */
    private static void inheritLabels(Board before, BoardBuilder draft) {
        Board named = draft.build();
        for (Room room : named.rooms().all()) {
            Room was = before.rooms().at(room.area().first());
            if (was != null
                    && was.indoors() == room.indoors()
                    && !named.labels().contains(room.label())
                    && before.labels().contains(was.label())
                    && room.area().minus(was.area()).isEmpty()) {
                RoomLabel old = was.label();
                draft.label(old.withAt(room.area().first()).withName(null));
            }
        }
    }

    /** New squares are outdoors, unless the map has no outdoors at all. */
    static void resize(Step step, int west, int north, int east, int south) {
        Board before = step.board();
        resize(
                step,
                west,
                north,
                east,
                south,
                before.rooms().all().stream().allMatch(Room::indoors) ? Ground.SOLID : Ground.OUTDOORS);
    }

    static void resize(Step step, int west, int north, int east, int south, Ground fill) {
        Board before = step.board();
        Board board = drawing(() -> before.resized(west, north, east, south, fill));
        for (Creature creature : step.encounter().creatures()) {
            if (!board.contains(creature.at().plus(west, north))) {
                throw new Interruption.Refusal("That would cut " + Names.isolated(creature.name())
                        + " off the map. Move or remove them first.");
            }
        }
        UnaryOperator<Area> shift = area -> area.shifted(west, north);
        step.set(step.fire().mapped(shift));
        step.set(step.smoke().mapped(shift));
        step.set(step.encounter()
                .with(step.encounter().fog().mapped(area -> shift.apply(area).filter(board::contains))));
        step.set(SceneChanges.mappingHazards(step.encounter(), shift));
        step.set(step.building().shifted(west, north));
        step.set(step.encounter()
                .with(Lists.changed(
                        step.encounter().creatures(),
                        it -> true,
                        it -> it.withAt(it.at().plus(west, north)))));
        step.set(step.encounter()
                .withEscaped(Lists.changed(
                        step.encounter().escaped(),
                        it -> true,
                        it -> it.withAt(new Square(
                                Math.max(0, it.at().x() + west),
                                Math.max(0, it.at().y() + north))))));
        adopt(step, board);
    }

    private static Board drawing(Supplier<Board> drawing) {
        try {
            return drawing.get();
        } catch (IllegalArgumentException offTheMap) {
            throw new Interruption.Refusal("That can't be drawn: " + offTheMap.getMessage() + ".");
        }
    }

    private static Area largestPart(Board board, Room old) {
        return board.rooms().holding(old.area()).stream()
                .filter(room -> room.indoors() == old.indoors() || room.area().equals(old.area()))
                .map(room -> room.area().within(old.area()))
                .max(comparingInt(Area::size))
                .orElse(Area.NONE);
    }

    /** Walled-in tokens step aside. */
    private static void adopt(Step step, Board board) {
        step.set(SceneChanges.onChangedMap(step.encounter(), board));
        for (Creature creature : step.encounter().creatures()) {
            if (!creature.footprint().squeezed().fits(board, creature.at())) {
                Square place = TokenPlacement.near(step, creature.span(), creature.at(), 1, Area.NONE)
                        .get(0);
                step.change(creature.id(), it -> it.withAt(place));
            }
        }
    }
}
