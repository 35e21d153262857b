package flashover.importers.text;

import static flashover.importers.text.Patterns.find;
import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.matcher;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.split;

import flashover.common.Names;
import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.DamageType;
import flashover.rules.Immunity;
import flashover.rules.WeaponDefence;
import flashover.rules.WeaponQuality;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a line of resistances, immunities or vulnerabilities says that always holds. */
record DefenceLine(List<DamageType> types, List<Immunity> conditions, List<WeaponDefence> weapons) {
    private static final String CONDITION =
            "blinded|charmed|deafened|exhaustion|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious";
    private static final String DAMAGE =
            Stream.of(DamageType.values()).map(Names::id).collect(Collectors.joining("|", "\\b(?:", ")\\b"));
    private static final String PHYSICAL = "\\b(?:bludgeoning|piercing|slashing)\\b";

    static DefenceLine read(String heading, String line, List<Doubt> doubts) {
        boolean immune = heading.equals("Immunities");
        DefenceLine read = new DefenceLine(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<String> unread = new ArrayList<>();
        for (String group : split(
                ";",
                replace("paralysed", replace("\\bexhausted", StatBlockLines.plain(line), "exhaustion"), "paralyzed"))) {
            String rest = group;
            if (has("non-? ?magic|from attacks", group)
                    && has(PHYSICAL, group)
                    && !heading.equals("Vulnerabilities")
                    && !has("\\b(?:while|when|if)\\b|\\((?:from|with|in) ", group)) {
                rest = replace(
                        PHYSICAL
                                + "|\\b(?:non-? ?)?(?:magic(?:al)?|silver(?:ed)?|adamantine)\\b|\\b(?:damage|from|attacks?|weapons?|that|is|are|(?:is|are)n['’]?t|not|made|with|and|n?or)\\b|[/&]",
                        group,
                        "");
                List<WeaponQuality> unless = Stream.of(WeaponQuality.values())
                        .filter(it -> has(it.name().substring(0, 5), group))
                        .toList();
                read.weapons().add(new WeaponDefence(immune, damageTypes(PHYSICAL, group), unless));
            }
            // Words after the last of the three physical types, as in "slashing while in dim light", limit all three.
            Matcher limited = find(
                    "(?:" + PHYSICAL + ",? (?:and )?){1,2}" + PHYSICAL + "(?: damage)? (?!damage|and |" + DAMAGE
                            + ")[a-z(].*|^(?:while|when|in|if) .*",
                    rest);
            if (limited != null) {
                unread.add(limited.group());
                rest = rest.substring(0, limited.start());
            }
            for (String item : split(StatBlockLines.COMMA, rest)) {
                List<String> words = split("[ .&]|\\b(?:and|damage)\\b", item);
                if (words.stream().allMatch(it -> is(DAMAGE, it) || (immune && is(CONDITION, it)))) {
                    read.types().addAll(damageTypes(DAMAGE, item));
                    words.stream()
                            .filter(it -> is(CONDITION, it))
                            .forEach(it -> read.conditions().add(new Immunity(Names.id(it))));
                } else {
                    unread.add(item);
                }
            }
        }
        StatBlockLines.report(heading, unread, doubts);
        return read;
    }

    private static List<DamageType> damageTypes(String pattern, String text) {
        return matcher(pattern, text)
                .results()
                .map(it -> StatBlockLines.constant(DamageType.class, it.group()))
                .distinct()
                .toList();
    }
}
