package flashover.rules;

import static java.util.Objects.requireNonNull;

import flashover.common.Bounds;
import flashover.dice.Dice;
import flashover.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an outrun hazard is. {@code cue} suggests a trigger, and with {@code floodsSides} a river also runs into side passages. */
@RecordBuilder
public record HazardTraits(
        String name,
        Look look,
        FlowKind flow,
        Source source,
        Height height,
        int initiativeBonus,
        int speed,
        int surge,
        Contact effect,
        Ending ending,
        @Nullable String cue,
        boolean floodsSides)
        implements HazardTraitsBuilder.With {

    public static final int FASTEST = 1000;

    public record Preset(String id, HazardTraits traits) {}

    public enum Look {
        ACID,
        LAVA,
        WATER,
        BLAST,
        LIGHTNING,
        MADNESS,
        POISON,
        /** A ceiling that is coming down. */
        ROCKFALL,
        BOULDER,
        STAMPEDE,
        SNOW,
        /** Water that rises, with no current. */
        FLOOD
    }

    public enum FlowKind {
        DIRECT,
        EXPLOSIVE,
        INFINITE
    }

    /** The origin as published, in feet: a circle, or a block that is {@code width} across the heading. */
    public record Source(
            @Nullable Integer width,
            @Nullable Integer length,
            @Nullable Integer radius) {
        public Source {
            Stream.of(width, length, radius).forEach(feet -> Bounds.check("an origin's size", feet, Square.FEET, 2500));
        }
    }

    /** What a failed save brings. One who is swept or held is restrained while inside, and the swept are carried along too. */
    public enum Failure {
        SWEPT,
        HELD,
        CONDITION,
        MADNESS
    }

    /**
     * What being in it does. The damage comes whatever the save. A {@code condition} lasts {@code rounds}, and the creature
     * type that it {@code spares} never saves. Any other {@code effects} follow.
     */
    public record Contact(
            @Nullable Dice damage,
            @Nullable DamageType type,
            boolean onlyWhenCarried,
            @Nullable Save save,
            @Nullable Failure failure,
            @Nullable Condition condition,
            @Nullable Integer rounds,
            @Nullable String spares,
            @Nullable Integer swimDc,
            List<Effect> effects) {
        public Contact {
            Bounds.check("rounds", rounds, 1, 1_000_000);
            Bounds.check("swimDc", swimDc, 1, 40);
            spares = spares == null ? null : spares.strip().toLowerCase(Locale.ROOT);
            if (save != null
                    && (failure == null
                            || (failure == Failure.CONDITION
                                    && (condition == null || Condition.KEPT_BY_THE_RULES.contains(condition))))) {
                throw new IllegalArgumentException("a failed save needs an ordinary condition to bring");
            }
        }

        /** For a creature that it catches, that moves in, or that starts a turn inside. */
        public List<Effect> onContact() {
            List<Effect> all = new ArrayList<>();
            if (damage != null && !onlyWhenCarried) {
                all.add(CreatureEffect.DealDamage.of(damage, type));
            }
            if (spares != null) {
                all.add(TargetEffect.Only.notOfType(spares));
            }
            if (save != null) {
                all.add(CreatureEffect.SavingThrow.against(save, List.of(onFailure()), List.of()));
            }
            all.addAll(effects);
            return all;
        }

        /** What burns or crackles gives light, and so shows through smoke. */
        public boolean glows() {
            return type == DamageType.FIRE || type == DamageType.LIGHTNING || type == DamageType.RADIANT;
        }

        public List<Effect> onCarrying() {
            return damage != null && onlyWhenCarried ? List.of(CreatureEffect.DealDamage.of(damage, type)) : List.of();
        }

        /** Whether those whom it holds are carried along. */
        public boolean sweeps() {
            return Effect.flatten(onContact()).anyMatch(new CreatureEffect.Hold(true)::equals);
        }

        private Effect onFailure() {
            return switch (requireNonNull(failure)) {
                case SWEPT, HELD -> new CreatureEffect.Hold(failure == Failure.SWEPT);
                case MADNESS -> new CreatureEffect.Madden();
                case CONDITION -> CreatureEffect.GiveCondition.of(requireNonNull(condition), rounds);
            };
        }
    }

    public enum Unit {
        ROUNDS(1),
        MINUTES(10),
        HOURS(600),
        DAYS(14_400);

        private final int rounds;

        Unit(int rounds) {
            this.rounds = rounds;
        }

        public int rounds(int count) {
            return (int) Math.min(Integer.MAX_VALUE / 2, (long) count * rounds);
        }
    }

    /** With no {@code after}, it never ends by itself. */
    public record Ending(
            @Nullable Dice after,
            Unit unit,
            @Nullable String destroys,
            @Nullable Remains remains) {}

    /** What stays for good. It hurts whoever enters it or starts a turn in it or, at height 0, whoever falls prone there. */
    public record Remains(String name, int height, Dice damage) {
        public Remains {
            Bounds.check("height", height, 0, 9999);
        }
    }

    public HazardTraits {
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        Bounds.check("initiativeBonus", initiativeBonus, -20, 40);
        Bounds.check("speed", speed, Square.FEET, FASTEST);
        Bounds.check("surge", surge, 1, 100);
    }
}
