package flashover.rules;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.IndexedList;
import flashover.common.Names;
import flashover.dice.Dice;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Every table in force. Each component but the {@code compendium} is a top-level name in the rules files. */
@RecordBuilder
public record Rules(
        List<CoreRules.Body> sizes,
        CoreRules.Movement movement,
        CoreRules.Squeezing squeezing,
        CoreRules.Attacks attacks,
        CoreRules.Spaces spaces,
        CoreRules.Dragging dragging,
        CoreRules.Concentration concentration,
        CoreRules.Wounds wounds,
        CoreRules.DeathSaves dying,
        List<ConditionRule> conditions,
        List<CoreRules.Exhaustion> exhaustion,
        List<CoreRules.XpBudget> xpBudgets,
        LightRules.Rule light,
        List<LightRules.LampKind> lamps,
        BuildingRules.FireRule fire,
        List<BuildingRules.Danger> dangers,
        List<BuildingRules.Origin> origins,
        BuildingRules.SmokeRule smoke,
        BuildingRules.FumesRule fumes,
        List<BuildingRules.Structure> structures,
        BuildingRules.CollapseRule collapse,
        List<Integer> summonLevels,
        List<BuildingRules.Summons> summons,
        BuildingRules.Drama drama,
        List<Pace.Preset> paces,
        GrowingFireRules.Growth growth,
        GrowingFireRules.FlashoverRule flashover,
        GrowingFireRules.BackdraftRule backdraft,
        GrowingFireRules.EventCheck fireEventCheck,
        List<FireEvent> fireEvents,
        List<Hook> hooks,
        List<BuildingTemplate.RoomKind> roomKinds,
        List<BuildingTemplate> buildings,
        List<Site> sites,
        StreetRules.Leap leap,
        StreetRules.WindRule wind,
        List<StreetRules.Fuel> fuels,
        StreetRules.Hastening hastening,
        StreetRules.Crowds crowds,
        OutrunRules.Rule outrun,
        List<HazardTraits.Preset> hazards,
        List<OutrunRules.Rung> madness,
        ChaseRules.Climbing climbing,
        ChaseRules.Ceilings ceilings,
        ChaseRules.Dashes dashes,
        List<RollTable> tables,
        Event.Rule battlefield,
        List<Event> events,
        List<Event> fumbles,
        CityFireRules.Rule cityFire,
        List<CityFireRules.Factor> cityFactors,
        CityMapRules cityMap,
        List<CityFireRules.Result> cityResults,
        Compendium compendium)
        implements RulesBuilder.With {

    public Rules {
        conditions = new IndexedList<>(conditions, ConditionRule::id);
        dangers = ladder("dangers", "fromLevel", dangers, BuildingRules.Danger::fromLevel);
        origins = ladder("origins", "roomSquares", origins, BuildingRules.Origin::roomSquares);
        compendium = requireNonNullElse(compendium, Compendium.EMPTY);
    }

    public Edition edition() {
        return compendium.edition();
    }

    /** The same house rules over this edition's tables. */
    public Rules in(Edition other) {
        return other == edition() ? this : compendium.otherEdition();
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
        effects.put(
                "fireEvents",
                fireEvents.stream().flatMap(it -> Effect.flatten(it.effects())).toList());
        effects.put("backdraft", backdraft.event().everyEffect().toList());
        effects.put("fumbles", fumbles.stream().flatMap(Event::everyEffect).toList());
        effects.put(
                "tables",
                tables.stream()
                        .flatMap(it -> it.rows().stream())
                        .flatMap(row -> Effect.flatten(row.effects()))
                        .toList());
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
                                        "Fire events",
                                        faces.apply(fireEvents.stream()
                                                .map(FireEvent::asEvent)
                                                .toList())),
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

    public CoreRules.Body body(Size size) {
        for (CoreRules.Body body : sizes) {
            if (body.id() == size) {
                return body;
            }
        }
        throw new NoSuchElementException("the rules have no size " + size);
    }

    /** A condition whose house rule has since been deleted keeps its name and does nothing. */
    public ConditionRule condition(Condition condition) {
        ConditionRule rule = ((IndexedList<ConditionRule>) conditions).find(condition.id());
        if (rule != null) {
            return rule;
        }
        return new ConditionRule(
                condition.id(),
                condition.id(),
                "Not in the rules in force.",
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                null);
    }

    /** Every id that a creature can be immune to. */
    public List<Immunity> immunities() {
        return Stream.concat(
                        Arrays.stream(DamageType.values()).map(Immunity::to),
                        conditions.stream().map(rule -> Immunity.to(rule.condition())))
                .toList();
    }

    public Pace cityPace() {
        return Names.pick(cityMap.goingIn().pace(), "pace", paces, Pace.Preset::id)
                .pace();
    }

    /** Throws IllegalArgumentException, as do the other look-ups by what a person typed. */
    public BuildingRules.Structure structure(String id) {
        return Names.pick(id, "structure", structures, BuildingRules.Structure::id);
    }

    public HazardTraits hazard(String id) {
        return Names.pick(id, "hazard", hazards, HazardTraits.Preset::id).traits();
    }

    /** Empty if its house rule has since been deleted. */
    public Optional<FireEvent> fireEvent(String id) {
        return fireEvents.stream().filter(it -> it.id().equals(id)).findFirst();
    }

    public Dice fireEventDie() {
        return Event.die(
                "fireEvents", fireEvents.stream().map(FireEvent::asEvent).toList());
    }

    /** The fire's events as they happen, and the backdraft. */
    public Stream<Event> eventsOfTheFire() {
        return Stream.concat(fireEvents.stream().map(FireEvent::asEvent), Stream.of(backdraft.event()));
    }

    public RollTable table(String id) {
        return Names.pick(id, "table", tables, RollTable::id);
    }

    public BuildingTemplate building(String id) {
        return Names.pick(id, "building", buildings, BuildingTemplate::id);
    }

    public BuildingTemplate.RoomKind roomKind(String id) {
        return Names.pick(id, "room kind", roomKinds, BuildingTemplate.RoomKind::id);
    }

    public BuildingRules.Danger dangerAt(int level) {
        BuildingRules.Danger found = dangers.get(0);
        for (BuildingRules.Danger danger : dangers) {
            found = danger.fromLevel() <= level ? danger : found;
        }
        return found;
    }

    public BuildingRules.Origin originFor(int roomSquares) {
        return origins.stream()
                .filter(origin -> roomSquares <= origin.roomSquares())
                .findFirst()
                .orElse(largestOrigin());
    }

    public BuildingRules.Origin largestOrigin() {
        return origins.get(origins.size() - 1);
    }

    /** The origin of this size or, if a house rule has removed it, the smallest. */
    public BuildingRules.Origin origin(Size size) {
        return origins.stream().filter(it -> it.id() == size).findFirst().orElse(origins.get(0));
    }
}
