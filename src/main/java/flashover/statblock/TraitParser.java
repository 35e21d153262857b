package flashover.statblock;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.dice.Advantage;
import flashover.grid.Light;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Feature.Trait;
import flashover.rules.MapEffect;
import flashover.rules.Modifier;
import flashover.rules.TargetEffect;
import flashover.rules.Trigger;
import flashover.rules.Trigger.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Reads, sentence by sentence, a feature that holds all the time or acts by itself. */
final class TraitParser {
    private static final Condition NOT_REGENERATING = new Condition("not-regenerating");

    /** The sentences that stand for a rule of the engine. A pattern's first group, if it has one, is the rule's amount. */
    private static final List<Map.Entry<Trait, String>> RULES = List.of(
            Map.entry(
                    Trait.PACK_TACTICS,
                    ".* has advantage on (?:an )?attack rolls? against a creature if at least one of .* allies is within 5 f.*"),
            Map.entry(Trait.LEGENDARY_RESISTANCE, "if .* fails a saving throw, \\w+ can choose to succeed instead"),
            Map.entry(
                    Trait.EVASION,
                    "if .* dexterity saving throw to take only half damage, .* instead takes no damage if .*"),
            Map.entry(
                    Trait.UNDEAD_FORTITUDE,
                    "if damage reduces .* to 0 hit points, .* constitution saving throw .*5 (?:\\+|plus) the damage taken.*radiant.*"),
            Map.entry(Trait.UNDEAD_FORTITUDE, "on a success(?:ful save)?, {user} drops to 1 hit point instead"),
            Map.entry(
                    Trait.SURVIVES_AT_ZERO,
                    "{user} dies only if it starts its turn with 0 hit points and doesn't regenerate"),
            Map.entry(
                    Trait.SUNLIGHT_SENSITIVITY,
                    "while in sunlight, {user} has disadvantage on .*(?:attack rolls|d20 tests).*"),
            Map.entry(Trait.DEVILS_SIGHT, "magical darkness doesn't impede {user}'s darkvision"),
            Map.entry(Trait.AMPHIBIOUS, "{user} can breathe (?:both )?air and water(?:, but .*)?"),
            Map.entry(Trait.WATER_BREATHING, "{user} can breathe only underwater"),
            Map.entry(
                    Trait.HOLD_BREATH,
                    "(?:while out of water, )?{user} can hold its breath for (?:up to )?(\\d+) (?:minute|hour)s?"),
            Map.entry(
                    Trait.SPIDER_CLIMB,
                    "(?:if {user} has a climb speed, )?{user} can climb difficult surfaces, including .*"),
            Map.entry(Trait.AMORPHOUS, "(?:{user}|it) can move through a space as narrow as 1 inch.*"),
            Map.entry(
                    Trait.AMORPHOUS,
                    "(?:in addition, )?{user} can (?:enter an? [\\w' ]+ space and stop there|occupy another creature's space and vice versa.*)"),
            Map.entry(
                    Trait.MAGIC_WEAPONS,
                    "{user}'s weapon attacks are magical(?: and .*\\(included in the attacks?\\))?"),
            Map.entry(
                    Trait.PARRY,
                    "(?:response: )?{user} adds (\\d+) to its AC against (?:one melee attack that would hit it|that attack, possibly causing it to miss)"),
            Map.entry(Trait.INCLUDED, ".*\\((?:already )?included in (?:the|its) attacks?\\)"));

    private Feature feature;
    private final List<String> unread = new ArrayList<>();

    private TraitParser(Feature feature) {
        this.feature = feature;
    }

    static Feature parse(Feature feature, String text) {
        TraitParser parser = new TraitParser(feature);
        for (String sentence : Wording.sentences(text)) {
            if (!parser.acts(sentence) && !parser.holds(sentence)) {
                parser.unread.add(sentence);
            }
        }
        return Reminders.place(parser.feature, parser.unread);
    }

