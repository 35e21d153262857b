package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.encounter.ActiveModifier;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.RollReason;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Ground;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.AttackEffect;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.CoreRules;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.MapEffect;
import flashover.rules.Modifier;
import flashover.rules.MovementMode;
import flashover.rules.Rules;
import flashover.rules.Side;
import flashover.rules.Size;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How an attack stands before it is rolled: the distance, the target's AC if it has one, and each reason for advantage or disadvantage. A hit
 * is {@code alwaysCritical}, or is so from a face of {@code criticalOn}. The conditions in {@code usedUp} end with the roll.
 */
public record AttackCircumstances(
        int feet,
        boolean ranged,
        boolean outOfReach,
        @Nullable Integer armorClass,
        List<RollReason> reasons,
        boolean alwaysCritical,
        int criticalOn,
        boolean sureMiss,
        List<Condition> usedUp,
        List<Condition> usedUpOnTarget) {
    private static final int NATURAL_20 = 20;

    /** For a player's attack, of which only the two creatures are known: in melee if they are adjacent, and otherwise ranged. */
    public static AttackCircumstances of(Rules rules, Encounter encounter, Creature attacker, Creature target) {
        AttackEffect any = new AttackEffect(
                0, Square.FEET, Integer.MAX_VALUE, null, false, List.of(), List.of(), List.of(), List.of());
        return of(rules, encounter, attacker, target, any, "");
    }

    public static AttackCircumstances of(
            Rules rules, Encounter encounter, Creature attacker, Creature target, AttackEffect attack, String name) {
        int feet = attacker.feetTo(rules, encounter.board(), target);
        boolean ranged = attack.rangedAt(feet);
        boolean longRange = ranged && feet > requireNonNullElse(attack.range(), 0);
        CreatureSight sight = new CreatureSight(rules, encounter);
        String blind = sight.obstacle(attacker, target);
        String unseen = sight.obstacle(target, attacker);

        Set<Modifier.When> when =
                EnumSet.of(feet <= Square.FEET ? Modifier.When.WITHIN_5_FEET : Modifier.When.BEYOND_5_FEET);
        addIf(when, ranged, Modifier.When.RANGED);
        addIf(when, unseen == null, Modifier.When.ATTACKER_SEEN);
        addIf(
                when,
                attacker.statuses().stream()
                        .noneMatch(it -> it.condition().equals(Condition.GRAPPLED)
                                && Integer.valueOf(target.id())
                                        .equals(it.cause().user())),
                Modifier.When.NOT_ITS_GRAPPLER);
        addIf(when, !suitsWater(rules, attacker, attack, name, ranged), Modifier.When.UNSUITED_TO_WATER);
        List<ActiveModifier> own =
                encounter.surroundings().modifiers(rules, attacker, Modifier.Target.ATTACKS, null, when);
        List<ActiveModifier> theirs =
                encounter.surroundings().modifiers(rules, target, Modifier.Target.ATTACKS_AGAINST, null, when);

        List<RollReason> reasons = new ArrayList<>(ActiveModifier.reasons(own));
        ActiveModifier.reasons(theirs)
                .forEach(it -> reasons.add(
                        new RollReason("Target " + StringUtils.uncapitalize(it.why()), it.roll(), it.add())));
        addIf(reasons, blind != null, against("Can't see it, " + blind));
        addIf(reasons, unseen != null && !target.has(Condition.UNCONSCIOUS), favouring("Unseen by it, " + unseen));
        addIf(reasons, longRange, against("Long range"));
        boolean deflected = ranged && !attack.spell() && deflected(encounter, attacker, target);
        addIf(reasons, deflected, against("A wall of wind turns it aside"));
        addIf(reasons, ranged && threatened(rules, encounter, sight, attacker), against("A foe is within 5 ft"));
        addIf(
                reasons,
                attacker.sheet().has(Feature.Trait.PACK_TACTICS) && flanked(rules, encounter, attacker, target),
                favouring("Pack tactics"));
        addIf(
                reasons,
                attacker.sheet().has(Feature.Trait.SUNLIGHT_SENSITIVITY)
                        && encounter.settings().sunlight()
                        && encounter.settings().timeOfDay() == TimeOfDay.DAY
                        && encounter.board().ground(attacker.at()) == Ground.OUTDOORS,
                against("Sunlight"));

        List<Modifier> all = Stream.concat(own.stream(), theirs.stream())
                .map(ActiveModifier::modifier)
                .toList();
        boolean clearLine = attacker.reaches(encounter.board(), target.squares(encounter.board()), Integer.MAX_VALUE);
        return new AttackCircumstances(
                feet,
                ranged,
                feet > attack.furthest() || !clearLine,
                target.armorClass(rules),
                List.copyOf(reasons),
                all.stream().anyMatch(Modifier::critical),
                all.stream()
                        .mapToInt(it -> requireNonNullElse(it.criticalOn(), NATURAL_20))
                        .min()
                        .orElse(NATURAL_20),
                !attack.spell() && ((longRange && attacker.has(Condition.UNDERWATER)) || deflected),
                attacker.has(Condition.HIDDEN) ? Lists.plus(usedUp(own), Condition.HIDDEN) : usedUp(own),
                usedUp(theirs));
    }

    public @Nullable Advantage advantage() {
        return RollReason.net(reasons);
    }

    /** Whatever widens the critical range also takes away the sure miss. */
    boolean missesOnOne() {
        return criticalOn == NATURAL_20;
    }

    /** What a Huge or larger creature hurls is too heavy for it. */
    private static boolean deflected(Encounter encounter, Creature attacker, Creature target) {
        return attacker.sheet().size().compareTo(Size.HUGE) < 0
                && encounter.zones().stream()
                        .anyMatch(zone -> zone.effect().has(MapEffect.LastingArea.Property.DEFLECTS_MISSILES)
                                && Math.min(attacker.altitude(encounter.board()), target.altitude(encounter.board()))
                                        <= requireNonNullElse(zone.volume().top(), Integer.MAX_VALUE)
                                && Sight.openLine(encounter.board(), attacker.at(), target.at())
                                && !Sight.openLine(
                                        zone.lining(encounter.board(), before -> Barrier.WALL),
                                        attacker.at(),
                                        target.at()));
    }

    /** Whether a foe that can see it and act is within 5 ft. */
    private static boolean threatened(Rules rules, Encounter encounter, CreatureSight sight, Creature attacker) {
        return beside(rules, encounter, attacker)
                .anyMatch(it -> it.side().opposes(attacker.side())
                        && it.side() != Side.BYSTANDER
                        && sight.obstacle(it, attacker) == null);
    }

    private static boolean flanked(Rules rules, Encounter encounter, Creature attacker, Creature target) {
        return beside(rules, encounter, target)
                .anyMatch(it ->
                        it.id() != attacker.id() && !it.side().opposes(attacker.side()) && it.side() != Side.BYSTANDER);
    }

    /** Those within 5 ft who are not incapacitated. */
    private static Stream<Creature> beside(Rules rules, Encounter encounter, Creature centre) {
        Area squares = centre.squares(encounter.board());
        return encounter.livingIn(squares.grown()).stream()
                .filter(it -> it.id() != centre.id() && !it.hasEffect(ConditionEffect.NO_ACTIONS, rules))
                .filter(it -> it.feetTo(rules, encounter.board(), centre) <= Square.FEET
                        && it.reaches(encounter.board(), squares, Square.FEET));
    }

    private static boolean suitsWater(
            Rules rules, Creature attacker, AttackEffect attack, String name, boolean ranged) {
        CoreRules.Attacks rule = rules.attacks();
        boolean pierces = attack.damage().stream().anyMatch(part -> part.types().contains(DamageType.PIERCING));
        return attack.spell()
                || (ranged ? rule.rangedUnderWater() : rule.meleeUnderWater())
                        .stream().anyMatch(Names.id(name)::contains)
                || (!ranged
                        && (attacker.sheet().speed(MovementMode.SWIM) > 0 || (rule.piercingUnderWater() && pierces)));
    }

    private static List<Condition> usedUp(List<ActiveModifier> modifiers) {
        return modifiers.stream()
                .filter(it -> it.modifier().once())
                .flatMap(it -> Stream.ofNullable(it.condition()))
                .toList();
    }

    private static RollReason favouring(String why) {
        return new RollReason(why, Advantage.ADVANTAGE, null);
    }

    private static RollReason against(String why) {
        return new RollReason(why, Advantage.DISADVANTAGE, null);
    }

    private static <T> void addIf(Collection<T> all, boolean holds, T item) {
        if (holds) {
            all.add(item);
        }
    }
}
