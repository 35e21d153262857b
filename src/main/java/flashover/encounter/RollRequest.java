package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.rules.Ability;
import flashover.rules.Side;
import flashover.rules.Skill;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A roll that a rule needs. {@code about} tells apart rolls that have the same purpose and roller. */
@RecordBuilder
public record RollRequest(
        RollPurpose purpose,
        @Nullable String roller,
        Hand hand,
        Dice dice,
        @Nullable Integer bonus,
        List<RollReason> reasons,
        @Nullable Ability ability,
        @Nullable Skill skill,
        @Nullable Integer dc,
        @Nullable String about)
        implements RollRequestBuilder.With {
    /** Whose roll it is. Nobody is asked for one that can't matter. */
    public enum Hand {
        PLAYER,
        GM,
        NOBODY
    }

    /** A roll for the scene: damage, a direction, a duration. */
    public static RollRequest of(RollPurpose purpose, Dice dice) {
        return new RollRequest(purpose, null, Hand.GM, dice, null, List.of(), null, null, null, null);
    }

    /** A creature's d20. A flat one has no ability. */
    public static RollRequest d20(
            RollPurpose purpose, Creature roller, @Nullable Ability ability, int bonus, List<RollReason> reasons) {
        Hand hand = roller.side() == Side.PARTY ? Hand.PLAYER : Hand.GM;
        return new RollRequest(purpose, roller.name(), hand, Dice.D20, bonus, reasons, ability, null, null, null);
    }

    /** As a check with this skill. */
    public RollRequest using(Skill used) {
        return withAbility(used.ability()).withSkill(used).withAbout(Names.title(used));
    }

    public RollRequest because(RollReason reason) {
        return withReasons(Lists.plus(reasons, reason));
    }

    public RollRequest unaskedIf(boolean pointless) {
        return pointless ? withHand(Hand.NOBODY) : this;
    }

    public @Nullable Advantage advantage() {
        return RollReason.net(reasons);
    }

    /** Every plain number that is added to the faces. */
    public int added() {
        int added = requireNonNullElse(bonus, 0) + dice.constant();
        for (RollReason reason : reasons) {
            added += reason.add() == null ? 0 : reason.add().constant();
        }
        return added;
    }

    /** The dice that are added to the faces, as for bless. */
    public List<Dice> addedDice() {
        return reasons.isEmpty()
                ? List.of()
                : reasons.stream()
                        .flatMap(reason -> Stream.ofNullable(reason.add()))
                        .filter(add -> !add.fixed())
                        .map(add -> new Dice(add.pools(), 0))
                        .toList();
    }

    /** Whether the table should type the faces, not a total: where nothing is added, or a natural roll matters. */
    public boolean wantsFaces() {
        return bonus == null
                || purpose == RollPurpose.ATTACK
                || purpose == RollPurpose.DEATH_SAVE
                || purpose == RollPurpose.EVENT_PICK;
    }

    boolean canBeTyped() {
        return hand != Hand.NOBODY && !dice.fixed();
    }

    /** Whether it only keeps the scene going, so that nobody at the table wants to roll it. */
    boolean bookkeeping() {
        return switch (purpose) {
            case SPREAD,
                    LEAP,
                    VISIBILITY,
                    WIND,
                    ENGULF,
                    COLLAPSE,
                    SUMMON,
                    SUMMON_COUNT,
                    SURGE,
                    HAZARD_DURATION,
                    MADNESS_DURATION,
                    FIRE_EVENT_CHECK,
                    FIRE_EVENT,
                    EVENT_CHECK,
                    EVENT,
                    EVENT_DIRECTION,
                    EVENT_DISTANCE,
                    SLEET,
                    RECHARGE,
                    CITY_FIRE -> true;
            default -> false;
        };
    }

    /** As scripts name it: {@code fire-save:Ayla}. */
    public String scriptName() {
        return Names.id(purpose) + (roller == null ? "" : ":" + roller);
    }
}
