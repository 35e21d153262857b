package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.encounter.Used;
import flashover.rules.Feature;
import flashover.rules.StatBlock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a creature's features cost, and how they come back. Using what is spent is pointed out, never refused. */
public final class FeatureUses {
    private static final Dice RECHARGE = Dice.of(1, 6);

    private FeatureUses() {}

    /** Spends the feature's uses, and the action, reaction or legendary actions that it takes. Returns the entry, noting whatever it lacked. */
    public static LogEntry spend(Step step, Creature user, Feature feature, LogEntry entry) {
        Used used = user.used();
        boolean legendary = feature.section() == Feature.Section.LEGENDARY;
        boolean reaction = takesReaction(step.turn(), user, feature);
        step.change(
                user.id(),
                it -> it.withUsed(it.used()
                        .using(feature)
                        .withReaction(used.reaction() || reaction)
                        .withLegendary(used.legendary() + (legendary ? cost(feature) : 0))));
        LogEntry noted = entry.noting(
                        LogEntry.Note.NO_USES_LEFT, !available(user.withUsed(used.withReaction(false)), feature))
                .noting(LogEntry.Note.NO_REACTION_LEFT, reaction && !user.canReact(step.rules()));
        return feature.section() == Feature.Section.ACTION && step.turn().belongsTo(user)
                ? step.action(user, noted)
                : noted;
    }

    /** An action on another's turn is an opportunity attack or was readied, and either takes the reaction. */
    private static boolean takesReaction(Turn turn, Creature user, Feature feature) {
        return feature.section() == Feature.Section.REACTION
                || (feature.section() == Feature.Section.ACTION && turn.playing() && !turn.belongsTo(user));
    }

    public static boolean available(Creature user, Feature feature) {
        return !Integer.valueOf(0).equals(user.used().left(feature))
                && switch (feature.section()) {
                    case REACTION -> !user.used().reaction();
                    case LEGENDARY -> cost(feature) <= legendaryLeft(user);
                    default -> true;
                };
    }

    public static int legendaryLeft(Creature creature) {
        StatBlock block = creature.sheet().statBlock();
        return Math.max(
                0,
                (block == null ? 0 : requireNonNullElse(block.legendaryUses(), 0))
                        - creature.used().legendary());
    }

    /** The actions that wait for a recharge. */
    public static List<Feature> recharging(Creature creature) {
        return Lists.minus(
                creature.sheet().features(),
                it -> it.uses() == null
                        || it.uses().recharge() == null
                        || creature.used().of(it) == 0);
    }

    /** Whether it has a slot or a use left for a spell that this feature gives it. */
    public static boolean canCast(Creature caster, Feature feature, Feature.KnownSpell known) {
        int level = requireNonNullElse(known.level(), 0);
        Used used = caster.used();
        List<Integer> slots = caster.sheet().slots();
        return (known.slot() && level > 0)
                ? (level <= slots.size() && used.slots().getOrDefault(level, 0) < slots.get(level - 1))
                : (!Integer.valueOf(0).equals(used.left(feature))
                        && (known.perDay() == null || used.spells().getOrDefault(known.id(), 0) < known.perDay()));
    }

    /** Spends the use or the slot that a creature's stat block says that a spell takes, if it lists the spell. Returns false if there was none left. */
    public static boolean spendSpell(Step step, int id, String spell, int level) {
        Creature caster = step.creature(id);
        Used used = caster.used();
        for (Feature feature : caster.sheet().features()) {
            for (Feature.KnownSpell known :
                    Lists.minus(feature.spells(), it -> !it.id().equals(spell))) {
                step.change(
                        id,
                        it -> it.withUsed(
                                known.slot() && level > 0
                                        ? used.spendingSlot(level)
                                        : (known.perDay() == null ? used : used.casting(spell)).using(feature)));
                return canCast(caster, feature, new Feature.KnownSpell(spell, level, known.perDay(), known.slot()));
            }
        }
        return true;
    }

    /** As its turn starts. A recharge is rolled only while it is spent, and once for all the options that share it. */
    public static void refresh(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.used().equals(Used.NOTHING)) {
            return;
        }
        Used used = creature.used().withReaction(false).withLegendary(0);
        Set<String> rolled = new HashSet<>();
        for (Feature feature :
                Lists.minus(creature.sheet().features(), it -> creature.used().of(it) == 0)) {
            Feature.Uses uses = feature.uses();
            if (uses != null && uses.recharge() != null && rolled.add(feature.usesName())) {
                Roll roll = step.roll(RollRequest.of(RollPurpose.RECHARGE, RECHARGE)
                        .withRoller(creature.name())
                        .withAbout(feature.usesName())
                        .withDc(uses.recharge()));
                step.log(LogEntry.of(LogKind.RECHARGED, creature)
                        .withTitle(feature.usesName())
                        .plus(roll));
                used = roll.succeeded() ? used.regaining(feature) : used;
            } else if (uses != null && uses.onceARound()) {
                used = used.regaining(feature);
            }
        }
        Used refreshed = used;
        step.change(id, it -> it.withUsed(refreshed));
    }

    private static int cost(Feature feature) {
        return feature.uses() == null ? 1 : requireNonNullElse(feature.uses().cost(), 1);
    }
}
