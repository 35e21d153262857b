package flashover.rules;

import static java.util.Objects.requireNonNull;

import flashover.common.Bounds;
import flashover.dice.Dice;
import flashover.flow.Flow;
import flashover.flow.FlowTraits;
import flashover.grid.Height;
import flashover.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an outrun hazard is.
 *
 * @param cue a suggestion for its trigger
 * @param floodsSides whether a direct flow also runs into side passages
 * @param keepsWidth whether a direct flow stays as wide as its origin, instead of filling its passage
 * @param rigid whether one that keeps its width is also one piece, which never narrows or splits
 * @param length the feet behind a direct flow's front at which its tail clears
 * @param rise the feet that a rising flow gains on a turn, if not 1
 * @param leaves what it leaves on the map as it ends
 */
@RecordBuilder
public record HazardTraits(
        String name,
        Look look,
        Flow.Kind flow,
        Source source,
        Height height,
        int initiativeBonus,
        int speed,
        int surge,
        Contact effect,
        Ending ending,
        @Nullable String cue,
        boolean floodsSides,
        boolean keepsWidth,
        boolean rigid,
        @Nullable Integer length,
        @Nullable Integer rise,
        @Nullable Leaves leaves)
        implements FlowTraits, HazardTraitsBuilder.With {

    public static final int FASTEST = 1000;

    public record Preset(String id, HazardTraits traits) {}

    /** How it is drawn, and so what it is made of. */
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
        FLOOD;

        /** Water puts out fire, and can drown. */
        public boolean water() {
            return this == WATER || this == FLOOD;
        }

        /** Nobody swims in what is solid. */
        public boolean solid() {
            return this == ROCKFALL || this == BOULDER || this == STAMPEDE || this == SNOW;
        }
    }

    /** Solid ground is left only where it stops, and the others wherever it has been. Whoever it still holds is buried. */
    public enum Leaves {
        DIFFICULT("difficult terrain"),
        RUBBLE("rubble"),
        SOLID("solid ground");

        private final String words;

        Leaves(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /** How much of the damage one who passes the save takes. */
    public enum DamageOnSave {
        HALF,
        NONE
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
     * What being in it does. The damage comes whatever the save, unless there is a {@code damageOnSave}. With {@code onlyOnArrival}, it affects only those whom it catches.
     * A {@code condition} lasts {@code rounds}, and the creature
     * type that it {@code spares} never saves. Any other {@code effects} follow.
     */
    @RecordBuilder
    public record Contact(
            @Nullable Dice damage,
            @Nullable DamageType type,
            boolean onlyWhenCarried,
            boolean onlyOnArrival,
            @Nullable Save save,
            @Nullable DamageOnSave damageOnSave,
            @Nullable Failure failure,
            @Nullable Condition condition,
            @Nullable Integer rounds,
            @Nullable String spares,
            @Nullable Integer swimDc,
            List<Effect> effects)
            implements HazardTraitsContactBuilder.With {
        public Contact {
            Bounds.check("rounds", rounds, 1, 1_000_000);
            Bounds.check("swimDc", swimDc, 1, 40);
            spares = spares == null ? null : spares.strip().toLowerCase(Locale.ROOT);
            if (damageOnSave != null && (save == null || damage == null || onlyWhenCarried)) {
                throw new IllegalArgumentException("a save can lessen only the damage on contact, so it needs both");
            }
            if (save != null
                    && ((failure == null && damageOnSave == null)
                            || (failure == Failure.CONDITION
                                    && (condition == null || Condition.KEPT_BY_THE_RULES.contains(condition))))) {
                throw new IllegalArgumentException("a failed save needs an ordinary condition to bring");
            }
        }

        /** For a creature that it catches, that moves in, or that starts a turn inside. */
        public List<Effect> onContact() {
            List<Effect> all = new ArrayList<>();
            if (damage != null && !onlyWhenCarried && damageOnSave == null) {
                all.add(CreatureEffect.DealDamage.of(damage, type));
            }
            if (spares != null) {
                all.add(TargetEffect.Only.notOfType(spares));
            }
            if (save != null) {
                all.add(CreatureEffect.SavingThrow.against(
                                save, failure == null ? List.of() : List.of(onFailure()), List.of())
                        .withDamage(
                                damage == null || damageOnSave == null ? List.of() : List.of(Damage.of(damage, type)))
                        .withHalf(damageOnSave == DamageOnSave.HALF));
            }
            all.addAll(effects);
            return all;
        }

        /** Whether it does anything to one who is in it, or goes into it, after it has arrived. */
        public boolean lingers() {
            return !onlyOnArrival && (damage != null || save != null || !effects.isEmpty());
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
            return Effect.any(onContact(), new CreatureEffect.Hold(true)::equals);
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

    /** It ends {@code after} a time, or {@code whenStopped} by having nowhere to go. One that has left the map ends too. */
    @RecordBuilder
    public record Ending(
            @Nullable Dice after,
            Unit unit,
            boolean whenStopped,
            @Nullable String destroys,
            @Nullable Remains remains) implements HazardTraitsEndingBuilder.With {}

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
        Bounds.check("length", length, Square.FEET, 2500);
        Bounds.check("rise", rise, 1, 100);
        if (!flow.hasHeading() && (keepsWidth || length != null)) {
            throw new IllegalArgumentException("only a direct flow can keep its width or have a length");
        }
        rigid &= keepsWidth;
    }

    @Override
    public int risePerTurn() {
        return rise == null ? 1 : rise;
    }

    public boolean liquid() {
        return flow.onTheFloor() && !look.solid();
    }

    public boolean water() {
        return liquid() && look.water();
    }

    public boolean fiery() {
        return effect.type() == DamageType.FIRE;
    }
}
