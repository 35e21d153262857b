package flashover.encounter;

import flashover.common.Lists;
import flashover.common.Numbers;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Relief;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.Feature;
import flashover.rules.MapEffect;
import flashover.rules.Modifier;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the zones and hazards on a map do to its squares, and to a creature among them. */
public record Surroundings(Board board, List<Zone> zones, List<Hazard> hazards) {
    /** The squares that zones and hazards obscure in this way. A zone with no squares covers the whole scene. */
    public Area obscured(Obscurement how) {
        return Area.union(
                        zones,
                        zone -> zone.effect().obscures() != how
                                ? Area.NONE
                                : zone.squares().isEmpty() ? board.all() : zone.squares())
                .plus(Area.union(
                        hazards, it -> how == Obscurement.HEAVY && it.flow().blocksSight() ? it.covered() : Area.NONE));
    }

    /** The squares in which a zone lets nothing burn. */
    public Area dousedZones() {
        return Area.union(zones, zone -> zone.effect().douses() ? zone.volume().floor(board) : Area.NONE);
    }

    /** The squares that zones make difficult. */
    public Area difficultZones() {
        return Area.union(
                zones, zone -> zone.effect().difficult() ? zone.volume().floor(board) : Area.NONE);
    }

    /** The map as smoke, mists and gases find it, with walls of wind as walls. */
    public Board boardForGas() {
        Board walled = board;
        for (Zone zone : zones) {
            walled = zone.effect().has(MapEffect.LastingArea.Property.HOLDS_BACK_GAS)
                    ? zone.lining(walled, before -> Barrier.WALL)
                    : walled;
        }
        return walled;
    }

    /** A creature's own modifiers, and those of the zones that it is in and of squeezing. */
    public List<ActiveModifier> modifiers(
            Rules rules,
            Creature creature,
            Modifier.Target target,
            @Nullable Ability ability,
            Set<Modifier.When> circumstances) {
        List<ActiveModifier> around = new ArrayList<>();
        for (Zone zone : zones) {
            if (!zone.effect().modifiers().isEmpty()
                    && (zone.squares().isEmpty() || zone.volume().holds(rules, board, creature))) {
                zone.effect()
                        .modifiers()
                        .forEach(modifier -> around.add(new ActiveModifier(zone.name(), null, modifier)));
            }
        }
        if (creature.footprint().squeezes(board, creature.at())
                && !creature.sheet().has(Feature.Trait.AMORPHOUS)) {
            rules.squeezing()
                    .modifiers()
                    .forEach(modifier -> around.add(new ActiveModifier("Squeezing", null, modifier)));
        }
        return Lists.concat(
                creature.modifiers(rules, target, ability, circumstances),
                Lists.minus(around, it -> !it.modifier().appliesTo(target, ability, circumstances)));
    }

    /** Under water, or down in a pool, a river or the lake that a river has left. */
    public boolean inLiquid(Creature creature) {
        return creature.has(Condition.UNDERWATER)
                || (creature.elevation() == 0
                        && !creature.squares(board)
                                .filter(square -> board.terrain(square) == Terrain.WATER)
                                .isEmpty())
                || hazards.stream()
                        .anyMatch(it -> it.traits().liquid()
                                && (it.running() || it.deepRemains() != null)
                                && it.touches(board, creature));
    }

    /** The height at which a creature's feet would rest at a position: on the floor or, in water over its head, as far up as it floats. */
    public int footing(Rules rules, Creature creature, Square position) {
        int depth = 0;
        for (Hazard hazard : hazards) {
            if (hazard.water() && hazard.covered().contains(position)) {
                depth = Math.max(depth, hazard.heightAt(board, position).feet());
            }
        }
        return creature.floorAt(board, position)
                + Numbers.clamp(depth - rules.body(creature.sheet().size()).height(), 0, Relief.MOST_FEET);
    }
}
