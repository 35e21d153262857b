package flashover.play;

import flashover.building.Origins;
import flashover.building.Smokiness;
import flashover.building.Spread;
import flashover.encounter.Blaze;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Interruption;
import flashover.encounter.Lists;
import flashover.encounter.Smoke;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.Bounds;
import flashover.rules.Burning;
import flashover.rules.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The GM's hand on the fire and the smoke. */
public sealed interface FireCommand extends Command {
    /** One origin, with {@code at} as its top left. */
    record Ignite(Square at, @Nullable Size size) implements FireCommand {
        @Override
        public void apply(Step step) {
            List<Burning.Origin> origins = step.rules().origins();
            Burning.Origin origin =
                    origins.stream().filter(it -> it.id() == size).findFirst().orElse(origins.get(0));
            Origins.ignite(step, at, origin);
        }
    }

    /**
     * Random origins in the rooms that hold these squares, or in every room that burns. {@code count} overrides the
     * number for each room. Done {@code afresh}, it first takes away the fire and smoke that were there.
     */
    record SetAlight(List<Square> rooms, @Nullable Integer count, boolean afresh) implements FireCommand {
        public SetAlight {
            Bounds.check("count", count, 1, 1000);
            rooms = List.copyOf(rooms);
        }

        @Override
        public void apply(Step step) {
            List<Room> chosen = rooms.isEmpty()
                    ? Lists.minus(step.board().rooms().all(), room -> !room.burns())
                    : rooms.stream().map(step::room).distinct().toList();
            if (afresh) {
                step.set(Blaze.NONE);
                step.set(Smoke.NONE);
            }
            int characters = step.encounter().party().size();
            Origins.scatter(
                    step, chosen, room -> count != null ? count : Origins.count(step.rules(), room, characters));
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
            if (squares.isEmpty() ? burning.isEmpty() : !squares.overlaps(burning)) {
                throw new Interruption.Refusal("Nothing is burning there.");
            }
            if (squares.isEmpty()) {
                step.set(Blaze.NONE);
                step.set(Smoke.NONE);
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

    /** Wind through the room that holds this square. */
    record Wind(Square at) implements FireCommand {
        @Override
        public void apply(Step step) {
            Smokiness.blow(step, List.of(step.room(at)));
        }
    }
}
