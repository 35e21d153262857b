package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.rules.Ability;
import flashover.rules.Names;
import flashover.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A roll that a rule needs. {@code about} tells apart rolls that have no roller, and {@code stakes} are the dice
 * that failing would bring.
 */
public record Call(
        Purpose purpose,
        @Nullable String roller,
        Hand hand,
        Dice dice,
        @Nullable Integer bonus,
        @Nullable Advantage advantage,
        @Nullable Ability ability,
        @Nullable Integer dc,
        @Nullable String about,
        @Nullable Dice stakes) {

    /** Whose roll it is. Nobody is asked for one that can't matter. */
    public enum Hand {
        PLAYER,
        GM,
        NOBODY
    }

    /** A roll for the scene: damage, a direction, a duration. */
    public static Call of(Purpose purpose, Dice dice) {
        return new Call(purpose, null, Hand.GM, dice, null, null, null, null, null, null);
    }

    /** A creature's d20. A flat one has no ability. */
    public static Call d20(
            Purpose purpose, Creature roller, @Nullable Ability ability, int bonus, boolean disadvantage) {
        Hand hand = roller.side() == Side.PARTY ? Hand.PLAYER : Hand.GM;
        Advantage advantage = disadvantage ? Advantage.DISADVANTAGE : null;
        return new Call(purpose, roller.name(), hand, Dice.D20, bonus, advantage, ability, null, null, null);
    }

    /** The same roll, in the name of a creature or a hazard. It stays the GM's. */
    public Call by(String name) {
        return new Call(purpose, name, hand, dice, bonus, advantage, ability, dc, about, stakes);
    }

    public Call plus(int modifier) {
        return new Call(purpose, roller, hand, dice, modifier, advantage, ability, dc, about, stakes);
    }

    public Call hindered() {
        return new Call(purpose, roller, hand, dice, bonus, Advantage.DISADVANTAGE, ability, dc, about, stakes);
    }

    public Call against(int difficulty) {
        return new Call(purpose, roller, hand, dice, bonus, advantage, ability, difficulty, about, stakes);
    }

    public Call concerning(String subject) {
        return new Call(purpose, roller, hand, dice, bonus, advantage, ability, dc, subject, stakes);
    }

    public Call risking(@Nullable Dice damage) {
        return new Call(purpose, roller, hand, dice, bonus, advantage, ability, dc, about, damage);
    }

    public Call unaskedIf(boolean pointless) {
        return new Call(
                purpose, roller, pointless ? Hand.NOBODY : hand, dice, bonus, advantage, ability, dc, about, stakes);
    }

    /** All that is added to the faces. */
    public int added() {
        return requireNonNullElse(bonus, 0) + dice.constant();
    }

    /** Whether the table should type the faces, not a total: where nothing is added, or a natural roll matters. */
    public boolean wantsFaces() {
        return bonus == null || purpose == Purpose.DEATH_SAVE || purpose == Purpose.EVENT_PICK;
    }

    /** As scripts name it: {@code fire-save:Ayla}. */
    public String scriptName() {
        return Names.id(purpose) + (roller == null ? "" : ":" + roller);
    }
}
