package flashover.rules;

import flashover.dice.Dice;
import flashover.grid.Square;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an outrun hazard is. {@code cue} suggests a trigger, and with {@code floodsSides} a river also runs into side passages. */
public record Traits(
        String name,
        Look look,
        Flow flow,
        Source source,
        Height height,
        int initiativeBonus,
        int speed,
        int surge,
        Effect effect,
        Ending ending,
        @Nullable String cue,
        boolean floodsSides) {

    public static final int FASTEST = 1000;

    public record Preset(String id, Traits traits) {}

    public enum Look {
        ACID,
        LAVA,
        WATER,
        BLAST,
        LIGHTNING,
        MADNESS,
        POISON
    }

    public enum Flow {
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

    /** The damage comes whatever the save. A {@code condition} lasts {@code rounds}, and the creature type that it {@code spares} never saves. */
    public record Effect(
            @Nullable Dice damage,
            @Nullable DamageType type,
            boolean onlyWhenCarried,
            @Nullable Save save,
            Failure failure,
            @Nullable Condition condition,
            @Nullable Integer rounds,
            @Nullable String spares,
            @Nullable Integer swimDc) {
        public Effect {
            Bounds.check("rounds", rounds, 1, 1_000_000);
            Bounds.check("swimDc", swimDc, 1, 40);
            spares = spares == null ? null : spares.strip().toLowerCase(Locale.ROOT);
            if (failure == Failure.CONDITION
                    && save != null
                    && (condition == null || Condition.KEPT_BY_THE_RULES.contains(condition))) {
                throw new IllegalArgumentException("a failed save needs an ordinary condition to bring");
            }
        }

        public List<DamageType> types() {
            return Stream.ofNullable(type).toList();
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

    public Traits {
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        Bounds.check("initiativeBonus", initiativeBonus, -20, 40);
        Bounds.check("speed", speed, Square.FEET, FASTEST);
        Bounds.check("surge", surge, 1, 100);
    }

    public Traits named(String other) {
        return new Traits(
                other, look, flow, source, height, initiativeBonus, speed, surge, effect, ending, cue, floodsSides);
    }

    public Traits paced(int otherSpeed, int otherSurge) {
        return new Traits(
                name,
                look,
                flow,
                source,
                height,
                initiativeBonus,
                otherSpeed,
                otherSurge,
                effect,
                ending,
                cue,
                floodsSides);
    }
}
