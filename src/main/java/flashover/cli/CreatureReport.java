package flashover.cli;

import static java.util.Comparator.comparing;

import flashover.rules.Ability;
import flashover.rules.AttackEffect;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.Sheet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A creature as the app will play it, for programs to read. */
final class CreatureReport {
    private CreatureReport() {}

    static Map<String, @Nullable Object> of(String id, Sheet sheet) {
        Map<String, @Nullable Object> report = new LinkedHashMap<>();
        report.put("id", id);
        report.put("name", sheet.name());
        report.put("size", sheet.size());
        report.put("type", sheet.type());
        report.put(
                "challenge",
                sheet.statBlock() == null ? null : sheet.statBlock().challenge());
        report.put("hp", sheet.hp());
        report.put("ac", sheet.ac());
        report.put("speed", sheet.speed());
        report.put("speeds", sheet.speeds());
        report.put("abilities", byAbility(sheet::score));
        report.put("saves", byAbility(sheet::saveBonus));
        report.put("resist", sheet.resist());
        report.put(
                "immune", Stream.of(DamageType.values()).filter(sheet::immuneTo).toList());
        report.put("vulnerable", sheet.vulnerable());
        report.put("weaponDefences", sheet.weaponDefences());
        report.put("spellDc", sheet.spellDc());
        report.put("slots", sheet.slots());
        Predicate<Feature> passive = it -> it.section() == Feature.Section.TRAIT && save(it).isEmpty();
        report.put(
                "actions",
                sheet.features().stream()
                        .filter(passive.negate())
                        .sorted(comparing(it -> it.section() == Feature.Section.TRAIT))
                        .map(CreatureReport::feature)
                        .toList());
        report.put(
                "traits",
                sheet.features().stream()
                        .filter(passive)
                        .map(CreatureReport::feature)
                        .toList());
        return report;
    }

    /** An attack's damage is what every hit deals, and a save's is what a failure deals at once. */
    private static Map<String, Object> feature(Feature feature) {
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("name", feature.name());
        AttackEffect attack = feature.attack();
        if (attack != null) {
            report.put("bonus", attack.bonus());
            report.put("damage", damage(attack.damage()));
        } else {
            save(feature).ifPresent(save -> {
                report.put("save", save.save());
                report.put("damage", damage(save.damage()));
            });
        }
        if (feature.uses() != null && feature.uses().recharge() != null) {
            report.put("recharge", feature.uses().recharge());
        }
        report.put("coverage", feature.coverage());
        report.put("parsed", feature);
        return report;
    }

    private static Optional<CreatureEffect.SavingThrow> save(Feature feature) {
        return feature.everyEffect()
                .filter(CreatureEffect.SavingThrow.class::isInstance)
                .map(CreatureEffect.SavingThrow.class::cast)
                .findFirst();
    }

    private static List<Map<String, Object>> damage(List<Damage> parts) {
        return parts.stream()
                .map(part -> {
                    Map<String, Object> report = new LinkedHashMap<>();
                    report.put("dice", part.dice());
                    part.types().forEach(type -> report.putIfAbsent("type", type));
                    return report;
                })
                .toList();
    }

    private static Map<Ability, Integer> byAbility(ToIntFunction<Ability> value) {
        Map<Ability, Integer> values = new EnumMap<>(Ability.class);
        Stream.of(Ability.values()).forEach(it -> values.put(it, value.applyAsInt(it)));
        return values;
    }
}
