package flashover.audience;

import flashover.building.BuildingCollapse;
import flashover.building.Rescue;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Source;
import flashover.rules.Condition;
import flashover.rules.ConditionOrder;
import flashover.rules.ConditionOrder.Severity;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The icon of one condition, or of being pinned, saved or aloft. */
public record Badge(Emblem emblem, String name, Severity severity) {
    /** Worst first. */
    public static List<Badge> of(Rules rules, Encounter encounter, Creature creature) {
        if (creature.dead()) {
            return List.of(of(rules, Condition.DEAD));
        }
        List<Badge> badges = new ArrayList<>();
        creature.statuses().stream()
                .filter(it -> it.source() != Source.RUBBLE || it.condition().equals(Condition.PRONE))
                .map(ActiveCondition::condition)
                .filter(it -> !creature.goesWithoutSaying(it))
                .distinct()
                .sorted(ConditionOrder.WORST_FIRST)
                .forEach(it -> badges.add(of(rules, it)));
        if (BuildingCollapse.pinned(creature)) {
            badges.add(new Badge(Emblem.ofCondition("pinned"), "Pinned", Severity.GRAVE));
        }
        if (creature.elevation() > 0) {
            badges.add(new Badge(Emblem.ofCondition("aloft"), creature.elevation() + " ft up", Severity.NEUTRAL));
        }
        if (Rescue.saved(encounter, creature)) {
            badges.add(new Badge(Emblem.ofCondition("saved"), "Saved", Severity.HELPFUL));
        }
        badges.sort(Comparator.comparing(Badge::severity));
        return List.copyOf(badges);
    }

    private static Badge of(Rules rules, Condition condition) {
        return new Badge(
                Emblem.ofCondition(condition.id()),
                rules.condition(condition).name(),
                ConditionOrder.severity(condition));
    }
}
