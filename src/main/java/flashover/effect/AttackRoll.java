package flashover.effect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.Expiry;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollReason;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.AttackEffect;
import flashover.rules.Condition;
import flashover.rules.Damage;
import flashover.rules.Feature;
import flashover.rules.Lasts;
import flashover.rules.Side;
import flashover.rules.WeaponQuality;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One attack on one target: rolled, judged, dealt and logged as one entry. */
public final class AttackRoll {
    /** The labels of the choices on an attack's entry. */
    public static final String ROLL = "Roll";

    public static final String COVER = "Cover";
    public static final String RESULT = "Result";
    public static final String DAMAGE = "Damage";
    public static final String REACTION = "Reaction";

    private static final int SHIELD_BONUS = 5;

    private final Step step;
    private final Cause cause;
    private final AttackEffect attack;
    private final Creature attacker;
    private final Creature target;
    private final String name;
    private final AttackCircumstances circumstances;
    private LogEntry entry;

    AttackRoll(Step step, Cause cause, AttackEffect attack, Creature attacker, Creature target) {
        this.step = step;
        this.cause = cause;
        this.attack = attack;
        this.attacker = attacker;
        this.target = target;
        name = requireNonNullElse(cause.name(), "Attack");
        circumstances = AttackCircumstances.of(step.rules(), step.encounter(), attacker, target, attack, name);
        entry = LogEntry.of(LogKind.ATTACKED, attacker)
                .withTitle(name)
                .withSubject(target.name())
                .noting(LogEntry.Note.OUT_OF_REACH, circumstances.outOfReach());
    }

    /** Returns whether it hit, or null if the target has no AC and the GM has yet to say. */
    @Nullable
    Boolean make(AttackOptions given) {
        List<RollReason> reasons = overruled(choose(ROLL, given.roll()));
        AttackOptions.Cover cover = choose(COVER, given.cover());
        Roll roll = given.result() == AttackOptions.Result.AS_ROLLED
                ? step.roll(RollRequest.d20(RollPurpose.ATTACK, attacker, null, attack.bonus(), reasons)
                        .withAbout(target.name()))
                : null;
        circumstances.usedUp().forEach(condition -> step.change(attacker.id(), it -> it.without(condition)));
        circumstances.usedUpOnTarget().forEach(condition -> step.change(target.id(), it -> it.without(condition)));
        Integer armorClass = circumstances.armorClass() == null ? null : circumstances.armorClass() + bonusFor(cover);
        entry = (roll == null ? entry : entry.plus(roll)).withCount(armorClass);

        AttackOptions.Result result = choose(RESULT, given.result());
        if (result == AttackOptions.Result.AS_ROLLED) {
            result = roll == null ? AttackOptions.Result.MISS : judge(roll, armorClass);
            if (result == AttackOptions.Result.HIT
                    || (result == AttackOptions.Result.CRITICAL
                            && requireNonNull(roll).natural() < circumstances.criticalOn())) {
                result = armorClass == null ? result : afterReaction(requireNonNull(roll), armorClass, result);
            }
        }
        if (result == AttackOptions.Result.AS_ROLLED || result == AttackOptions.Result.MISS) {
            step.log(entry.noting(LogEntry.Note.MISSED, result == AttackOptions.Result.MISS));
            return result == AttackOptions.Result.MISS ? false : null;
        }
        dealDamage(result == AttackOptions.Result.CRITICAL || circumstances.alwaysCritical(), RollReason.net(reasons));
        return true;
    }

    boolean inMeleeWithinFiveFeet() {
        return !circumstances.ranged() && circumstances.feet() <= Square.FEET;
    }

    private AttackOptions.Result judge(Roll roll, @Nullable Integer armorClass) {
        if (!roll.numbered() || circumstances.sureMiss() || (roll.natural() == 1 && circumstances.missesOnOne())) {
            return AttackOptions.Result.MISS;
        }
        if (roll.natural() >= circumstances.criticalOn()) {
            return AttackOptions.Result.CRITICAL;
        }
        return armorClass == null
                ? AttackOptions.Result.AS_ROLLED
                : roll.total() >= armorClass ? AttackOptions.Result.HIT : AttackOptions.Result.MISS;
    }