    /** Returns whether the sentence is wholly a rule that the engine or a modifier applies. */
    private boolean holds(String sentence) {
        Matcher light = Wording.whole(
                "(?:while ablaze, )?(?:{user}|the will-o'-+wisp) sheds bright light in a (?:\\d+- ?to )?(\\d+)-foot radius and dim light (?:for|in) an additional "
                        + "(?:(\\d+) f(?:ee)?t\\.?|number of feet equal to the chosen radius)",
                sentence);
        Matcher magic = Wording.whole(
                "(?:{user}|it) has advantage on ((?:{ability},? (?:and )?){0,6})saving throws against (?:magic|(?:all other )?spells and (?:other )?magical effects)",
                sentence);
        if (light != null) {
            feature = feature.withTrait(Trait.ILLUMINATION)
                    .withLight(new Light(
                            lightFeet(light.group(1)),
                            lightFeet(requireNonNullElse(light.group(2), light.group(1))),
                            null));
            return true;
        } else if (magic != null) {
            Modifier advantage = Modifier.of(Advantage.ADVANTAGE, List.of(Modifier.Target.SAVES))
                    .withWhen(Modifier.When.AGAINST_MAGIC)
                    .withAbilities(Wording.all("{ability}", magic.group(1)).stream()
                            .map(Wording::ability)
                            .toList());
            feature = feature.withModifiers(Lists.plus(feature.modifiers(), advantage));
            return true;
        }
        Matcher ashore = Wording.whole("it can hold its breath for (\\d+) (?:minute|hour)s? outside water", sentence);
        if (ashore != null && feature.trait() == Trait.WATER_BREATHING) {
            feature = feature.withAmount(amount(ashore));
            return true;
        }
        for (Map.Entry<Trait, String> rule : RULES) {
            Matcher found = Wording.whole(rule.getValue(), sentence);
            if (found != null && (feature.trait() == null || feature.trait() == rule.getKey())) {
                feature = feature.withTrait(rule.getKey());
                if (found.groupCount() > 0) {
                    feature = feature.withAmount(amount(found));
                }
                // The engine applies sunlight only to attacks, and keeps no count of hours out of water.
                return rule.getKey() != Trait.SUNLIGHT_SENSITIVITY && !Wording.has(", but ", sentence);
            } else if (found != null) {
                return rule.getKey() == Trait.INCLUDED;
            }
        }
        // The GM is asked before a parry, and so judges these.
        return Wording.is(
                "to do so, {user} must see the attacker and be wielding a melee weapon|trigger: {user} is hit by a melee attack roll while holding a weapon",
                sentence);
    }

    private static int lightFeet(String digits) {
        return (int) Math.min(Light.FURTHEST, Double.parseDouble(digits));
    }

    /** A time is in minutes. */
    private static int amount(Matcher sentence) {
        return Integer.parseInt(sentence.group(1)) * (Wording.has("hour", sentence.group()) ? 60 : 1);
    }

