package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Origins;
import flashover.building.Spread;
import flashover.encounter.Blaze;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Interruption;
import flashover.encounter.Smoke;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.Bounds;
import flashover.rules.Burning;
import flashover.rules.Names;
import flashover.rules.Pace;
import flashover.rules.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GM's hand on the fire and the smoke. */
public sealed interface FireCommand extends Command {
    /** One origin, with {@code at} as its top left. */
    record Ignite(Square at, @Nullable Size size) implements FireCommand {
        @Override
        public void apply(Step step) {
            String wanted = Names.id(requireNonNullElse(size, Size.MEDIUM));
            Burning.Origin origin =
                    step.lookUp(rules -> Names.pick(wanted, "size of fire", rules.origins(), it -> Names.id(it.id())));
            Origins.ignite(step, at, origin);
        }
    }

    /**
     * Random origins in the rooms that hold these squares, or in those that the pace says. {@code count} overrides the
     * number for each room. Done {@code afresh}, it first takes away the fire and smoke that were there, and the time that they had.
     */
    record SetAlight(List<Square> rooms, @Nullable Integer count, boolean afresh) implements FireCommand {
        public SetAlight {
            Bounds.check("count", count, 1, 1000);
            rooms = List.copyOf(rooms);
        }

        @Override
        public void apply(Step step) {
            Pace pace = step.encounter().settings().pace();
            List<Room> chosen = rooms.isEmpty()
                    ? Origins.rooms(step.board(), pace, step.luck("rooms"))
                    : rooms.stream().map(step::room).distinct().toList();
            if (afresh) {
                clearAll(step);
                step.set(step.building().withBurned(0).withDoors(step.building().jams(), List.of()));
            }
            int characters = step.encounter().party().size();
            Integer each = count != null ? count : pace.origins();
            Origins.scatter(step, chosen, room -> each != null ? each : Origins.count(step.rules(), room, characters));
        }
    }

    record SwapFire(Square from, Square to) implements FireCommand {
        @Override
        public void apply(Step step) {
            Spread.swap(step, from, to);
        }
    }

    /** Takes fire off the map as if it had never been there: these squares, or all of it and its smoke. */
    record ClearFire(Area squares) implements FireCommand {
        @Override
        public void apply(Step step) {
            Area burning = step.blaze().burning();
            if (squares.isEmpty() ? burning.isEmpty() && step.smoke().all().isEmpty() : !squares.overlaps(burning)) {
                throw new Interruption.Refusal("Nothing is burning there.");
            }
            if (squares.isEmpty()) {
                clearAll(step);
            } else {
                step.set(step.blaze().without(squares));
            }
            if (!step.blaze().alight()) {
                step.log(Entry.of(Happening.FIRE_OUT));
            }
        }
    }

    record Engulf() implements FireCommand {
        @Override
        public void apply(Step step) {
            Spread.engulf(step);
        }
    }

    /** Wind through the room that holds this square.  */
    record Wind(Square at) implements FireCommand {
        @Override
        public void apply(Step step) {
            Winds.blow(step, List.of(step.room(at)));
        }
    }

    /** A building that has fallen stays fallen. */
    private static void clearAll(Step step) {
        step.set(step.blaze().collapsed() ? Blaze.NONE.withStage(Blaze.Stage.COLLAPSED) : Blaze.NONE);
        step.set(Smoke.NONE);
    }
}
