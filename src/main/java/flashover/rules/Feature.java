package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.grid.Light;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One named paragraph of a stat block: its printed {@code text}, and what the app makes of it.
 *
 * @param name as printed, without what is in its brackets
 * @param label the whole printed name, if that has brackets
 * @param area where it falls; with none, it takes {@code targets} (one, if not given) within {@code range}, or with {@code self} only its user
 * @param foesOnly whether its area spares the user's friends
 * @param needsToAct whether its triggers stop while its owner is incapacitated
 * @param effects what using it does, starting with its targets chosen
 * @param multiattack each list of action names that it can be made of
 * @param triggers what it does by itself, starting with its owner chosen or, for a moment that involves another creature, with that one
 * @param trait a rule that the engine applies to its owner, with its {@code amount} if it has one
 * @param light what its owner sheds while it lives
 */
@RecordBuilder
public record Feature(
        String name,
        @Nullable String label,
        Section section,
        String text,
        @Nullable Uses uses,
        @Nullable AreaShape area,
        @Nullable Integer range,
        @Nullable Integer targets,
        boolean self,
        boolean foesOnly,
        boolean magical,
        boolean needsToAct,
        List<Effect> effects,
        List<List<String>> multiattack,
        List<KnownSpell> spells,
        List<Trigger> triggers,
        List<Modifier> modifiers,
        @Nullable Trait trait,
        @Nullable Integer amount,
        @Nullable Light light)
        implements FeatureBuilder.With {
    public enum Section {
        TRAIT,
        ACTION,
        BONUS_ACTION,
        REACTION,
        LEGENDARY
    }

    /** How much of its text the app carries out. */
    public enum Coverage {
        NONE,
        PART,
        ALL
    }

    public enum Trait {
        PACK_TACTICS,
        LEGENDARY_RESISTANCE,
        EVASION,
        UNDEAD_FORTITUDE,
        /** It dies only if it is still at 0 hit points once its turn has started. */
        SURVIVES_AT_ZERO,
        SUNLIGHT_SENSITIVITY,
        AMPHIBIOUS,
        /** It breathes only under water. Any amount is the minutes that it holds its breath for. */
        WATER_BREATHING,
        /** The amount is minutes. */
        HOLD_BREATH,
        SPIDER_CLIMB,
        /** It never squeezes, and can enter and stop in another's space. */
        AMORPHOUS,
        ILLUMINATION,
        /** Its darkvision works in magical darkness. */
        DEVILS_SIGHT,
        MAGIC_WEAPONS,
        /** The amount is what it adds to its AC against one melee attack, as a reaction. */
        PARRY,
        /** Its effect is already in the sheet's numbers or the actions' dice. */
        INCLUDED
    }

    /**
     * How often it can be used. It comes back on a d6 of {@code recharge} or more, or has so many {@code perDay}, or a legendary {@code cost}, or
     * only {@code onceARound}. The options of one action name it as {@code sharedWith}.
     */
    public record Uses(
            @Nullable Integer recharge,
            @Nullable Integer perDay,
            @Nullable Integer cost,
            boolean onceARound,
            @Nullable String sharedWith) {
        public Uses {
            Bounds.check("recharge", recharge, 2, 6);
            Bounds.check("perDay", perDay, 1, 99);
            Bounds.check("cost", cost, 1, 9);
        }
    }

    /** A spell that it casts by its id: at will, so many times {@code perDay}, or with a {@code slot} of the sheet's. {@code level} is what it is cast at. */
    public record KnownSpell(
            String id, @Nullable Integer level, @Nullable Integer perDay, boolean slot) {}

    /** Text alone, which the app does nothing with. */
    public static Feature of(String name, Section section, String text) {
        return new Feature(
                name, null, section, text, null, null, null, null, false, false, false, false, List.of(), List.of(),
                List.of(), List.of(), List.of(), null, null, null);
    }

    /** The name that its uses are counted under. */
    public String usesName() {
        return uses == null || uses.sharedWith() == null ? name : uses.sharedWith();
    }

    public @Nullable AttackEffect attack() {
        return !effects.isEmpty() && effects.get(0) instanceof AttackEffect attack ? attack : null;
    }

    public Stream<Effect> everyEffect() {
        return Effect.flatten(Lists.concat(effects, Trigger.allEffects(triggers)));
    }

    /** Whether it, or a condition that it gives, does anything at this moment. */
    public boolean actsOn(Trigger.Moment moment) {
        return Stream.concat(
                        triggers.stream(),
                        everyEffect()
                                .flatMap(it -> it instanceof CreatureEffect.GiveCondition give
                                        ? give.triggers().stream()
                                        : Stream.empty()))
                .anyMatch(it -> it.on().contains(moment));
    }

    /** Whatever is not carried out is a reminder, or is only text. */
    public Coverage coverage() {
        boolean any = trait != null
                || !modifiers.isEmpty()
                || !multiattack.isEmpty()
                || !spells.isEmpty()
                || everyEffect()
                        .anyMatch(
                                effect -> !(effect instanceof CreatureEffect.Remind || effect instanceof TargetEffect));
        return !any
                ? Coverage.NONE
                : everyEffect().anyMatch(CreatureEffect.Remind.class::isInstance) ? Coverage.PART : Coverage.ALL;
    }
}
