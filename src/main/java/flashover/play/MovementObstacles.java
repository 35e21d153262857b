package flashover.play;

import flashover.building.FireDamage;
import flashover.building.Fumes;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.RollPurpose;
import flashover.encounter.Source;
import flashover.encounter.TurnSpending;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Footprint;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.outrun.DeepWater;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.MovementMode;
import flashover.rules.Rules;

/** What would slow, stop or endanger one creature at each position on the map, as things stand. */
final class MovementObstacles {
    /** What the creature meets with its top-left square at one position. */
    record Here(boolean squeezing, boolean difficult, boolean water, boolean danger, boolean fumes, boolean foe) {}

    private static final Here NOTHING = new Here(false, false, false, false, false, false);

    /** The positions at which a body would have some square in each kind of obstacle. */
    private record Positions(Area difficult, Area water, Area danger, Area fumes, Area foes) {
        Positions forBody(Footprint body) {
            return new Positions(
                    body.over(difficult), body.over(water), body.over(danger), body.over(fumes), body.over(foes));
        }
    }

    final Area fire;
    final Area fumes;
    final Area hazards;
    private final Board board;
    private final Creature creature;
    private final Footprint footprint;
    private final Area pits;
    private final Area rubble;
    private final Area nearRubble;
    private final Positions whole;
    private final Positions squeezed;
    private final Area anyObstacle;

    MovementObstacles(Rules rules, Encounter encounter, Creature creature) {
        this.creature = creature;
        board = encounter.board();
        footprint = creature.footprint();
        TurnSpending spending = encounter.turn().spending(creature.id());
        boolean fireproof =
                FireDamage.immune(rules, creature) || spending.faced().contains(RollPurpose.FIRE_SAVE);
        fire = fireproof ? Area.NONE : FireDamage.reaching(rules, encounter, creature);
        fumes = spending.faced().contains(RollPurpose.FUMES_SAVE)
                ? Area.NONE
                : Fumes.threatening(rules, encounter, creature);
        hazards = Area.union(
                encounter.hazards(),
                it -> (it.running() ? it.traits().effect().lingers() : leftSomething(it)) ? deepEnough(it) : Area.NONE);
        pits = lying(Terrain.PIT);
        rubble = lying(Terrain.RUBBLE);
        nearRubble = footprint.over(rubble);

        Area swum = DeepWater.swum(rules, encounter, creature)
                .plus(Area.union(
                        encounter.hazards(),
                        it -> it.running() && it.traits().liquid() && !it.water() ? deepEnough(it) : Area.NONE));
        Area debris = Area.union(
                encounter.hazards(), it -> it.running() && it.traits().look().solid() ? it.covered() : Area.NONE);
        boolean unslowedByWater = creature.can(MovementMode.SWIM, rules)
                || (creature.hasEffect(ConditionEffect.WALKS_ON_WATER, rules) && !creature.has(Condition.UNDERWATER));
        // Where the GM has put a creature under water, the whole scene is.
        Area water = unslowedByWater
                ? Area.NONE
                : creature.has(Condition.UNDERWATER) && !creature.has(Condition.UNDERWATER, Source.WATER)
                        ? board.all()
                        : lying(Terrain.WATER).plus(swum);
        // Another creature's space is difficult terrain, which counts once however it is caused.
        Area difficult = grounded(board.where(Terrain::difficult)
                        .plus(encounter.surroundings().difficultZones())
                        .plus(debris))
                .plus(
                        unslowedByWater
                                ? Area.NONE
                                : DeepWater.waded(rules, encounter, creature).minus(water))
                .plus(CreatureSpaces.hindering(rules, encounter, creature));
        Positions squares = new Positions(
                difficult,
                water,
                fire.plus(hazards).plus(pits),
                fumes,
                CreatureSpaces.barring(rules, encounter, creature));
        whole = squares.forBody(footprint);
        squeezed = squares.forBody(footprint.squeezed());
        anyObstacle = whole.difficult()
                .plus(whole.water())
                .plus(whole.danger())
                .plus(whole.fumes())
                .plus(whole.foes());
    }

    /** Only its top-left square puts a creature in a pit. A hole has no bottom to climb out of. */
    boolean inPit(Square position) {
        return pits.contains(position) && !board.holes().contains(position);
    }

    /** Any square under the creature counts. */
    Here at(Square position) {
        boolean squeezing = footprint.squeezes(board, position);
        if (!squeezing && !anyObstacle.contains(position)) {
            return NOTHING;
        }
        Positions touching = squeezing ? squeezed : whole;
        return new Here(
                squeezing,
                touching.difficult().contains(position),
                touching.water().contains(position),
                touching.danger().contains(position),
                touching.fumes().contains(position),
                touching.foes().contains(position));
    }

    /** A large creature that is partly in rubble can still back out of it. */
    boolean entersRubble(Square from, Square to) {
        return nearRubble.contains(to)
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
