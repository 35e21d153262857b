package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.rules.Immunity;
import flashover.rules.MovementMode;
import flashover.rules.Sheet;
import flashover.rules.Skill;
import flashover.rules.StatBlock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The head of a stat block, from a sheet as it now stands. */
public record StatBlockWords(Sheet sheet) {
    private static final String TYPE = "Type";
    private static final String ARMOR = "Armor Class";
    private static final String HIT_DICE = "Hit Dice";
    private static final String PASSIVE = "Passive Perception";

    /** "Medium fiend, lawful evil": as printed, unless the GM has since changed its size or type. */
    public String kind() {
        String plain = Names.title(sheet.size()) + " " + sheet.type();
        String printed = printed(TYPE).toLowerCase(Locale.ROOT);
        return (printed.contains(Names.id(sheet.size())) && printed.contains(sheet.type()) ? printed(TYPE) : plain)
                + (sheet.level() == null ? "" : ", level " + sheet.level());
    }

    /** What the printed line says after the number: "natural armor". */
    public String armor() {
        return printed(ARMOR).replaceFirst("^\\d+,? *", "").replaceFirst("^\\(([^()]*)\\)$", "$1");
    }

    public String hitDice() {
        return printed(HIT_DICE);
    }

    private String printed(String heading) {
        return sheet.statBlock() == null ? "" : sheet.statBlock().lines().getOrDefault(heading, "");
    }

    /** "fly 60 ft (hover), swim 30 ft". */
    private String otherSpeeds() {
        return sheet.speeds().entrySet().stream()
                .map(it -> Names.id(it.getKey()) + " " + it.getValue() + " ft"
                        + (it.getKey() == MovementMode.FLY && sheet.hovers() ? " (hover)" : ""))
                .collect(joining(", "));
    }

    /** By their headings, in printed order, without those that have nothing to say. */
    public Map<String, String> lines() {
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("Other speeds", printed("Speed").isEmpty() ? otherSpeeds() : "");
        lines.put(
                "Skills",
                list(sheet.skills().entrySet().stream()
                        .map(it -> Names.title(it.getKey()) + " " + Words.signed(it.getValue()))));
        lines.put("Vulnerabilities", list(sheet.vulnerable().stream().map(Names::id)));
        lines.put("Resistances", defences(sheet.resist().stream().map(Names::id), false));
        lines.put("Immunities", defences(sheet.immune().stream().map(Immunity::id), true));
        lines.put(
                "Senses",
                list(Stream.of(
                        sense("blindsight", sheet.blindsight()),
                        sense("darkvision", sheet.darkvision()),
                        sense("tremorsense", sheet.tremorsense()),
                        sense("truesight", sheet.truesight()),
                        "passive Perception "
                                + (printed(PASSIVE).isEmpty()
                                        ? 10 + sheet.skillBonus(Skill.PERCEPTION)
                                        : printed(PASSIVE)))));
        lines.put(
                "Spells",
                list(Stream.of(
                        sheet.spellDc() == null ? "" : "save DC " + sheet.spellDc(),
                        sheet.spellAttack() == null ? "" : Words.signed(sheet.spellAttack()) + " to hit")));
        StatBlock block = sheet.statBlock();
        if (block != null) {
            lines.putAll(block.lines());
        }
        lines.keySet().removeAll(List.of(TYPE, ARMOR, HIT_DICE, PASSIVE));
        lines.put("Notes", requireNonNullElse(sheet.notes(), ""));
        lines.values().removeIf(String::isEmpty);
        return lines;
    }

    private String defences(Stream<String> always, boolean immune) {
        return Stream.concat(
                        Stream.of(list(always)),
                        sheet.weaponDefences().stream()
                                .filter(it -> it.immune() == immune)
                                .map(it -> list(it.types().stream().map(Names::id))
                                        + it.unless().stream().map(Names::id).collect(joining(" or ", " unless ", ""))))
                .filter(it -> !it.isEmpty())
                .collect(joining("; "));
    }

    private static String sense(String name, @Nullable Integer feet) {
        return feet == null || feet == 0 ? "" : name + " " + feet + " ft";
    }

    private static String list(Stream<String> parts) {
        return parts.filter(it -> !it.isEmpty()).collect(joining(", "));
    }
}
