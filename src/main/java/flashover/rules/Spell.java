package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spell, a thing that is thrown, or an area of the GM's own. It falls on an area if it has a {@code shape}, and otherwise on its {@code targets} or, with none, on its caster.
 * It does its damage, water, fire and wind, then its {@code effects}, and then those of one of its {@code options}.
 *
 * @param feet a radius, a cube's side, or the length of a cone, a line or a wall
 * @param level 0 for a cantrip, and null for what is no spell
 * @param range in feet; a cube whose range is 0 stands beside its caster
 * @param rounds how long its caster can concentrate on it; null if it takes no concentration
 * @param straight whether total cover blocks its area even in an edition where areas go round corners
 * @param mostSquares how many squares of its area it covers, the burning ones first
 * @param darts whether its targets are darts or rays, several of which can go to one creature
 * @param repeats whether its caster can do it again while concentrating on it
 * @param addsModifier whether the caster's ability modifier is added to its damage or healing
 * @param ability what a thing is thrown with, which gives its attack bonus or DC
 * @param proficient whether the thrower's proficiency bonus counts too
 * @param onSquare what it does when it is aimed at a square with nobody in it
 * @param complete whether its effects do all that its text says; otherwise the text is shown when it is cast
 */
@RecordBuilder
public record Spell(
        String name,
        AreaShape.@Nullable Kind shape,
        @Nullable Integer feet,
        @Nullable Integer width,
        @Nullable Integer height,
        boolean douses,
        boolean ignites,
        boolean wind,
        @Nullable Dice damage,
        @Nullable DamageType type,
        @Nullable Save save,
        List<Effect> effects,
        @Nullable Integer level,
        @Nullable Time time,
        @Nullable Integer range,
        @Nullable Integer rounds,
        boolean straight,
        @Nullable Integer mostSquares,
        @Nullable Integer targets,
        boolean darts,
        boolean repeats,
        @Nullable PerLevel perLevel,
        boolean addsModifier,
        @Nullable Ability ability,
        boolean proficient,
        List<Effect> onSquare,
        List<Option> options,
        boolean complete,
        @Nullable Printed printed)
        implements SpellBuilder.With {
    public static final int HIGHEST_LEVEL = 9;
    public static final Spell BLANK = SpellBuilder.builder()
            .name("An area")
            .shape(AreaShape.Kind.SPHERE)
            .feet(10)
            .effects(List.of())
            .onSquare(List.of())
            .options(List.of())
            .build();

    public record Preset(String id, Spell spell) {}

    /** What casting it takes. Left out, that is an action. */
    public enum Time {
        ACTION,
        BONUS_ACTION,
        REACTION
    }

    /**
     * What each slot level above its own adds, or {@code every} so many, or for a cantrip each of the caster's levels 5, 11 and 17. Dice with a type
     * add to damage of that type, and those with none to all its damage and healing.
     */
    public record PerLevel(
            List<Damage> dice,
            @Nullable Integer feet,
            @Nullable Integer targets,
            @Nullable Integer every) {
        public PerLevel {
            Bounds.check("feet", feet, Square.FEET, 100);
            Bounds.check("targets", targets, 1, 20);
            Bounds.check("every", every, 1, HIGHEST_LEVEL);
        }
    }

    /** One of the things that the caster can choose to do, with its {@code area} if that is not the spell's. */
    public record Option(String name, @Nullable AreaShape area, List<Effect> effects) {}

    /** As the book has it. */
    public record Printed(
            @Nullable String school,
            String castingTime,
            String range,
            @Nullable String components,
            String duration,
            String text,
            @Nullable String higherLevels) {}

    public Spell {
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        Bounds.check("feet", feet, Square.FEET, 500);
        Bounds.check("width", width, Square.FEET, 100);
        Bounds.check("height", height, 0, 500);
        Bounds.check("level", level, 0, HIGHEST_LEVEL);
        Bounds.check("range", range, 0, 5280);
        Bounds.check("rounds", rounds, 1, 1_000_000);
        Bounds.check("mostSquares", mostSquares, 1, 1000);
        Bounds.check("targets", targets, 1, 100);
        if ((shape == null) != (feet == null)) {
            throw new IllegalArgumentException("an area needs both a \"shape\" and its \"feet\"");
        }
    }

    /** "Enlarge/Reduce" is {@code enlarge-reduce}, and "Heroes' Feast" is {@code heroes-feast}. */
    public static String id(String name) {
        return Names.id(name.replaceAll("['’]", "").replaceAll("\\p{Punct}", " "));
    }

    public @Nullable AreaShape area() {
        return shape == null || feet == null ? null : new AreaShape(shape, feet, width, height);
    }

    public boolean spoken() {
        return printed != null
                && printed.components() != null
                && printed.components().startsWith("V");
    }

    /** With one option made part of it: the first, if none is named. Throws IllegalArgumentException if it has no such option. */
    public Spell choosing(@Nullable String option) {
        if (option == null && options.isEmpty()) {
            return this;
        }
        Option chosen = option == null ? options.get(0) : Names.pick(option, "option", options, Option::name);
        AreaShape area = chosen.area();
        Spell whole = withEffects(Lists.concat(effects, chosen.effects())).withOptions(List.of());
        return area == null
                ? whole
                : whole.with()
                        .shape(area.shape())
                        .feet(area.feet())
                        .width(area.width())
                        .height(area.height())
                        .build();
    }

    /** What it does to its area or its targets, short of any option. */
    public List<Effect> allEffects() {
        List<Effect> all = new ArrayList<>();
        if (damage != null) {
            all.add(
                    save == null
                            ? CreatureEffect.DealDamage.of(damage, type)
                            : CreatureEffect.SavingThrow.forHalf(save, Damage.of(damage, type)));
        }
        if (douses) {
            all.add(new MapEffect.Quench());
        }
        if (ignites) {
            all.add(new MapEffect.Ignite());
        }
        if (wind) {
            all.add(new MapEffect.Wind());
        }
        all.addAll(effects);
        return all;
    }

    /** Whatever it can do, however deep. */
    public Stream<Effect> everyEffect() {
        return Stream.concat(Stream.of(allEffects(), onSquare), options.stream().map(Option::effects))
                .flatMap(Effect::flatten);
    }

    public boolean does(Class<? extends Effect> kind) {
        return everyEffect().anyMatch(kind::isInstance);
    }

    /** The DC that it is written with, for a caster who has none. Null if it calls for no save. */
    public @Nullable Integer writtenDc() {
        return everyEffect()
                .flatMap(it -> it instanceof CreatureEffect.SavingThrow saving
                        ? Stream.of(saving.save().dc())
                        : Stream.empty())
                .findFirst()
                .orElse(null);
    }
}
