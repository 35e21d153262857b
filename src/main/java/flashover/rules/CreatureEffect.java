package flashover.rules;

import flashover.common.Bounds;
import flashover.dice.Dice;
import flashover.grid.Light;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Effects on the chosen creatures. */
public sealed interface CreatureEffect extends Effect {
    /** Damage that may grow with the party: each key of {@code damageByLevel} is the level that it starts at. */
    interface Damaging {
        List<Damage> damage();

        Map<Integer, List<Damage>> damageByLevel();

        default List<Damage> damageAt(int level) {
            List<Damage> reached = damage();
            for (Map.Entry<Integer, List<Damage>> tier : damageByLevel().entrySet()) {
                reached = tier.getKey() <= level || reached.isEmpty() ? tier.getValue() : reached;
            }
            return reached;
        }
    }

    /** A success avoids the damage, or takes {@code half}. Then {@code failed} and {@code passed} run, each for its own creatures. */
    @Named("save")
    @RecordBuilder
    record SavingThrow(
            Save save,
            List<Damage> damage,
            Map<Integer, List<Damage>> damageByLevel,
            boolean half,
            List<Effect> failed,
            List<Effect> passed)
            implements CreatureEffect, Damaging, CreatureEffectSavingThrowBuilder.With {
        public SavingThrow {
            damageByLevel = inOrder(damageByLevel);
        }

        public static SavingThrow forHalf(Save save, Damage damage, Effect... failed) {
            return new SavingThrow(save, List.of(damage), Map.of(), true, List.of(failed), List.of());
        }

        public static SavingThrow against(Save save, List<Effect> failed, List<Effect> passed) {
            return new SavingThrow(save, List.of(), Map.of(), false, failed, passed);
        }

        @Override
        public List<Effect> nested() {
            return Stream.concat(failed.stream(), passed.stream()).toList();
        }
    }

    /** A save for half of the fire's own dice, so many {@code times} over, and of another {@code type} if one is given. */
    @Named("fire-damage")
    record SaveAgainstFire(
            Save save, @Nullable Integer times, @Nullable DamageType type) implements CreatureEffect {
        public SaveAgainstFire {
            Bounds.check("times", times, 1, 10);
        }
    }

    @Named("check")
    record SkillCheck(Skill skill, int dc, List<Effect> failed, List<Effect> passed) implements CreatureEffect {
        public SkillCheck {
            Bounds.check("dc", dc, 1, 40);
        }

        @Override
        public List<Effect> nested() {
            return Stream.concat(failed.stream(), passed.stream()).toList();
        }
    }

    /** With no save. One roll serves all of the chosen. */
    @Named("damage")
    record DealDamage(List<Damage> damage, Map<Integer, List<Damage>> damageByLevel)
            implements CreatureEffect, Damaging {
        public DealDamage {
            damageByLevel = inOrder(damageByLevel);
            if (damage.isEmpty() && damageByLevel.isEmpty()) {
                throw new IllegalArgumentException("the effect \"damage\" needs damage");
            }
        }

        public static DealDamage of(Dice dice, @Nullable DamageType type) {
            return new DealDamage(List.of(Damage.of(dice, type)), Map.of());
        }
    }

    /**
     * With neither {@code lasts} nor {@code rounds}, it stays until it is removed. {@code repeatSave} ends it sooner if it
     * is passed as one of the creature's turns ends, and with {@code untilHurt} so does any damage. With an {@code escapeDc}, so does an action and a check, which ends everything that came with it. Its {@code modifiers} and what it lets the creature {@code resist} are beyond the condition's own. */
    @Named("condition")
    @RecordBuilder
    record GiveCondition(
            Condition condition,
            @Nullable Lasts lasts,
            @Nullable Integer rounds,
            @Nullable Save repeatSave,
            boolean untilHurt,
            @Nullable Integer escapeDc,
            List<Trigger> triggers,
            List<Modifier> modifiers,
            List<DamageType> resist,
            @Nullable Light light)
            implements CreatureEffect, CreatureEffectGiveConditionBuilder.With {
        public GiveCondition {
            Bounds.check("rounds", rounds, 1, 1_000_000);
            if (Condition.KEPT_BY_THE_RULES.contains(condition)) {
                throw new IllegalArgumentException("the effect \"condition\" needs an ordinary condition");
            }
        }

        public static GiveCondition of(Condition condition, @Nullable Integer rounds) {
            return new GiveCondition(condition, null, rounds, null, false, null, List.of(), List.of(), List.of(), null);
        }

        @Override
        public List<Effect> nested() {
            return Trigger.allEffects(triggers);
        }
    }

    /** Hit points, or {@code temporary} ones. One roll serves all of the chosen. */
    record Heal(Dice amount, boolean temporary) implements CreatureEffect {}

    /** Straight away from the user or, for negative feet, towards it. */
    record Shove(int feet) implements CreatureEffect {
        public Shove {
            Bounds.check("feet", feet, -500, 500);
        }
    }

    /** Puts text in the log, for what the GM has to apply. */
    record Remind(String text) implements CreatureEffect {}

    record EndCondition(Condition condition) implements CreatureEffect {}

    /** Restrained while inside the hazard that does it and, if {@code swept}, carried along by it. */
    record Hold(boolean swept) implements CreatureEffect {}

    /** Grappled and restrained by wreckage, until it escapes or is dug out. */
    record Pin() implements CreatureEffect {}

    /** It has no action left on this turn. */
    record LoseAction() implements CreatureEffect {}

    /** The user goes to the square aimed at, and the chosen go with it: with {@code noLarger}, only those of its size or less. If the square is taken, {@code failed} runs for them all. */
    record Teleport(boolean noLarger, List<Effect> failed) implements CreatureEffect {
        @Override
        public List<Effect> nested() {
            return failed;
        }
    }

    record Stabilize() implements CreatureEffect {}

    record Suffocate() implements CreatureEffect {}

    /** One rung up the ladder of madness. */
    @Named("madness")
    record Madden() implements CreatureEffect {}

    /** Brings the dead and dying round with {@code percent} of their hit points, or all of them. */
    record Revive(@Nullable Integer percent) implements CreatureEffect {
        public Revive {
            Bounds.check("percent", percent, 1, 1000);
        }
    }

    /** Shifts the chosen one random way by a roll of squares, and then chooses those who were blocked. */
    record Push(Dice distance) implements CreatureEffect {}

    /** To the nearest free square outside the area. */
    record StepClear() implements CreatureEffect {}

    /** Names each one's nearest foe, for a critical hit. For one that has none, {@code failed} runs. */
    record NameFoe(List<Effect> failed) implements CreatureEffect {
        @Override
        public List<Effect> nested() {
            return failed;
        }
    }

    private static Map<Integer, List<Damage>> inOrder(Map<Integer, List<Damage>> byLevel) {
        return byLevel.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(byLevel));
    }
}
