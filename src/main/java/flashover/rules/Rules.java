package flashover.rules;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.dice.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Every table in force. Each component is a top-level name in the rules files. */
public record Rules(
        List<Core.Body> sizes,
        Core.Movement movement,
        Save concentration,
        Core.DeathSaves dying,
        List<ConditionRule> conditions,
        List<Core.Exhaustion> exhaustion,
        Burning.FireRule fire,
        List<Burning.Danger> dangers,
        List<Burning.Origin> origins,
        Burning.SmokeRule smoke,
        Burning.FumesRule fumes,
        List<Burning.Structure> structures,
        Burning.CollapseRule collapse,
        List<Integer> summonLevels,
        List<Burning.Summons> summons,
        Burning.Drama drama,
        List<Pace.Preset> paces,
        List<Hook> hooks,
        List<Blueprint.RoomKind> roomKinds,
        List<Blueprint> buildings,
        Outrun.Rule outrun,
        List<Traits.Preset> hazards,
        List<Outrun.Rung> madness,
        List<RollTable> tables,
        Event.Rule battlefield,
        List<Event> events,
        List<Event> fumbles,
        City.Rule cityFire,
        List<City.Factor> cityFactors,
        List<City.Result> cityResults,
        List<Spell.Preset> spells,
        List<Monster> monsters) {

    public Rules {
        dangers = ladder("dangers", "fromLevel", dangers, Burning.Danger::fromLevel);
        origins = ladder("origins", "roomSquares", origins, Burning.Origin::roomSquares);
        if (dangers.get(0).fromLevel() != 1) {
            throw new IllegalArgumentException("dangers: no entry has fromLevel 1, so level 1 has no dice");
        }
        if (summonLevels.isEmpty()
                || summonLevels.get(0) != 1
                || !summonLevels.equals(
                        summonLevels.stream().sorted().distinct().toList())) {
            throw new IllegalArgumentException("summonLevels: they must rise from 1");
        }
        for (Burning.Summons entry : summons) {
            known("summons", "monster", entry.id(), monsters, Monster::id);
            if (entry.counts().size() != summonLevels.size()) {
                throw new IllegalArgumentException("summons: %s needs %d counts, one for each of summonLevels"
                        .formatted(entry.id(), summonLevels.size()));
            }
        }
        hooks.stream()
                .flatMap(hook -> hook.cast().stream())
                .forEach(role -> known("hooks", "monster", role.monster(), monsters, Monster::id));
        for (Blueprint building : buildings) {
            known("buildings", "structure", building.structure(), structures, Burning.Structure::id);
            building.kinds().forEach(kind -> known("buildings", "room kind", kind, roomKinds, Blueprint.RoomKind::id));
        }
        for (Outrun.Rung rung : madness) {
            known("madness", "table", rung.id(), tables, RollTable::id);
            known("madness", "condition", rung.id(), conditions, ConditionRule::id);
        }
        hazards.stream()
                .flatMap(it -> Stream.ofNullable(it.traits().effect().condition()))
                .forEach(it -> known("hazards", "condition", it.id(), conditions, ConditionRule::id));
        tables.stream()
                .flatMap(it -> it.rows().stream())
                .flatMap(row -> Stream.concat(Stream.ofNullable(row.condition()), Stream.ofNullable(row.otherwise())))
                .forEach(it -> known("tables", "condition", it.id(), conditions, ConditionRule::id));
        Bounds.check("cityResults: their number", cityResults.size(), 2, 100);
        Bounds.check("hooks: their number", hooks.size(), 2, Dice.MOST_SIDES);
        Bounds.check("summons: their number", summons.size(), 2, Dice.MOST_SIDES);
        checkEvents("events", events, conditions, monsters, tables);
        checkEvents("fumbles", fumbles, conditions, monsters, tables);
        if (fumbles.stream().flatMap(Event::everyEffect).anyMatch(it -> it.does() == Effect.Kind.FUMBLE)) {
            throw new IllegalArgumentException("fumbles: a fumble that rolls on the fumbles could go on for ever");
        }
        if (events.stream()
                .filter(it -> it.face() != null)
                .allMatch(it -> it.everyEffect().anyMatch(effect -> effect.does() == Effect.Kind.AGAIN))) {
            throw new IllegalArgumentException(
                    "events: every face rolls again, so the table would roll itself for ever");
        }
        List<Immunity> immunities = immunities(conditions);
        monsters.stream()
                .flatMap(monster -> monster.sheet().immune().stream())
                .forEach(immunity ->
                        known("monsters", "damage type or condition", immunity.id(), immunities, Immunity::id));
    }

    private static void checkEvents(
            String table,
            List<Event> events,
            List<ConditionRule> conditions,
            List<Monster> monsters,
            List<RollTable> tables) {
        Event.die(table, events);
        for (Effect effect : events.stream().flatMap(Event::everyEffect).toList()) {
            if (effect.does() == Effect.Kind.TABLE && !effect.optional()) {
                known(table, "table", Names.id(requireNonNull(effect.name())), tables, RollTable::id);
            }
            Stream.ofNullable(effect.condition())
                    .forEach(it -> known(table, "condition", it.id(), conditions, ConditionRule::id));
            Stream.ofNullable(effect.monster()).forEach(it -> known(table, "monster", it, monsters, Monster::id));
        }
    }

    /** Every table that a die picks from. */
    public List<RollTable> dieTables() {
        Function<List<Event>, List<String>> faces = table -> table.stream()
                .filter(it -> it.face() != null)
                .sorted(comparingInt(it -> requireNonNull(it.face())))
                .map(it -> it.name() + ". " + it.summary())
                .toList();
        return Stream.concat(
                        Stream.of(
                                RollTable.of("Events", faces.apply(events)),
                                RollTable.of("Fumbles", faces.apply(fumbles)),
                                RollTable.of(
                                        "Summons",
                                        summons.stream()
                                                .map(it ->
                                                        monster(it.id()).sheet().name())
                                                .toList()),
                                RollTable.of(
                                        "Hooks",
                                        hooks.stream()
                                                .map(it -> it.name() + ". " + it.text())
                                                .toList()),
                                RollTable.of(
                                        "City results",
                                        cityResults.stream()
                                                .map(it -> it.name() + ". " + it.text())
                                                .toList())),
                        tables.stream())
                .toList();
    }

    private static <T> void known(String table, String kind, String id, List<T> entries, Function<T, String> ids) {
        if (entries.stream().map(ids).noneMatch(id::equals)) {
            throw new IllegalArgumentException(table + ": "
                    + Names.unknown(kind, id, entries.stream().map(ids).toList()));
        }
    }

    private static <T> List<T> ladder(String table, String field, List<T> entries, ToIntFunction<T> rung) {
        List<T> sorted = entries.stream().sorted(comparingInt(rung)).toList();
        for (int i = 1; i < sorted.size(); i++) {
            if (rung.applyAsInt(sorted.get(i)) == rung.applyAsInt(sorted.get(i - 1))) {
                throw new IllegalArgumentException(
                        "%s: two entries have %s %d".formatted(table, field, rung.applyAsInt(sorted.get(i))));
            }
        }
        return sorted;
    }

    public Core.Body body(Size size) {
        return sizes.stream().filter(body -> body.id() == size).findFirst().orElseThrow();
    }

    /** A condition whose house rule has since been deleted keeps its name and does nothing. */
    public ConditionRule condition(Condition condition) {
        for (ConditionRule rule : conditions) {
            if (rule.id().equals(condition.id())) {
                return rule;
            }
        }
        return new ConditionRule(condition.id(), condition.id(), "Not in the rules in force.", null, List.of());
    }

    /** Every id that a creature can be immune to. */
    public List<Immunity> immunities() {
        return immunities(conditions);
    }

    /** By its id or its name. Throws IllegalArgumentException, as do the other look-ups by what a person typed. */
    public Monster monster(String name) {
        return monsters.stream()
                .filter(monster -> monster.id().equals(name))
                .findFirst()
                .orElseGet(() -> Names.pick(
                        name, "monster", monsters, monster -> monster.sheet().name()));
    }

    public Burning.Structure structure(String id) {
        return Names.pick(id, "structure", structures, Burning.Structure::id);
    }

    public Traits hazard(String id) {
        return Names.pick(id, "hazard", hazards, Traits.Preset::id).traits();
    }

    public RollTable table(String id) {
        return Names.pick(id, "table", tables, RollTable::id);
    }

    public Blueprint.RoomKind roomKind(String id) {
        return Names.pick(id, "room kind", roomKinds, Blueprint.RoomKind::id);
    }

    private static List<Immunity> immunities(List<ConditionRule> conditions) {
        return Stream.concat(
                        Arrays.stream(DamageType.values()).map(Immunity::to),
                        conditions.stream().map(rule -> Immunity.to(rule.condition())))
                .toList();
    }

    public Burning.Danger dangerAt(int level) {
        return dangers.stream()
                .filter(danger -> danger.fromLevel() <= level)
                .reduce(dangers.get(0), (lower, higher) -> higher);
    }

    public Burning.Origin originFor(int roomSquares) {
        return origins.stream()
                .filter(origin -> roomSquares <= origin.roomSquares())
                .findFirst()
                .orElse(largestOrigin());
    }

    public Burning.Origin largestOrigin() {
        return origins.get(origins.size() - 1);
    }
}
