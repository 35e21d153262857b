package flashover.building;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.Falling;
import flashover.effect.SavesAndChecks;
import flashover.encounter.BuildingState;
import flashover.encounter.Creature;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.rules.BuildingRules;
import flashover.rules.Skill;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Doors that won't open, breaking through, and leaving by an upper window. */
public final class DoorsAndWindows {

    private DoorsAndWindows() {}

    public static void jam(Step step, Edge edge, BuildingState.Jam.@Nullable How how, @Nullable Integer dc) {
        if (!step.board().barrier(edge).opened(false).shutDoor()) {
            throw new Interruption.Refusal("There is no door at " + edge + ".");
        }
        BuildingState building = step.building();
        List<BuildingState.Jam> jams =
                Lists.minus(building.jams(), jam -> jam.edge().equals(edge));
        if (how != null) {
            BuildingRules.Drama rule = step.rules().drama();
            int usual = how == BuildingState.Jam.How.STUCK ? rule.stuckDc() : rule.barredDc();
            jams = Lists.plus(jams, new BuildingState.Jam(edge, how, requireNonNullElse(dc, usual)));
            step.set(step.encounter().with(step.board().opened(edge, false)));
        }
        step.set(building.withDoors(jams, building.charring()));
    }

    /** An action, and an Athletics check against the door's DC. */
    public static void force(Step step, Creature creature, Edge edge) {
        BuildingState.Jam jam = step.building().jam(edge);
        if (jam == null) {
            throw new Interruption.Refusal("There is no stuck or barred door at " + edge + ".");
        }
        Roll check =
                step.roll(SavesAndChecks.check(step.rules(), creature, RollPurpose.FORCE, jam.dc(), Skill.ATHLETICS));
        boolean near = creature.reaches(step.board(), edge.sides(), Square.FEET);
        step.log(step.action(
                creature,
                LogEntry.of(LogKind.FORCED, creature)
                        .withWhere(edge.sides())
                        .plus(check)
                        .noting(LogEntry.Note.OUT_OF_REACH, !near)));
        if (check.succeeded()) {
            step.set(step.encounter().with(step.board().opened(edge, true)));
            step.set(step.building().keepingDoors(step.board()));
            Backdraft.opened(step, edge);
        }
    }

    public static void breach(Step step, Edge edge, LogKind how) {
        Barrier barrier = step.board().barrier(edge);
        if (barrier.passable()) {
            throw new Interruption.Refusal("There is nothing at " + edge + " to break through.");
        }
        step.set(step.encounter()
                .with(step.board().edit().barrier(edge, barrier.broken()).build()));
        step.set(step.building().keepingDoors(step.board()));
        step.log(LogEntry.of(how).withSubject(Names.title(barrier)).withWhere(edge.sides()));
        Backdraft.opened(step, edge);
    }

    /** Each shut window that has nothing but these squares, or solid ground, on either side. */
    public static void breakWindows(Step step, Area area) {
        Board board = step.board();
        board.barriers().forEach((edge, barrier) -> {
            if (barrier == Barrier.WINDOW
                    && edge.sides().overlaps(area)
                    && !edge.sides().minus(area).overlaps(board.open())) {
                breach(step, edge, LogKind.BROKEN);
            }
        });
    }

    /** At some paces, a shut door lasts only so many of the fire's turns beside it. */
    static void burnDoors(Step step) {
        Integer lasts = step.encounter().settings().pace().doorRounds();
        if (lasts == null) {
            return;
        }
        Area burning = step.fire().burning();
        Map<Edge, Integer> rounds = new LinkedHashMap<>();
        step.building().charring().forEach(door -> rounds.put(door.edge(), door.rounds()));
        step.board().barriers().forEach((edge, barrier) -> {
            if (barrier.shutDoor() && edge.sides().overlaps(burning) && rounds.merge(edge, 1, Integer::sum) >= lasts) {
                breach(step, edge, LogKind.BURNED_THROUGH);
            }
        });
        List<BuildingState.Charring> charring = rounds.entrySet().stream()
                .map(door -> new BuildingState.Charring(door.getKey(), door.getValue()))
                .toList();
        step.set(step.building().withDoors(step.building().jams(), charring).keepingDoors(step.board()));
    }

    /** A window of an upper storey that this creature stands at, if any. */
    public static @Nullable Edge window(Board board, Creature creature) {
        return window(board, creature.squares(board));
    }

    /** The squares of upper storeys that have a window to jump from. */
    public static Area jumpingPlaces(Board board) {
        return Area.union(
                        board.barriers().entrySet(),
                        it -> it.getValue().window() ? it.getKey().sides() : Area.NONE)
                .filter(square -> window(board, Area.of(square)) != null);
    }

    private static @Nullable Edge window(Board board, Area squares) {
        for (Square square : squares) {
            for (Direction side : Direction.STRAIGHT) {
                if (Storeys.height(board, square) > 0
                        && board.barrier(square.x(), square.y(), side).window()
                        && board.ground(square.step(side)) != Ground.FLOOR) {
                    return Edge.of(square, side);
                }
            }
        }
        return null;
    }

    /** The creature opens the window and lands prone outdoors, on the nearest free square under it, and so does anyone that it has with it. */
    public static void jump(Step step, Creature creature) {
        Board board = step.board();
        Edge window = window(board, creature);
        if (window == null) {
            throw new Interruption.Refusal(
                    Names.isolated(creature.name()) + " is not at the window of an upper storey.");
        }
        Room room = step.room(creature.at());
        Square below = board.storeys()
                .onGround(room, window.sides().minus(creature.squares(board)).first());
        Area taken = step.encounter().occupied();
        Square landing = Area.union(board.rooms().all(), it -> it.indoors() || it.height() != 0 ? Area.NONE : it.area())
                .squares()
                .stream()
                .filter(square -> creature.footprint().fits(board, square))
                .min(Comparator.comparing((Square square) ->
                                creature.footprint().squares(square).overlaps(taken))
                        .thenComparingDouble(below::distanceTo))
                .orElseThrow(() -> new Interruption.Refusal("There is no open ground to land on."));
        step.set(step.encounter().with(board.opened(window, true)));
        List<Creature> falling =
                Lists.concat(List.of(creature), step.encounter().followers(creature));
        for (Creature each : falling) {
            Rescue.untie(step, each);
            step.change(each.id(), it -> it.withAt(landing).withElevation(0));
        }
        step.log(LogEntry.of(LogKind.JUMPED, creature).withAmount(room.height()).withWhere(Area.of(landing)));
        Falling.land(step, falling, room.height());
    }
}
