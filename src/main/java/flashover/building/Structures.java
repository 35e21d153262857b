package flashover.building;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Rooms;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.rules.BuildingRules;
import flashover.rules.Rules;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which structures a rule or a command means, and the GM's regrouping of them. */
public final class Structures {
    private Structures() {}

    /** The one at this square. With no square: each that holds fire or, if none does, all. */
    public static List<Structure> meant(Step step, @Nullable Square at) {
        if (at != null) {
            return List.of(at(step, at));
        }
        List<Structure> all = step.encounter().structures();
        List<Structure> burning = Lists.minus(all, it -> !step.fire().burnsIn(it.squares()));
        return burning.isEmpty() ? all : burning;
    }

    public static Structure at(Step step, Square square) {
        step.room(square);
        Structure structure = step.encounter().structureAt(square);
        if (structure == null) {
            throw new Interruption.Refusal("There is no building that burns at " + square + ".");
        }
        return structure;
    }

    /** Those that hold fire. */
    public static List<Structure> burning(Encounter encounter) {
        return Lists.minus(
                encounter.building().structures(), it -> !encounter.fire().burnsIn(it.squares()));
    }

    /** The one whose clocks matter most: of those that are burning, or else of all, the next to be engulfed or to collapse. */
    public static @Nullable Structure mostUrgent(Encounter encounter) {
        return encounter.building().structures().stream()
                .min(Comparator.comparing((Structure it) -> !encounter.fire().burnsIn(it.squares()))
                        .thenComparing(Structure::collapsed)
                        .thenComparingInt(Structures::roundsToNextStage))
                .orElse(null);
    }

    private static int roundsToNextStage(Structure structure) {
        Integer engulf = structure.engulfed() ? null : structure.roundsToEngulf();
        return Math.min(
                requireNonNullElse(engulf, Integer.MAX_VALUE),
                requireNonNullElse(structure.roundsToCollapse(), Integer.MAX_VALUE));
    }

    /** A structure that has caught is kept track of from now on, and one whose fire is out is no longer engulfed. */
    public static void settle(Step step) {
        Area burning = step.fire().burning();
        Area untracked = burning.minus(step.building().touched())
                .within(step.board().flammable())
                .minus(FuelFront.inTheOpen(step.board()));
        if (!untracked.isEmpty()) {
            step.encounter().structures().stream()
                    .filter(it -> it.squares().overlaps(untracked))
                    .forEach(it -> step.set(step.building().with(it)));
        }
        for (Structure structure : step.building().structures()) {
            if (!structure.squares().overlaps(burning)) {
                if (structure.stage() == Structure.Stage.ENGULFED) {
                    step.set(step.building().with(structure.withStage(Structure.Stage.STANDING)));
                }
            } else if (!structure.timed()) {
                BuildingClocks.start(step, structure);
            }
        }
    }

    /** The size of the generator's building that is nearest to it in floor area. */
    public static BuildingRules.Structure guessSize(Rules rules, Structure structure) {
        int floor = structure.squares().size();
        return rules.buildings().stream()
                .filter(it -> !it.reserved())
                .min(comparingInt(it -> Math.abs(it.width() * it.depth() * it.storeyCount() - floor)))
                .map(it -> rules.structure(it.structure()))
                .orElse(rules.structures().get(0));
    }

    /** An entry about a structure. It is named only if it has a name, or is not the only one. */
    public static LogEntry entry(Step step, LogKind what, Structure structure) {
        boolean named =
                structure.name() != null || step.encounter().structures().size() > 1;
        return LogEntry.of(what)
                .withNames(named ? List.of(structure.title()) : List.of())
                .withWhere(named ? structure.squares() : Area.NONE);
    }

    /** The rooms that hold these squares become one structure, as far gone as the furthest that they belonged to. */
    public static void group(Step step, Area squares) {
        Board board = step.board();
        List<Room> held = board.rooms().holding(squares);
        // A drag over houses crosses the ground between them, which is left out unless it is chosen whole.
        Area rooms = withOtherStoreys(
                board,
                Area.union(
                        held,
                        it -> it.indoors()
                                        || (it.burns()
                                                && it.area().minus(squares).isEmpty())
                                ? it.area()
                                : Area.NONE));
        List<Structure> old =
                Lists.minus(step.encounter().structures(), it -> !it.squares().overlaps(rooms));
        if (old.isEmpty()) {
            throw new Interruption.Refusal("There is no building that burns there.");
        }
        if (old.size() == 1 && old.get(0).squares().equals(rooms)) {
            throw new Interruption.Refusal("Those rooms are already a building by themselves.");
        }
        if (old.size() > 1 && old.stream().anyMatch(Structure::collapsed)) {
            throw new Interruption.Refusal("A building that has collapsed can't be joined to another.");
        }
        Structure furthest = Collections.max(old, Structure.BY_PROGRESS);
        // A structure that is only partly taken keeps its name for the rest.
        String name = old.stream()
                .filter(it -> it.name() != null && it.squares().minus(rooms).isEmpty())
                .max(Structure.BY_PROGRESS)
                .map(Structure::name)
                .orElse(null);
        Structure made = furthest.withSquares(rooms).withFixed(true).withName(name);
        old.forEach(it -> step.set(step.building().with(it.withFixed(false))));
        step.set(step.building()
                .mappingStructures(area -> area.minus(rooms))
                .with(made)
                .fittedTo(board));
        Area regrouped = Area.union(old, Structure::squares);
        step.set(step.building().changing(it -> it.squares().overlaps(regrouped), it -> it.withFixed(true)));
    }

    /** With the storeys and cellars that are reached by stairs from the ground floor of these rooms. */
    private static Area withOtherStoreys(Board board, Area rooms) {
        Area ground = Area.union(board.rooms().holding(rooms), it -> it.height() == 0 ? it.area() : Area.NONE);
        Area reached = ground;
        for (int before = -1; before < reached.size(); ) {
            before = reached.size();
            for (Stairs flight : board.stairs()) {
                reached = joined(board, reached, Area.of(flight.a(), flight.b()));
            }
            for (Rooms.Pair pair : board.rooms().adjoining()) {
                Room one = board.rooms().all().get(pair.one());
                Room other = board.rooms().all().get(pair.other());
                reached = one.height() == other.height()
                        ? joined(board, reached, one.area().plus(other.area()))
                        : reached;
            }
        }
        return rooms.plus(reached);
    }

    private static Area joined(Board board, Area reached, Area link) {
        return link.overlaps(reached)
                ? reached.plus(Area.union(board.rooms().holding(link), it -> it.height() != 0 ? it.area() : Area.NONE))
                : reached;
    }
}
