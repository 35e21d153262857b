package flashover.forecast;

import static java.util.Objects.requireNonNull;

import flashover.common.Numbers;
import flashover.dice.Dice;
import flashover.encounter.Hazard;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import java.util.List;
import java.util.stream.IntStream;

/** A number of a hazard's that the forecast can try other values of. */
public enum HazardSetting {
    /** In feet. */
    SPEED("speed", 10, Square.FEET, HazardTraits.FASTEST),
    /** In rounds. */
    HEAD_START("head start", 1, 0, Hazard.LONGEST_HEAD_START),
    /** How many dice. */
    DAMAGE("damage", 1, 1, Dice.MOST_DICE);

    private static final int VALUES_EACH_SIDE = 2;

    private final String label;
    private final int step;
    private final int least;
    private final int most;

    HazardSetting(String label, int step, int least, int most) {
        this.label = label;
        this.step = step;
        this.least = least;
        this.most = most;
    }

    public String label() {
        return label;
    }

    /** A hazard that rolls no damage has none to change. */
    public boolean appliesTo(Hazard hazard) {
        Dice damage = hazard.traits().effect().damage();
        return this != DAMAGE || (damage != null && !damage.pools().isEmpty());
    }

    public int of(Hazard hazard) {
        return switch (this) {
            case SPEED -> hazard.traits().speed();
            case HEAD_START -> hazard.course().delay();
            case DAMAGE -> damage(hazard).pools().get(0).count();
        };
    }

    /** A value past the limits is taken as the limit. */
    public Hazard set(Hazard hazard, int wanted) {
        int value = Numbers.clamp(wanted, least, most);
        HazardTraits traits = hazard.traits();
        return switch (this) {
            case SPEED -> hazard.withTraits(traits.withSpeed(value));
            case HEAD_START -> hazard.withCourse(hazard.course().withDelay(value));
            case DAMAGE ->
                hazard.withTraits(traits.withEffect(
                        traits.effect().withDamage(damage(hazard).withFirstCount(value))));
        };
    }

    /** The hazard's own value, and a few on each side of it. */
    public List<Integer> near(Hazard hazard) {
        return IntStream.rangeClosed(-VALUES_EACH_SIDE, VALUES_EACH_SIDE)
                .map(steps -> of(hazard) + steps * step)
                .filter(value -> value >= least && value <= most)
                .boxed()
                .toList();
    }

    private static Dice damage(Hazard hazard) {
        return requireNonNull(hazard.traits().effect().damage());
    }
}
