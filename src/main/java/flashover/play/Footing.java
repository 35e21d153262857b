package flashover.play;

import flashover.building.Flames;
import flashover.building.Fumes;
import flashover.encounter.Creature;
import flashover.encounter.Effort;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Purpose;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Clearance;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import java.util.List;

/** What one creature would meet on each part of the map, as things stand. */
final class Footing {
    /** What a position can have that changes the cost of a step. A set of them is kept as bits. */
    enum Mark {
        CROWDED,
        WET,
        ROUGH,
        PIT,
        DANGER,
        FUMES,
        TIGHT;

        boolean in(int marks) {
            return (marks >> ordinal() & 1) != 0;
        }
    }

    private static final Mark[] MARKS = Mark.values();

    final Area fire;
    final Area fumes;
    final Area hazards;
    private final Area rubble;
    private final Board board;
    private final Creature creature;
    private final Clearance clearance;
    private final Area[] marked = new Area[MARKS.length];

    Footing(Rules rules, Encounter encounter, Creature creature) {
        this.creature = creature;
        board = encounter.board();
        Effort effort = encounter.turn().effort(creature.id());
        boolean fireproof = Flames.immune(rules, creature) || effort.faced().contains(Purpose.FIRE_SAVE);
        fire = fireproof ? Area.NONE : Flames.reaching(rules, encounter, creature);
        fumes = effort.faced().contains(Purpose.FUMES_SAVE) ? Area.NONE : Fumes.threatening(encounter, creature);
        hazards = Area.union(encounter.hazards(), it -> it.running() || leftSomething(it) ? deepEnough(it) : Area.NONE);
        rubble = lying(Terrain.RUBBLE);
        clearance = board.clearance(creature.footprint());
        for (Mark mark : MARKS) {
            Area squares = switch (mark) {
                case CROWDED -> encounter.inTheWayOf(creature);
                case WET ->
                    lying(Terrain.WATER)
                            .plus(Area.union(
                                    encounter.hazards(),
                                    it -> it.river() && it.running() ? deepEnough(it) : Area.NONE));
                case ROUGH -> grounded(board.where(Terrain::difficult).plus(encounter.swarming()));
                case PIT -> lying(Terrain.PIT);
                case DANGER -> fire.plus(hazards).plus(lying(Terrain.PIT));
                case FUMES -> fumes;
                case TIGHT -> clearance.tight();
            };
            // Any square under the creature counts, except that only its first puts it in a pit or a tight spot.
            marked[mark.ordinal()] = mark == Mark.PIT || mark == Mark.TIGHT ? squares : clearance.touching(squares);
        }
    }

    /** The positions that have each mark. */
    List<Area> marked() {
        return List.of(marked);
    }

    /** Marks alone price a step, except from these positions: on stairs, beside rubble, and where a large body meets a wall. */
    Area irregular() {
        return clearance
                .awkward()
                .plus(creature.footprint().over(board.landings().plus(rubble.grown())));
    }

    int at(Square position) {
        int marks = 0;
        for (int mark = 0; mark < marked.length; mark++) {
            marks |= marked[mark].contains(position) ? 1 << mark : 0;
        }
        return marks;
    }

    /** A large creature that is partly in rubble can still back out of it. */
    boolean entersRubble(Square from, Square to) {
        return !rubble.isEmpty()
                && creature.squaresAt(board, to)
                        .minus(creature.squaresAt(board, from))
                        .overlaps(rubble);
    }

    private boolean leftSomething(Hazard hazard) {
        return !hazard.covered().isEmpty()
                && hazard.heightAt(board, hazard.covered().first()).feet() != 0;
    }

    private Area deepEnough(Hazard hazard) {
        return creature.elevation() == 0
                ? hazard.covered()
                : hazard.covered().filter(it -> hazard.heightAt(board, it).feet() >= creature.elevation());
    }

    private Area lying(Terrain terrain) {
        return grounded(board.where(terrain::equals));
    }

    /** Terrain matters only to a creature on the ground. */
    private Area grounded(Area area) {
        return creature.elevation() == 0 ? area : Area.NONE;
    }
}