    /** Returns whether the sentence is wholly something that happens at a moment which the engine knows. */
    private boolean acts(String sentence) {
        Matcher found = Wording.whole(
                "a creature that (?:touches {user} or )?hits (?:it|{user}) with a melee attack(?: roll| while within 5 feet of it)? takes ({damages})",
                sentence);
        if (found != null) {
            return on(Moment.HIT_IN_MELEE, damage(found.group(1)));
        }
        found = Wording.whole("the first time it enters a creature's space on a turn, (.*?)(?:; (.*))?", sentence);
        if (found != null) {
            return on(
                    Moment.ENTERS_A_SPACE,
                    OutcomeParser.parse(
                            Stream.of(found.group(1), found.group(2))
                                    .filter(Objects::nonNull)
                                    .toList(),
                            null));
        }
        if (Wording.has("for every 5 feet {user} moves in water", sentence)
                && !Wording.damage(sentence).isEmpty()) {
            return on(Moment.WET, damage(sentence));
        }
        found = Wording.whole(
                "at the (start|end) of each of (?:its|{user}'s) turns, each creature( of {user}'s choice)? "
                        + "(?:within (\\d+) feet of it|in a (\\d+)-foot emanation originating from {user}) takes ({damages})"
                        + "( unless {user} has the incapacitated condition)?(, and flammable objects .* ignite)?",
                sentence);
        if (found != null) {
            return aura(found);
        }
        if (Wording.is("creatures and flammable objects in the emanation start burning", sentence)
                && !feature.triggers().isEmpty()) {
            List<Effect> burning = Lists.concat(
                    List.of(new MapEffect.Ignite()), OutcomeParser.parse(List.of("It starts burning"), null));
            feature = feature.withTriggers(feature.triggers().stream()
                    .map(it -> new Trigger(it.on(), it.types(), Lists.concat(it.effects(), burning)))
                    .toList());
            return true;
        }
        return (Wording.is("{user} (?:is invisible|has the invisible condition)", sentence)
                        && feature.section() == Feature.Section.TRAIT)
                ? on(Moment.ARRIVES, List.of(CreatureEffect.GiveCondition.of(Condition.INVISIBLE, null)))
                : regenerates(sentence);
    }

    private boolean aura(Matcher found) {
        List<Effect> effects = new ArrayList<>();
        effects.add(new TargetEffect.Nearby(
                Integer.parseInt(requireNonNullElse(found.group(3), found.group(4))), found.group(2) != null));
        effects.addAll(damage(found.group(5)));
        effects.addAll(found.group(7) == null ? List.of() : List.of(new MapEffect.Ignite()));
        feature = feature.withNeedsToAct(found.group(6) != null);
        return on(Wording.is("start", found.group(1)) ? Moment.TURN_START : Moment.TURN_END, effects);
    }

    private boolean regenerates(String sentence) {
        Matcher regains = Wording.whole(
                "{user} regains ({amount}) hit points at the start of (?:its turn|each of its turns)( if it has at least 1 hit point)?( and .*)?",
                sentence);
        if (regains != null) {
            List<Condition> stoppedBy = regains.group(2) == null
                    ? List.of(NOT_REGENERATING)
                    : List.of(NOT_REGENERATING, Condition.DYING, Condition.STABLE);
            on(
                    Moment.TURN_START,
                    List.of(
                            new TargetEffect.Only(List.of(), List.of(), null, List.of(), stoppedBy),
                            new CreatureEffect.Heal(Wording.dice(regains.group(1)), false)));
            on(Moment.TURN_START, List.of(new CreatureEffect.EndCondition(NOT_REGENERATING)));
            return regains.group(3) == null;
        }
        Matcher stopped = Wording.whole(
                "if {user} takes ([^,]*(?:, [^,]*)*?), this trait doesn't function (?:at the start of|on) .* next turn",
                sentence);
        if (stopped == null || Wording.damageTypes(stopped.group(1)).isEmpty()) {
            return false;
        }
        Trigger stop = new Trigger(
                List.of(Moment.HURT),
                Wording.damageTypes(stopped.group(1)),
                List.of(
                        TargetEffect.Only.lacking(NOT_REGENERATING),
                        CreatureEffect.GiveCondition.of(NOT_REGENERATING, null)));
        feature = feature.withTriggers(Lists.plus(feature.triggers(), stop));
        return !Wording.has("damage (?:or|from)", stopped.group(1));
    }

    private static List<Effect> damage(String text) {
        return List.of(new CreatureEffect.DealDamage(Wording.damage(text), Map.of()));
    }

    private boolean on(Moment moment, List<Effect> effects) {
        feature = feature.withTriggers(
                Lists.plus(feature.triggers(), new Trigger(List.of(moment), List.of(), List.copyOf(effects))));
        return true;
    }
}
