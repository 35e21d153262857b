package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.rules.Rules;
import flashover.rules.Side;
import flashover.town.Town;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A whole game at one moment. {@code creatures} are on the map; the {@code escaped} have left it by an exit, and are kept apart so that no rule touches them. {@code brief} is why the party is here. {@code steps} counts the commands played so far, and keys the next one's dice. */
@RecordBuilder
public record Encounter(
        String name,
        @Nullable String brief,
        long seed,
        int steps,
        @Nullable City city,
        Settings settings,
        Turn turn,
        List<Creature> creatures,
        List<Creature> escaped,
        FireState fire,
        SmokeState smoke,
        BuildingState building,
        List<Hazard> hazards,
        List<Zone> zones,
        FogOfWar fog,
        Board board,
        @Nullable Town town,
        Log log)
        implements EncounterBuilder.With {
    public static final int MOST_CREATURES = 1000;

    public Encounter {
        creatures = Roster.of(creatures);
        escaped = List.copyOf(escaped);
        hazards = List.copyOf(hazards);
        zones = List.copyOf(zones);
        fog = requireNonNullElse(fog, FogOfWar.NONE);
    }

    public static Encounter on(Board board, String name, long seed, Settings settings) {
        return new Encounter(
                name,
                null,
                seed,
                0,
                null,
                settings,
                Turn.PREP,
                List.of(),
                List.of(),
                FireState.NONE,
                SmokeState.NONE,
                BuildingState.SOUND,
                List.of(),
                List.of(),
                FogOfWar.NONE,
                board,
                null,
                Log.EMPTY);
    }

    /** A city fire. Until the party goes into a building, it stands on a patch of street that is never shown. */
    public static Encounter inTown(Town town, City city, String name, long seed, Settings settings) {
        int side = 40;
        Board street = new BoardBuilder(side, side)
                .ground(Area.block(new Square(0, 0), side, side), Ground.OUTDOORS)
                .build();
        return on(street, name, seed, settings).withTown(town).withCity(city);
    }

    /** Whether the map is a town, and time goes by hours. */
    public boolean townOnTable() {
        return city != null && city.inside() == null;
    }

    public int round() {
        return turn.round();
    }

    /** Whether play has yet to start, and the party is not exploring either. */
    public boolean beingPrepared() {
        return turn.phase() == Turn.Phase.PREP && !fog.exploring();
    }

    /** Whether play has started. A building in a city fire is prepared while the town burns, so there it has. */
    public boolean begun() {
        return turn.phase() != Turn.Phase.PREP || (city != null && !townOnTable());
    }

    public Roster roster() {
        return Roster.of(creatures);
    }

    public @Nullable Creature find(int id) {
        return roster().find(id);
    }

    public @Nullable Creature find(String creatureName) {
        return roster().find(creatureName);
    }

    public @Nullable Hazard hazard(String hazardName) {
        return hazards.stream()
                .filter(hazard -> Names.alike(hazard.name(), hazardName))
                .findFirst()
                .orElse(null);
    }

    /** Every structure on the map, in reading order. */
    public List<Structure> structures() {
        return StructureFinder.find(board, building.structures());
    }

    public @Nullable Structure structureAt(Square square) {
        return structures().stream()
                .filter(it -> it.squares().contains(square))
                .findFirst()
                .orElse(null);
    }

    public Surroundings surroundings() {
        return new Surroundings(board, zones, hazards);
    }

    /** The squares that any mist covers. */
    public Area mist() {
        return Area.union(hazards, it -> it.mist() ? it.covered() : Area.NONE);
    }

    /** The squares that a hazard's water covers. */
    public Area water() {
        return Area.union(hazards, it -> it.water() ? it.covered() : Area.NONE);
    }

    /** The squares that fire can spread to, as things stand. */
    public Area flammable() {
        return zones.isEmpty() && hazards.isEmpty()
                ? board.flammable()
                : board.flammable().minus(surroundings().dousedZones()).minus(water());
    }

    /** Those on the map, and then those who have got out. */
    public List<Creature> everyone() {
        return escaped.isEmpty() ? creatures : Lists.concat(creatures, escaped);
    }

    public @Nullable Creature findEscaped(String creatureName) {
        return escaped.stream()
                .filter(it -> Names.alike(it.name(), creatureName))
                .findFirst()
                .orElse(null);
    }

    /** The party, with those who have got out. */
    public List<Creature> wholeParty() {
        return everyone().stream()
                .filter(creature -> creature.side() == Side.PARTY)
                .sorted(Comparator.comparingInt(Creature::id))
                .toList();
    }

    /** The party's members who are on the map. */
    public List<Creature> party() {
        return Lists.minus(creatures, creature -> creature.side() != Side.PARTY);
    }

    /** The creatures whose turn it is. */
    public List<Creature> active() {
        List<Creature> active = new ArrayList<>();
        for (int id : turn.actors()) {
            Creature creature = find(id);
            if (creature != null) {
                active.add(creature);
            }
        }
        active.sort(Comparator.comparingInt(Creature::id));
        return List.copyOf(active);
    }

    /** A creature is in an area if any of its squares is. */
    public List<Creature> livingIn(Area area) {
        return creatures.stream()
                .filter(it -> !it.dead() && it.squares(board).overlaps(area))
                .toList();
    }

    /** Whoever carries or leads this creature. */
    public @Nullable Creature leader(Creature follower) {
        Creature.Tether tether = follower.tether();
        return tether == null ? null : find(tether.leader());
    }

    /** Those that this creature carries or leads. */
    public List<Creature> followers(Creature leader) {
        return roster().followers(leader.id());
    }

    /** A creature's speed where it is, with whoever it is taking along. */
    public int speed(Rules rules, Creature creature) {
        return Speeds.inScene(rules, this, creature);
    }

    public int feetLeft(Rules rules, Creature creature) {
        return turn.spending(creature.id()).feetLeft(speed(rules, creature));
    }

    /** The squares under every token, the dead's included. */
    public Area occupied() {
        return Area.union(creatures, creature -> creature.squares(board));
    }

    /** The squares of those who stand in a creature's way. */
    public Area inTheWayOf(Creature creature) {
        return inTheWayOf(creature, other -> true);
    }

    /** The same, of only some of them. */
    public Area inTheWayOf(Creature creature, Predicate<Creature> which) {
        return Area.union(
                creatures,
                it -> it.id() == creature.id()
                                || it.tether() != null
                                || it.dead()
                                || it.elevation() != creature.elevation()
                                || !which.test(it)
                        ? Area.NONE
                        : it.squares(board));
    }

    /** The GM's figure, or else the party's mean level rounded down. */
    public int partyLevel() {
        Integer fixed = settings.partyLevel();
        return fixed != null ? fixed : Roster.of(everyone()).meanLevel();
    }

    public Encounter without(Creature gone) {
        return SceneChanges.without(this, gone);
    }

    public Encounter named(String other) {
        return withName(other);
    }

    /** The same scene with an empty log, no marks on its fire, and dice of its own. */
    public Encounter withNewSeed(long otherSeed) {
        return withSeed(otherSeed)
                .withSteps(0)
                .with(fire.unmarked())
                .with(fog.atRest())
                .with(Log.EMPTY);
    }

    public Encounter with(BuildingState other) {
        return withBuilding(other);
    }

    public Encounter stepped(int by) {
        return withSteps(steps + by);
    }

    public Encounter with(Settings other) {
        return withSettings(other);
    }

    public Encounter with(Turn other) {
        return withTurn(other);
    }

    public Encounter with(List<Creature> others) {
        return withCreatures(others);
    }

    public Encounter with(FireState other) {
        return withFire(other);
    }

    public Encounter with(SmokeState other) {
        return withSmoke(other);
    }

    public Encounter with(Board other) {
        return withBoard(other);
    }

    public Encounter with(Log other) {
        return withLog(other);
    }

    public Encounter with(FogOfWar other) {
        return withFog(other);
    }

    public Wind wind() {
        return requireNonNullElse(settings.wind(), Wind.CALM);
    }
}
