package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Lamp;
import flashover.grid.Light;
import flashover.grid.Terrain;
import flashover.rules.AreaShape;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.ConditionRule;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.List;

/** Squares that each shed the same light. */
public record LightSource(Kind kind, Area squares, Light light) {
    public enum Kind {
        /** A fire, or a hazard that glows. */
        FLAMES,
        LAMP,
        /** What a creature carries or gives off, or a spell. Only this lights an area of darkness. */
        CONJURED_OR_CARRIED,
        /** The day, at the way into a dark room. */
        DAYLIGHT
    }

    /** Every light in a scene, but for the day. */
    public static List<LightSource> of(Rules rules, Encounter encounter) {
        Board board = encounter.board();
        List<LightSource> sources = new ArrayList<>();
        sources.add(new LightSource(
                Kind.FLAMES, encounter.fire().burning(), rules.light().fire()));
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.traits().effect().glows() && (hazard.running() || hazard.deepRemains() != null)) {
                Light light = rules.light().hazard();
                boolean hot = hazard.traits().effect().type() == DamageType.FIRE;
                sources.add(new LightSource(
                        Kind.FLAMES, hazard.covered(), hot ? light : new Light(light.bright(), light.dim(), SPARKS)));
            }
        }
        for (Lamp lamp : board.extras().lamps()) {
            if (board.terrain(lamp.at()) != Terrain.RUBBLE) {
                sources.add(new LightSource(Kind.LAMP, Area.of(lamp.at()), lamp.light()));
            }
        }
        for (Zone zone : encounter.zones()) {
            if (zone.effect().light() != null) {
                sources.add(new LightSource(
                        Kind.CONJURED_OR_CARRIED,
                        shining(zone).within(board.all()),
                        zone.effect().light()));
            }
        }
        for (Creature creature : encounter.creatures()) {
            for (Light light : shedBy(rules, creature)) {
                sources.add(new LightSource(Kind.CONJURED_OR_CARRIED, creature.squares(board), light));
            }
        }
        return Lists.minus(sources, it -> it.squares.isEmpty());
    }

    private static final String SPARKS = "#a8c8ff";

    private static Area shining(Zone zone) {
        Zone.Layout layout = zone.layout();
        boolean round = layout != null
                && (layout.shape().shape() == AreaShape.Kind.SPHERE
                        || layout.shape().shape() == AreaShape.Kind.CYLINDER);
        return layout != null && round ? layout.anchor() : zone.squares();
    }

    /** One that the party can't see keeps its light covered, which would otherwise show just where it stands. */
    private static List<Light> shedBy(Rules rules, Creature creature) {
        if (creature.side() != Side.PARTY && (creature.has(Condition.HIDDEN) || creature.has(Condition.INVISIBLE))) {
            return List.of();
        }
        List<Light> lights = new ArrayList<>(0);
        for (Feature feature : creature.sheet().features()) {
            if (feature.light() != null && !creature.dead()) {
                lights.add(feature.light());
            }
        }
        for (ActiveCondition status : creature.statuses()) {
            ConditionRule rule = rules.condition(status.condition());
            Light light = status.light() != null ? status.light() : rule.light();
            if (light != null
                    && !(creature.has(Condition.UNDERWATER)
                            && rule.effects().contains(ConditionEffect.CARRIED_FLAME))) {
                lights.add(light);
            }
        }
        return lights;
    }
}
