package flashover.encounter;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.common.Numbers;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.Relief;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.CoreRules;
import flashover.rules.Feature;
import flashover.rules.MapEffect;
import flashover.rules.Modifier;
import flashover.rules.MovementMode;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.town.Town;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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

    /** The squares that any mist covers. */
    public Area mist() {
        return Area.union(hazards, it -> it.mist() ? it.covered() : Area.NONE);
    }

    /** The squares that a hazard's water covers. */
    public Area water() {
        return Area.union(hazards, it -> it.water() ? it.covered() : Area.NONE);
    }

    /** The squares that zones and hazards obscure in this way. A zone with no squares covers the whole scene. */
    public Area obscured(Obscurement how) {
        return Area.union(
                        zones,
                        zone -> zone.effect().obscures() != how
                                ? Area.NONE
                                : zone.squares().isEmpty() ? board.all() : zone.squares())
                .plus(Area.union(hazards, it -> it.flow().obscures() == how ? it.covered() : Area.NONE));
    }

    /** A creature's own modifiers, and those of the zones that it is in and of squeezing. */
    public List<ActiveModifier> modifiers(
            Rules rules,
            Creature creature,
            Modifier.Target target,
            @Nullable Ability ability,
            Set<Modifier.When> circumstances) {
        List<ActiveModifier> around = new ArrayList<>();
        for (Zone zone : zones) {
            if (!zone.effect().modifiers().isEmpty()
                    && (zone.squares().isEmpty() || zone.volume().holds(rules, board, creature))) {
                zone.effect()
                        .modifiers()
                        .forEach(modifier -> around.add(new ActiveModifier(zone.name(), null, modifier)));
            }
        }
        if (creature.footprint().squeezes(board, creature.at())
                && !creature.sheet().has(Feature.Trait.AMORPHOUS)) {
            rules.squeezing()
                    .modifiers()
                    .forEach(modifier -> around.add(new ActiveModifier("Squeezing", null, modifier)));
        }
        return Lists.concat(
                creature.modifiers(rules, target, ability, circumstances),
                Lists.minus(around, it -> !it.modifier().appliesTo(target, ability, circumstances)));
    }

    /** The squares in which a zone lets nothing burn. */
    public Area dousedZones() {
        return Area.union(zones, zone -> zone.effect().douses() ? zone.volume().floor(board) : Area.NONE);
    }

    /** The squares that fire can spread to, as things stand. */
    public Area flammable() {
        return zones.isEmpty() && hazards.isEmpty()
                ? board.flammable()
                : board.flammable().minus(dousedZones()).minus(water());
    }

    /** The map as smoke, mists and gases find it, with walls of wind as walls. */
    public Board boardForGas() {
        Board walled = board;
        for (Zone zone : zones) {
            walled = zone.effect().has(MapEffect.LastingArea.Property.HOLDS_BACK_GAS)
                    ? zone.lining(walled, before -> Barrier.WALL)
                    : walled;
        }
        return walled;
    }

    /** The squares that zones make difficult. */
    public Area difficultZones() {
        return Area.union(
                zones, zone -> zone.effect().difficult() ? zone.volume().floor(board) : Area.NONE);
    }

    /** With the areas of every hazard and zone moved or cut in the same way. A zone that loses all its squares is gone. */
    public Encounter mappingHazards(UnaryOperator<Area> change) {
        return withHazards(hazards.stream().map(hazard -> hazard.mapped(change)).toList())
                .withZones(zones.stream()
                        .filter(zone -> zone.squares().isEmpty()
                                || !change.apply(zone.squares()).isEmpty())
                        .map(zone -> zone.mapped(change))
                        .toList());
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
        return creatures.stream()
                .filter(creature -> creature.side() == Side.PARTY)
                .toList();
    }

    /** The creatures whose turn it is. */
    public List<Creature> active() {
        return turn.actors().stream()
                .sorted()
                .flatMap(id -> Stream.ofNullable(find(id)))
                .toList();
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
        return creatures.stream()
                .filter(it -> it.tether() != null && it.tether().leader() == leader.id())
                .toList();
    }

    /** A creature's speed with whoever it is taking along: less for carrying, and no more than that of one it leads. */
    public int speed(Rules rules, Creature creature) {
        int own = creature.hasEffect(ConditionEffect.LOSES_TURN, rules)
                ? 0
                : Speeds.current(rules, creature, creature.can(MovementMode.SWIM, rules) && inLiquid(creature));
        for (Zone zone : zones) {
            if (zone.effect().has(MapEffect.LastingArea.Property.HALVES_SPEED) && zone.affects(rules, this, creature)) {
                own /= 2;
                break;
            }
        }
        int speed = own;
        for (Creature follower : followers(creature)) {
            if (!requireNonNull(follower.tether()).carried()) {
                speed = Math.min(speed, follower.speed(rules));
            } else if (!dragsFreely(rules.dragging(), creature, follower)) {
                speed = Math.min(speed, own * rules.drama().carryingPercent() / 100);
            }
        }
        return speed;
    }

    private static boolean dragsFreely(CoreRules.Dragging rule, Creature grappler, Creature held) {
        return held.has(Condition.GRAPPLED)
                && (grappler.sizesOver(held) >= rule.sizesSmaller()
                        || (rule.tinyFree() && held.sheet().size() == Size.TINY));
    }

    /** Under water, or down in a pool, a river or the lake that a river has left. */
    public boolean inLiquid(Creature creature) {
        return creature.has(Condition.UNDERWATER)
                || (creature.elevation() == 0
                        && !creature.squares(board)
                                .filter(square -> board.terrain(square) == Terrain.WATER)
                                .isEmpty())
                || hazards.stream()
                        .anyMatch(it -> it.traits().liquid()
                                && (it.running() || it.deepRemains() != null)
                                && it.touches(board, creature));
    }

    /** The height at which a creature's feet would rest at a position: on the floor or, in water over its head, as far up as it floats. */
    public int footing(Rules rules, Creature creature, Square position) {
        int depth = 0;
        for (Hazard hazard : hazards) {
            if (hazard.water() && hazard.covered().contains(position)) {
                depth = Math.max(depth, hazard.heightAt(board, position).feet());
            }
        }
        return creature.floorAt(board, position)
                + Numbers.clamp(depth - rules.body(creature.sheet().size()).height(), 0, Relief.MOST_FEET);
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
        return requireNonNullElse(settings.partyLevel(), Roster.of(everyone()).meanLevel());
    }

    /** What was timed by its turn ends with a round instead, so that nothing waits on whoever takes its id. */
    public Encounter without(Creature gone) {
        List<Creature> left = Lists.minus(creatures, it -> it.id() == gone.id()).stream()
                .map(it -> it.withStatuses(it.statuses().stream()
                        .map(status -> status.withUntil(
                                status.until() == null ? null : status.until().without(gone)))
                        .toList()))
                .toList();
        List<BuildingState.Tunnel> tunnels = building.tunnels().stream()
                .map(it -> new BuildingState.Tunnel(it.squares(), it.until().without(gone)))
                .toList();
        return with(left)
                .with(turn.without(gone.id()))
                .with(building.withTunnels(tunnels))
                .withZones(zones.stream()
                        .map(it -> it.withStruck(Lists.minus(it.struck(), id -> id == gone.id())))
                        .toList())
                .withHazards(hazards.stream()
                        .map(it -> it.withStruck(Lists.minus(it.struck(), id -> id == gone.id())))
                        .toList());
    }

    /** On a changed map: fire goes out in water and in solid ground, and smoke follows the new rooms. Tokens are the caller's to move. */
    public Encounter onChangedMap(Board other) {
        return with(other)
                .mappingHazards(area -> area.filter(square -> !other.solid(square)))
                .with(fire.mapped(
                        area -> area.filter(square -> !other.solid(square) && other.terrain(square) != Terrain.WATER)))
                .with(smoke.fittedTo(other))
                .with(building.keepingDoors(other)
                        .fittedTo(other)
                        .mappingBuildUp(area -> area.within(other.open()))
                        .mappingTunnels(area ->
                                area.filter(square -> !other.solid(square) && other.terrain(square) == Terrain.CLEAR)));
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
