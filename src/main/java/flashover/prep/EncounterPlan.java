package flashover.prep;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.floorplan.Floorplan;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Footprint;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.importers.Ceilings;
import flashover.play.BuildingCommand;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.play.RosterCommand;
import flashover.rules.BuildingTemplate;
import flashover.rules.Hook;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Site;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a new encounter is made from; the same recipe always makes the same one. {@code building} is the id of a structure's
 * size or of a {@link Site}, and with none the map is blank. {@code alight} has a square of each room that burns, or is null to leave that to the pace. The building
 * follows {@code plan} alone, so that the fire can be re-rolled without it.
 */
public record EncounterPlan(
        @Nullable String building,
        long plan,
        long seed,
        List<Sheet> party,
        Settings settings,
        @Nullable List<Square> alight,
        @Nullable Integer origins,
        int burnedRounds,
        @Nullable Hook hook) {
    private static final int BLANK_WIDTH = 24;
    private static final int BLANK_DEPTH = 18;

    public Encounter make(Rules rules) {
        Site site = rules.sites().stream()
                .filter(it -> it.id().equals(building))
                .findFirst()
                .orElse(null);
        Floorplan floorplan = site != null ? Floorplan.draw(rules, site, plan) : floorplan(rules);
        Game game = new Game(
                rules,
                Encounter.on(
                        Ceilings.guessed(rules, floorplan.board()),
                        floorplan.name(),
                        seed,
                        settings.withDice(Settings.DiceMode.APP)));
        Square inner = innermost(floorplan);
        Square start = hook != null && hook.partyInside() ? inner : floorplan.doorstep();
        for (Sheet member : party) {
            PartyPlacement.add(game, member, game.encounter().creatures().isEmpty() ? start : null);
        }
        if (building != null) {
            if (site != null) {
                nameBuildings(game, floorplan);
            }
            cast(game, Hook.Place.INNER_ROOM, inner);
            cast(game, Hook.Place.BY_THE_WELL, floorplan.well());
            if (alight == null || !alight.isEmpty()) {
                game.play(
                        new FireCommand.SetAlight(
                                alight != null ? alight : site != null ? firstRooms(floorplan) : List.of(),
                                origins,
                                false),
                        Map.of());
            }
            rollClocks(game, floorplan, site == null ? building : null);
            if (burnedRounds > 0) {
                game.play(new BuildingCommand.AlreadyBurning(burnedRounds), Map.of());
            }
            Area open = game.encounter().fire().burning().minus(game.encounter().occupied());
            cast(
                    game,
                    Hook.Place.IN_THE_FIRE,
                    open.squares().stream()
                            .filter(square -> new Footprint(2).fits(floorplan.board(), square))
                            .findFirst()
                            .orElse(inner));
        }
        return game.encounter()
                .withNewSeed(seed)
                .with(settings)
                .withBrief(hook == null || building == null ? null : hook.text());
    }

    /** A ship's open deck would otherwise be a structure apart from its cabins. */
    private static void nameBuildings(Game game, Floorplan floorplan) {
        for (Floorplan.Building each : floorplan.buildings()) {
            if (each.rooms().overlaps(floorplan.board().all(Ground.OUTDOORS))) {
                game.play(new BuildingCommand.GroupRooms(each.rooms()), Map.of());
            }
            if (floorplan.buildings().size() > 1) {
                game.play(new BuildingCommand.NameStructure(each.rooms().first(), each.name()), Map.of());
            }
        }
    }

    /** A square of each room that the fire starts in, which is on the ground storey of the first building. */
    private List<Square> firstRooms(Floorplan floorplan) {
        List<Square> rooms = floorplan
                .board()
                .rooms()
                .holding(floorplan.buildings().get(0).rooms())
                .stream()
                .filter(room -> room.indoors() && room.height() == 0)
                .map(room -> room.area().first())
                .toList();
        return new SeededRandom(seed)
                .keyed("rooms").shuffled(rooms).stream()
                        .limit(requireNonNullElse(settings.pace().rooms(), rooms.size()))
                        .sorted()
                        .toList();
    }

    /** Of several buildings, those that are not alight start their clocks when they catch. */
    private static void rollClocks(Game game, Floorplan floorplan, @Nullable String size) {
        if (size != null) {
            game.play(new BuildingCommand.RollClocks(size, null), Map.of());
            return;
        }
        for (Floorplan.Building each : floorplan.buildings()) {
            if (floorplan.buildings().size() == 1 || game.encounter().fire().burnsIn(each.rooms())) {
                game.play(
                        new BuildingCommand.RollClocks(
                                each.structure(), each.rooms().first()),
                        Map.of());
            }
        }
    }

    private Floorplan floorplan(Rules rules) {
        List<BuildingTemplate> blueprints = building == null ? List.of() : blueprints(rules, building);
        if (blueprints.isEmpty()) {
            Area all = Area.block(new Square(0, 0), BLANK_WIDTH, BLANK_DEPTH);
            Board blank = new BoardBuilder(BLANK_WIDTH, BLANK_DEPTH)
                    .ground(all, Ground.OUTDOORS)
                    .build();
            Square start = new Square(BLANK_WIDTH / 2, BLANK_DEPTH - 2);
            return new Floorplan("New map", blank, start, start, List.of());
        }
        return Floorplan.draw(
                rules, blueprints.get(new SeededRandom(plan).keyed("blueprint").below(blueprints.size())), plan);
    }

    /** A house rule's structure may have none of its own, and borrows those of the one that takes about as long to engulf. */
    private static List<BuildingTemplate> blueprints(Rules rules, String structure) {
        List<BuildingTemplate> own = Lists.minus(
                rules.buildings(), it -> it.reserved() || !it.structure().equals(structure));
        int wanted = rules.structure(structure).engulf().highest();
        return !own.isEmpty()
                ? own
                : rules.buildings().stream()
                        .filter(it -> !it.reserved())
                        .min(comparingInt(it -> Math.abs(
                                rules.structure(it.structure()).engulf().highest() - wanted)))
                        .stream()
                        .toList();
    }

    /** A clear square in the middle of the room that is furthest from the front door, counting the climb. */
    private static Square innermost(Floorplan floorplan) {
        Board board = floorplan.board();
        return board.rooms().all().stream()
                .filter(room ->
                        room.indoors() && floorplan.buildings().get(0).rooms().overlaps(room.area()))
                .max(comparingInt(room ->
                        board.storeys().onGround(room, room.area().first()).stepsTo(floorplan.doorstep())
                                + Math.abs(room.height())))
                .map(room -> room.area()
                        .filter(square -> board.terrain(square) == Terrain.CLEAR
                                && !board.landings().contains(square))
                        .squares())
                .filter(squares -> !squares.isEmpty())
                .map(squares -> squares.get(squares.size() / 2))
                .orElse(floorplan.doorstep());
    }

    private void cast(Game game, Hook.Place place, Square near) {
        for (Hook.Role role : hook == null ? List.<Hook.Role>of() : hook.cast()) {
            Sheet monster = game.rules().bestiary().find(role.monster()).sheet();
            Sheet sheet = monster.asCreature(
                            requireNonNullElse(role.name(), monster.name()),
                            role.side(),
                            place == Hook.Place.IN_THE_FIRE)
                    .withCrowd(role.crowd());
            int before = game.encounter().creatures().size();
            if (role.place() == place) {
                game.play(
                        new RosterCommand.Add(sheet, freeNear(game.encounter(), near), null, null, role.count(), false),
                        Map.of());
            }
            game.encounter().creatures().stream()
                    .skip(before)
                    .filter(creature -> role.pinned())
                    .forEach(creature -> game.play(new BuildingCommand.Pin(creature.name()), Map.of()));
        }
    }

    private static Square freeNear(Encounter encounter, Square near) {
        return requireNonNull(encounter.board().rooms().at(near)).area().minus(encounter.occupied()).squares().stream()
                .min(comparingInt(near::stepsTo))
                .orElse(near);
    }
}
