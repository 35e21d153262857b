package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.building.FireOrigins;
import flashover.building.FireSpread;
import flashover.building.Structures;
import flashover.common.Bounds;
import flashover.common.Names;
import flashover.effect.ZoneUpkeep;
import flashover.encounter.FireState;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.SmokeState;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.BuildingRules;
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
            BuildingRules.Origin origin =
                    step.lookUp(rules -> Names.pick(wanted, "size of fire", rules.origins(), it -> Names.id(it.id())));
            FireOrigins.ignite(step, at, origin);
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
                    ? FireOrigins.rooms(step.board(), pace, step.random("rooms"))
                    : rooms.stream().map(step::room).distinct().toList();
            if (afresh) {
                clearAll(step);
                step.set(step.building()
                        .changing(any -> true, it -> it.withBurned(0))
                        .withDoors(step.building().jams(), List.of()));
            }
            int characters = step.encounter().party().size();
            Integer each = count != null ? count : pace.origins();
            FireOrigins.scatter(
                    step, chosen, room -> each != null ? each : FireOrigins.count(step.rules(), room, characters));
        }
    }

    record SwapFire(Square from, Square to) implements FireCommand {
        @Override
        public void apply(Step step) {
            FireSpread.swap(step, from, to);
        }
    }

    /** Takes fire off the map as if it had never been there: these squares, or all of it and its smoke. */
    record ClearFire(Area squares) implements FireCommand {
        @Override
        public void apply(Step step) {
            Area burning = step.fire().burning();
            if (squares.isEmpty() ? burning.isEmpty() && step.smoke().all().isEmpty() : !squares.overlaps(burning)) {
                throw new Interruption.Refusal("Nothing is burning there.");
            }
            if (squares.isEmpty()) {
                clearAll(step);
            } else {
                step.set(step.fire().without(squares));
            }
            if (!step.fire().alight()) {
                step.log(LogEntry.of(LogKind.FIRE_OUT));
            }
        }
    }

    /** With no {@code at}, each structure that holds fire or, if none does, all. */
    record Engulf(@Nullable Square at) implements FireCommand {
        @Override
        public void apply(Step step) {
            FireSpread.engulf(step, Structures.meant(step, at));
        }
    }

    /** Wind through the room that holds this square.  */
    record Wind(Square at) implements FireCommand {
        @Override
        public void apply(Step step) {
            StrongWind.blow(step, List.of(step.room(at)));
            ZoneUpkeep.disperse(step, step.room(at).area());
        }
    }

    /** A building that has fallen stays fallen. */
    private static void clearAll(Step step) {
        step.set(FireState.NONE);
        Structures.settle(step);
        step.set(SmokeState.NONE);
    }
}
