package flashover.outrun;

import flashover.common.Lists;
import flashover.effect.Conditions;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.SceneChanges;
import flashover.encounter.Step;
import flashover.flow.Stationary;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Terrain;
import flashover.rules.HazardTraits;
import java.util.List;

/** The end of a hazard: what it destroys, what it leaves, and whom it buries. */
public final class HazardEnding {
    private HazardEnding() {}

    /** After its move: it may have left the map, or found nowhere to go. */
    static void endIfOver(Step step, Hazard hazard) {
        if (hazard.covered().isEmpty()
                || (hazard.traits().ending().whenStopped()
                        && hazard.flow().front().isEmpty())) {
            end(step, hazard);
        }
    }

    public static void end(Step step, Hazard hazard) {
        HazardTraits.Ending ending = hazard.traits().ending();
        List<Creature> held =
                Lists.minus(step.encounter().creatures(), it -> it.dead() || !HazardContact.holds(hazard, it));
        Area remains = ending.remains() == null ? Area.NONE : hazard.covered();
        step.changeHazard(
                hazard.id(),
                it -> it.withCourse(it.course()
                                .withStage(Hazard.Stage.ENDED)
                                .withClearing(List.of())
                                .withGrabs(List.of()))
                        .withFlow(new Stationary(remains, hazard.path().minus(remains))));
        step.log(LogEntry.of(LogKind.SUBSIDED).withSubject(hazard.name()));
        if (ending.destroys() != null && !hazard.path().isEmpty()) {
            step.log(LogEntry.of(LogKind.DESTROYED)
                    .withSubject(ending.destroys())
                    .withWhere(hazard.path()));
            lay(step, hazard.path().within(step.board().where(Terrain::destructible)), Terrain.CLEAR);
        }
        HazardTraits.Leaves leaves = hazard.traits().leaves();
        if (leaves == null) {
            HazardContact.release(step);
        } else {
            leave(step, hazard, leaves);
            for (Creature creature : held) {
                step.change(creature.id(), it -> it.without(status -> status.heldBy(hazard.id())));
                if (leaves != HazardTraits.Leaves.SOLID) {
                    Conditions.pin(step, creature.id(), LogKind.BURIED);
                }
            }
        }
        HazardsAndFire.setRoomsAlight(step, hazard);
    }

    private static void leave(Step step, Hazard hazard, HazardTraits.Leaves leaves) {
        Board board = step.board();
        Area squares = switch (leaves) {
            case DIFFICULT ->
                lay(step, hazard.path().minus(board.where(it -> it.lasting() || it.difficult())), Terrain.DIFFICULT);
            case RUBBLE -> lay(step, hazard.path(), Terrain.RUBBLE);
            case SOLID -> step.hooks().fillIn(step, hazard.covered());
        };
        if (!squares.isEmpty()) {
            step.log(LogEntry.of(LogKind.LEFT_BEHIND)
                    .withSubject(hazard.name())
                    .withTitle(leaves.words())
                    .withWhere(squares));
        }
    }

    private static Area lay(Step step, Area squares, Terrain terrain) {
        if (!squares.isEmpty()) {
            step.set(SceneChanges.onChangedMap(
                    step.encounter(),
                    step.board().edit().terrain(squares, terrain).build()));
        }
        return squares;
    }
}
