package flashover.rules;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.grid.Terrain;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Effects on the chosen area, or on the whole scene. */
public sealed interface MapEffect extends Effect {
    /** {@code outdoorTerrain} is for an area that is all outdoors. */
    @Named("terrain")
    record LayTerrain(Terrain terrain, @Nullable Terrain outdoorTerrain) implements MapEffect {}

    /**
     * Something that stays, on the area or, with none, over the whole scene. It {@code roams} so many squares a round.
     * Its {@code triggers} act on a creature {@code once}: by default ever or, if it roams, in a round. Its {@code modifiers} hold for whoever is in it. */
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
            List<Modifier> modifiers)
            implements MapEffect, MapEffectLastingAreaBuilder.With {
        /** How it is drawn, which no rule depends on. */
        public enum Look {
            NONE,
            DARKNESS,
            FOG,
            RAIN,
            SLEET,
            VERMIN,
            DUST
        }

        public enum Once {
            EVER,
            A_ROUND,
            A_TURN
        }

        public LastingArea {
            name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
            Bounds.check("rounds", rounds, 1, 1_000_000);
        }

        public Once limit() {
            return requireNonNullElse(once, roams == null ? Once.EVER : Once.A_ROUND);
        }

        @Override
        public List<Effect> nested() {
            return Trigger.allEffects(triggers);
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
}
