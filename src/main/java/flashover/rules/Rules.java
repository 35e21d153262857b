package flashover.rules;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Every table in force. Each component but the {@code compendium} is a top-level name in the rules files. */
@RecordBuilder
public record Rules(
        List<Core.Body> sizes,
        Core.Movement movement,
        Core.Squeezing squeezing,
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
        Compendium compendium)
        implements RulesBuilder.With {

    public Rules {
        dangers = ladder("dangers", "fromLevel", dangers, Burning.Danger::fromLevel);
        origins = ladder("origins", "roomSquares", origins, Burning.Origin::roomSquares);
        compendium = requireNonNullElse(compendium, Compendium.EMPTY);
    }

    public Bestiary bestiary() {
        return compendium.bestiary();
    }

    public Spellbook spellbook() {
        return compendium.spellbook();
    }

    /** Every effect of each table that has any, however deep. */
    Map<String, List<Effect>> effectsByTable() {
        Map<String, List<Effect>> effects = new LinkedHashMap<>();
        effects.put(
                "hazards",
                hazards.stream()
                        .flatMap(it -> Effect.flatten(it.traits().effect().onContact()))
                        .toList());
        effects.put("events", events.stream().flatMap(Event::everyEffect).toList());
        effects.put("fumbles", fumbles.stream().flatMap(Event::everyEffect).toList());
        return effects;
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
                                                .map(it -> bestiary()
                                                        .find(it.id())
                                                        .sheet()
                                                        .name())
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
        return new ConditionRule(
                condition.id(),
                condition.id(),
                "Not in the rules in force.",
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    /** Every id that a creature can be immune to. */
    public List<Immunity> immunities() {
        return Stream.concat(
                        Arrays.stream(DamageType.values()).map(Immunity::to),
                        conditions.stream().map(rule -> Immunity.to(rule.condition())))
                .toList();
    }

    /** Throws IllegalArgumentException, as do the other look-ups by what a person typed. */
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