    /** Offered only where it would turn the hit into a miss. Anyone in the party may have shield. */
    private AttackOptions.Result afterReaction(Roll roll, int armorClass, AttackOptions.Result result) {
        Feature parry = circumstances.ranged() ? null : target.sheet().trait(Feature.Trait.PARRY);
        boolean shield = !target.has(Condition.SHIELDED)
                && (target.side() == Side.PARTY
                        || target.sheet().features().stream()
                                .flatMap(it -> it.spells().stream())
                                .anyMatch(it -> it.id().equals("shield")));
        int bonus = parry != null ? requireNonNullElse(parry.amount(), 0) : shield ? SHIELD_BONUS : 0;
        if (roll.total() >= armorClass + bonus || !target.canReact(step.rules())) {
            return result;
        }
        if (choose(
                        REACTION,
                        List.of("No reaction", (parry != null ? parry.name() : "Shield") + ", +" + bonus + " AC"),
                        0)
                == 0) {
            return result;
        }
        step.change(target.id(), it -> it.withUsed(it.used().withReaction(true)));
        if (parry == null) {
            Conditions.impose(
                    step,
                    target.id(),
                    ActiveCondition.of(Condition.SHIELDED, Cause.of(Source.SPELL, "Shield"))
                            .withUntil(Expiry.of(Lasts.ITS_TURN, null, step.turn(), target, null)));
            FeatureUses.spendSpell(step, target.id(), "shield", 1);
        }
        entry = entry.withCount(armorClass + bonus);
        return AttackOptions.Result.MISS;
    }

    private void dealDamage(boolean critical, @Nullable Advantage advantage) {
        List<Damage> damage = damage(advantage);
        RollPurpose purpose = cause.source() == Source.SPELL ? RollPurpose.SPELL_DAMAGE : RollPurpose.ATTACK_DAMAGE;
        List<Roll> rolls = step.roll(damage.stream()
                .map(part -> RollRequest.of(purpose, critical ? part.dice().doubledDice() : part.dice())
                        .withAbout(name))
                .toList());
        List<DamageTaken> parts = IntStream.range(0, rolls.size())
                .mapToObj(i ->
                        new DamageTaken(rolls.get(i).amount(), damage.get(i).types()))
                .toList();
        boolean magical = attack.spell() || cause.magical() || attacker.sheet().has(Feature.Trait.MAGIC_WEAPONS);
        HitPoints.deal(
                step,
                target.id(),
                parts,
                magical ? Set.of(WeaponQuality.MAGICAL) : Set.of(),
                entry.withRolls(Lists.concat(entry.rolls(), rolls))
                        .noting(LogEntry.Note.HIT, true)
                        .noting(LogEntry.Note.CRITICAL, critical));
    }

    private List<Damage> damage(@Nullable Advantage advantage) {
        List<AttackEffect.Alternative> others = attack.alternatives();
        if (others.isEmpty()) {
            return attack.damage();
        }
        int usual = IntStream.range(0, others.size())
                .filter(i -> switch (others.get(i).when()) {
                    case NEVER -> false;
                    case RANGED -> circumstances.ranged();
                    case USER_BLOODIED -> attacker.bloodied(step.rules());
                    case TARGET_BLOODIED -> target.bloodied(step.rules());
                    case ADVANTAGE -> advantage == Advantage.ADVANTAGE;
                })
                .findFirst()
                .orElse(-1);
        int chosen = choose(
                DAMAGE,
                Lists.concat(
                        List.of("As usual"),
                        others.stream()
                                .map(it -> StringUtils.capitalize(it.name()))
                                .toList()),
                usual + 1);
        return chosen == 0 ? attack.damage() : others.get(chosen - 1).damage();
    }

    /** The GM's word replaces the reasons for advantage and disadvantage, but not what is added. */
    private List<RollReason> overruled(AttackOptions.Rolled how) {
        if (how == AttackOptions.Rolled.AS_WORKED_OUT) {
            return circumstances.reasons();
        }
        List<RollReason> added = circumstances.reasons().stream()
                .filter(it -> it.add() != null)
                .map(it -> new RollReason(it.why(), null, it.add()))
                .toList();
        return how == AttackOptions.Rolled.STRAIGHT
                ? added
                : Lists.plus(
                        added,
                        new RollReason(
                                "The GM's word",
                                how == AttackOptions.Rolled.ADVANTAGE ? Advantage.ADVANTAGE : Advantage.DISADVANTAGE,
                                null));
    }

    private int bonusFor(AttackOptions.Cover cover) {
        return switch (cover) {
            case NONE -> 0;
            case HALF -> step.rules().attacks().halfCover();
            case THREE_QUARTERS -> step.rules().attacks().threeQuartersCover();
        };
    }

    private <E extends Enum<E>> E choose(String label, E usual) {
        List<E> options = List.of(usual.getDeclaringClass().getEnumConstants());
        return options.get(choose(label, options.stream().map(Names::title).toList(), usual.ordinal()));
    }

    private int choose(String label, List<String> options, int usual) {
        GmChoice choice = step.choose(label, attacker.id() + " at " + target.id(), options, usual);
        entry = entry.plus(choice);
        return choice.chosen();
    }
}
