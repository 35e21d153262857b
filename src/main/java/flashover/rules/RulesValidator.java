package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.dice.Dice;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Tables can each be well formed and still not fit together. Each check throws IllegalArgumentException, starting with the table at fault. */
public final class RulesValidator {
    private RulesValidator() {}

    public static void check(Rules rules) {
        if (rules.dangers().get(0).fromLevel() != 1) {
            throw new IllegalArgumentException("dangers: no entry has fromLevel 1, so level 1 has no dice");
        }
        checkSummons(rules);
        for (BuildingTemplate building : rules.buildings()) {
            known("buildings", "structure", building.structure(), rules.structures(), BuildingRules.Structure::id);
            building.kinds()
                    .forEach(kind ->
                            known("buildings", "room kind", kind, rules.roomKinds(), BuildingTemplate.RoomKind::id));
        }
        for (Site site : rules.sites()) {
            site.buildings().forEach(id -> known("sites", "building", id, rules.buildings(), BuildingTemplate::id));
            Stream.ofNullable(site.structure())
                    .forEach(id -> known("sites", "structure", id, rules.structures(), BuildingRules.Structure::id));
            site.cabins().stream()
                    .flatMap(List::stream)
                    .forEach(kind ->
                            known("sites", "room kind", kind, rules.roomKinds(), BuildingTemplate.RoomKind::id));
        }
        for (OutrunRules.Rung rung : rules.madness()) {
            known("madness", "table", rung.id(), rules.tables(), RollTable::id);
            known("madness", "condition", rung.id(), rules.conditions(), ConditionRule::id);
        }
        rules.tables().stream()
                .flatMap(it -> it.rows().stream())
                .flatMap(row -> Stream.concat(Stream.ofNullable(row.condition()), Stream.ofNullable(row.otherwise())))
                .forEach(it -> known("tables", "condition", it.id(), rules.conditions(), ConditionRule::id));
        List<Immunity> immunities = rules.immunities();
        rules.conditions()
                .forEach(rule -> rule.immune()
                        .forEach(it ->
                                known("conditions", "damage type or condition", it.id(), immunities, Immunity::id)));
        Bounds.check("cityResults: their number", rules.cityResults().size(), 2, 100);
        Bounds.check("hooks: their number", rules.hooks().size(), 2, Dice.MOST_SIDES);
        CityMapRules.GoingIn goingIn = rules.cityMap().goingIn();
        known("cityMap", "hook", goingIn.hook(), rules.hooks(), Hook::id);
        known("cityMap", "pace", goingIn.pace(), rules.paces(), Pace.Preset::id);
        goingIn.floorAreas()
                .forEach(it ->
                        known("cityMap", "structure", it.structure(), rules.structures(), BuildingRules.Structure::id));
        checkEvents(rules);
        rules.effectsByTable().forEach((table, effects) -> checkEffects(table, effects, rules));
    }

    static void checkEffects(String table, List<Effect> effects, Rules rules) {
        for (Effect effect : effects) {
            if (effect instanceof TableEffect.LookUp lookUp && !lookUp.optional()) {
                known(table, "table", lookUp.name(), rules.tables(), RollTable::id);
            } else if (effect instanceof CreatureEffect.GiveCondition give) {
                known(table, "condition", give.condition().id(), rules.conditions(), ConditionRule::id);
            } else if (effect instanceof CreatureEffect.EndCondition end) {
                known(table, "condition", end.condition().id(), rules.conditions(), ConditionRule::id);
            }
        }
    }

    static <T> void known(String table, String kind, String id, List<T> entries, Function<T, String> ids) {
        if (entries.stream().map(ids).noneMatch(id::equals)) {
            throw new IllegalArgumentException(table + ": "
                    + Names.unknown(kind, id, entries.stream().map(ids).toList()));
        }
    }

    private static void checkSummons(Rules rules) {
        List<Integer> levels = rules.summonLevels();
        if (levels.isEmpty()
                || levels.get(0) != 1
                || !levels.equals(levels.stream().sorted().distinct().toList())) {
            throw new IllegalArgumentException("summonLevels: they must rise from 1");
        }
        for (BuildingRules.Summons entry : rules.summons()) {
            if (entry.counts().size() != levels.size()) {
                throw new IllegalArgumentException("summons: %s needs %d counts, one for each of summonLevels"
                        .formatted(entry.id(), levels.size()));
            }
        }
        Bounds.check("summons: their number", rules.summons().size(), 2, Dice.MOST_SIDES);
    }

    private static void checkEvents(Rules rules) {
        Event.die("events", rules.events());
        Event.die("fumbles", rules.fumbles());
        rules.fireEventDie();
        if (rules.fumbles().stream().flatMap(Event::everyEffect).anyMatch(TableEffect.Fumble.class::isInstance)) {
            throw new IllegalArgumentException("fumbles: a fumble that rolls on the fumbles could go on for ever");
        }
        if (rules.events().stream().filter(it -> it.face() != null).allMatch(Event::rollsAgain)) {
            throw new IllegalArgumentException(
                    "events: every face rolls again, so the table would roll itself for ever");
        }
    }
}
