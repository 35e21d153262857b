package flashover.rules;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.grid.Barrier;
import flashover.grid.Light;
import flashover.grid.Square;
import flashover.grid.Terrain;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Effects on the chosen area, or on the whole scene. */
public sealed interface MapEffect extends Effect {
    /** {@code outdoorTerrain} is for an area that is all outdoors. */
    @Named("terrain")
    record LayTerrain(Terrain terrain, @Nullable Terrain outdoorTerrain) implements MapEffect {}

    /**
     * Something that stays, on the area or, with none, over the whole scene. It {@code roams} so many squares a round.
     * Its {@code triggers} act on a creature {@code once}: by default ever or, if it roams, in a round. Its {@code modifiers} hold for whoever is in it.
     *
     * @param douses whether nothing burns in it
     * @param burns what becomes of any of its squares that fire touches, which are then no longer part of it
     * @param holds whether those whom it restrains are free once they are out of it
     * @param wall what it puts between squares, if it is a solid wall
     * @param dispersedAfter the rounds that strong wind takes to end it, if it is a gas
     * @param moves the feet that its caster can move it at a time
     * @param drifts the feet that it moves away from its caster as each of the caster's turns starts
     * @param reach how far from it, or from a wall's right side, a creature is near it
     * @param light what it sheds: from its centre if it is round, and otherwise from all its squares
     */
    @Named("zone")
    @RecordBuilder
    record LastingArea(
            String name,
            @Nullable String text,
            @Nullable Look look,
            @Nullable Obscurement obscures,
            boolean difficult,
            @Nullable Lasts lasts,
            @Nullable Integer rounds,
            @Nullable Dice roams,
            List<Trigger> triggers,
            @Nullable Once once,
            List<Modifier> modifiers,
            boolean douses,
            List<Effect> burns,
            boolean holds,
            @Nullable Barrier wall,
            @Nullable Integer dispersedAfter,
            @Nullable Integer moves,
            @Nullable Integer drifts,
            @Nullable Integer reach,
            @Nullable Spares spares,
            List<Property> properties,
            @Nullable Light light)
            implements MapEffect, MapEffectLastingAreaBuilder.With {
        /** How it is drawn, which no rule depends on. */
        public enum Look {
            NONE,
            DARKNESS,
            FOG,
            RAIN,
            SLEET,
            VERMIN,
            DUST,
            WEB,
            GREASE,
            VINES,
            SPIKES,
            FIRE,
            POISON,
            STENCH,
            WIND,
            ICE,
            LIGHT,
            MAGIC
        }

        /** Whom it leaves alone. */
        public enum Spares {
            FRIENDS,
            CASTER,
            /** Those who need no air, or are immune to poison. */
            UNBREATHING
        }

        public enum Property {
            /** The players see it only if one of their side made it. */
            UNSEEN,
            /** A wall that smoke, mists and gases don't cross. */
            HOLDS_BACK_GAS,
            /** Ordinary ranged attacks through it miss. */
            DEFLECTS_MISSILES,
            HALVES_SPEED,
            /** Moving towards its caster in it costs double. */
            HEADWIND,
            /** It comes down to the floor as it drifts. */
            SINKS,
            /** It is moved along the floor, and stops short of the first creature in its way, which it strikes. */
            ROLLS
        }

        public enum Once {
            EVER,
            A_ROUND,
            A_TURN,
            /** Each time that the moment comes. */
            EACH_TIME
        }

        public LastingArea {
            name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
            Bounds.check("rounds", rounds, 1, 1_000_000);
            Bounds.check("dispersedAfter", dispersedAfter, 0, 100);
            Stream.of(moves, drifts, reach).forEach(feet -> Bounds.check("a distance", feet, Square.FEET, 500));
            if (wall != null && (wall.passable() || wall.hinged())) {
                throw new IllegalArgumentException("a zone's wall is \"wall\", \"ice\" or \"force\"");
            }
        }

        public boolean has(Property property) {
            return properties.contains(property);
        }

        public Once limit() {
            return requireNonNullElse(once, roams == null ? Once.EVER : Once.A_ROUND);
        }

        @Override
        public List<Effect> nested() {
            return Lists.concat(Trigger.allEffects(triggers), burns);
        }
    }

    /** A {@code monster}, or one whose challenge is {@code percent} of the party's level, {@code joins} a side and is chosen. */
    record Spawn(
            @Nullable String monster,
            @Nullable Integer percent,
            @Nullable String name,
            @Nullable Side joins) implements MapEffect {
        public Spawn {
            monster = monster == null ? null : Names.id(monster);
            name = name == null ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
            Bounds.check("percent", percent, 1, 1000);
            if (monster == null && percent == null) {
                throw new IllegalArgumentException("the effect \"spawn\" needs a monster or a percent");
            }
        }
    }

    /** Wind through the whole scene, which spreads each fire once. */
    record Gust() implements MapEffect {}

    /** Wind through the rooms of the area, which clears smoke and mist. */
    record Wind() implements MapEffect {}

    /** Puts out the fire in the area, and whoever is on fire there. */
    record Quench() implements MapEffect {}

    /** Sets alight whatever burns in the area. */
    record Ignite() implements MapEffect {}

    /** Breaks each shut window that has the area on both sides, or on its only open one. */
    record BreakWindows() implements MapEffect {}

    /** Takes the area out of every zone that has this look. */
    record Clear(LastingArea.Look look) implements MapEffect {}
}
