package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the players' screen shows besides what the party sees now: where it has been, the fire ({@code dangers}) and all else
 * ({@code memory}) as it last saw them, and what the GM has revealed or hidden. A save of format 1 has no memory, but has
 * where each hazard was last seen ({@code flows}, by id). Before play starts the party sees only in a step in which it is
 * {@code exploring}, so that it learns nothing from the GM's preparations.
 */
@RecordBuilder
public record FogOfWar(
        boolean off,
        Area explored,
        Area dangers,
        Map<Integer, Area> flows,
        @Nullable LastSeen memory,
        Area revealed,
        Area hidden,
        boolean exploring)
        implements FogOfWarBuilder.With {
    public static final FogOfWar NONE =
            new FogOfWar(false, Area.NONE, Area.NONE, Map.of(), null, Area.NONE, Area.NONE, false);

    public FogOfWar {
        flows = Collections.unmodifiableMap(new TreeMap<>(flows));
    }

    /** The encounter's fog. If it has no memory of what is explored, it remembers the map as it now stands. */
    public static FogOfWar of(Encounter encounter) {
        FogOfWar fog = encounter.fog();
        if (fog.memory != null || fog.explored.isEmpty()) {
            return fog;
        }
        Board board = encounter.board();
        // Had they seen a secret door open, they would have seen through it.
        BoardBuilder draft = board.edit();
        board.barriers().forEach((edge, barrier) -> {
            if (barrier.secret() && !edge.sides().minus(fog.explored).isEmpty()) {
                draft.barrier(edge, Barrier.WALL);
            }
        });
        List<Hazard> met = encounter.hazards().stream()
                .map(it -> it.mapped(area -> area.within(fog.flows.getOrDefault(it.id(), Area.NONE))))
                .toList();
        return fog.withFlows(Map.of())
                .withMemory(LastSeen.BLANK.seeing(
                        encounter.with(draft.build()).withHazards(met), Vision.clear(fog.explored), true));
    }

    /** As a step begins. */
    public FogOfWar atRest() {
        return exploring ? withExploring(false) : this;
    }

    public FogOfWar switched(boolean on) {
        return withOff(!on);
    }

    /** What the players are shown when the party has this in view. */
    public Vision shown(Vision party, Board board) {
        return party.plus((off ? board.all() : revealed).within(board.open())).minus(hidden);
    }

    /** With what is in view remembered as it is now. */
    public FogOfWar seeing(Encounter encounter, Vision vision) {
        Area burning = encounter.fire().burning();
        boolean fireInView = off || burning.plus(dangers).overlaps(vision.inLine());
        return withDangers(LastSeen.updated(dangers, vision.inLine(), burning))
                .withMemory(requireNonNullElse(memory, LastSeen.BLANK).seeing(encounter, vision, fireInView));
    }

    public FogOfWar showing(Area otherExplored, Area otherRevealed, Area otherHidden) {
        return withExplored(otherExplored).withRevealed(otherRevealed).withHidden(otherHidden);
    }

    /** With every area moved or cut in the same way. */
    public FogOfWar mapped(UnaryOperator<Area> change) {
        Map<Integer, Area> moved = new HashMap<>(flows);
        moved.replaceAll((id, area) -> change.apply(area));
        return new FogOfWar(
                off,
                change.apply(explored),
                change.apply(dangers),
                moved,
                memory == null ? null : memory.mapped(change),
                change.apply(revealed),
                change.apply(hidden),
                exploring);
    }
}
