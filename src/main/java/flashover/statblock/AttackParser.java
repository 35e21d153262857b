package flashover.statblock;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.rules.AttackEffect;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads an attack: "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: ..." or "Melee Attack Roll: +5, reach 5 ft. Hit: ...". */
final class AttackParser {
    private List<Damage> damage = List.of();
    private final List<AttackEffect.Alternative> alternatives = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private AttackParser() {}

    /** Null if the text is no attack. */
    static @Nullable Feature parse(Feature feature, String text) {
        Matcher header = Wording.start(
                "(?<kind>melee or ranged|melee|ranged) (?<spell>spell )?(?:weapon )?attack(?: roll)?: ?(?<bonus>[+-] ?\\d+)(?: to hit)? ?(?:\\((?<aside>[^)]*)\\))?(?<reach>[^:]*?)\\bhit: ?",
                text);
        if (header == null) {
            return null;
        }
        Integer reach = Wording.number("reach (\\d+)", header.group("reach"));
        Integer range = Wording.number("ranged? (\\d+)", header.group("reach"));
        List<String> parts = Wording.split("\\bhit or miss: ?", text.substring(header.end()));
        if (parts.isEmpty() || (reach == null && range == null)) {
            return null;
        }
        AttackParser parser = new AttackParser();
        String riders = Wording.without("^[,.;]?\\s*(?:and )?", parser.readDamage(parts.get(0)));
        List<String> always = new ArrayList<>(parts.subList(1, parts.size()));
        if (header.group("aside") != null) {
            always.add(0, "The attack roll: " + header.group("aside"));
        }
        Matcher target = Wording.find(
                "\\b{number} (?!(?:target|creature)(?: in {user}'s space)?\\.? ?$)(?!ft|feet)[a-z].*",
                header.group("reach"));
        if (target != null) {
            always.add(0, "Only against " + target.group().strip());
        }
        AttackEffect attack = new AttackEffect(
                Integer.parseInt(header.group("bonus").replace(" ", "")),
                reach,
                range,
                Wording.number("/ ?(\\d+)", header.group("reach")),
                header.group("spell") != null,
                parser.damage,
                List.copyOf(parser.alternatives),
                Lists.concat(Wording.reminders(parser.notes), SaveParser.riders(riders)),
                List.of());
        return feature.withEffects(Lists.concat(
                        List.of(attack), always.stream().map(Wording::reminder).toList()))
                .withMagical(attack.spell());
    }

    /** Reads the damage that opens a hit, with its alternatives, and returns what follows. */
    private String readDamage(String hit) {
        String rest = hit;
        while (true) {
            Matcher part = Wording.start(
                    "(?:^(?=\\d)|,? ?(?<joint>plus|or|and(?= \\d)|,) )(?<dice>{amount}) (?<types>(?:{type}(?:,? or |, | )){0,5})damage(?: in melee| \\([^)]*choice\\)|(?<chosen> of the [^.,]*))?"
                            + "(?: (?<when>(?:if|when|while|with|in|at range|against)\\b.*?)(?=,? plus \\d|,|\\.|$))?",
                    rest);
            if (part == null || Wording.has("^ (?:at the|for e|every|each)", rest.substring(part.end()))) {
                return rest;
            }
            add(part);
            rest = rest.substring(part.end());
        }
    }

    private void add(Matcher part) {
        Dice dice = Wording.dice(part.group("dice"));
        List<DamageType> types = Wording.damageTypes(part.group("types"));
        Damage dealt = Damage.of(dice, types.isEmpty() ? null : types.get(0));
        String when = part.group("when");
        boolean replaces = !damage.isEmpty() && Wording.is("or|,", requireNonNullElse(part.group("joint"), ""));
        if (part.group("chosen") != null) {
            notes.add(Wording.without("^,? ?plus ", part.group()) + " is dealt with no type");
        }
        if (replaces || (when != null && !damage.isEmpty())) {
            String circumstance = requireNonNullElse(when, dealt.toString());
            AttackEffect.When usual = when(circumstance);
            boolean hands = Wording.has("two hands", circumstance);
            alternatives.add(new AttackEffect.Alternative(
                    hands ? "two hands" : circumstance,
                    usual,
                    replaces
                            ? Lists.concat(List.of(dealt), damage.subList(1, damage.size()))
                            : Lists.plus(damage, dealt)));
            if (usual == AttackEffect.When.NEVER && !hands) {
                notes.add(Wording.without("^[, ]*", part.group()));
            }
            return;
        }
        if (when != null) {
            notes.add(part.group());
        }
        alternatives.replaceAll(
                it -> new AttackEffect.Alternative(it.name(), it.when(), Lists.plus(it.damage(), dealt)));
        types.stream()
                .skip(1)
                .forEach(type -> alternatives.add(new AttackEffect.Alternative(
                        Names.id(type), AttackEffect.When.NEVER, Lists.plus(damage, Damage.of(dice, type)))));
        damage = Lists.plus(damage, dealt);
    }

    private static AttackEffect.When when(String circumstance) {
        if (Wording.is("at range", circumstance)) {
            return AttackEffect.When.RANGED;
        } else if (Wording.is("if the target is bloodied", circumstance)) {
            return AttackEffect.When.TARGET_BLOODIED;
        } else if (Wording.is("if {user} (?:is bloodied|has half (?:of )?its hit points or fewer)", circumstance)) {
            return AttackEffect.When.USER_BLOODIED;
        }
        return Wording.is("if {user} had advantage(?: on the attack roll)?", circumstance)
                ? AttackEffect.When.ADVANTAGE
                : AttackEffect.When.NEVER;
    }
}
