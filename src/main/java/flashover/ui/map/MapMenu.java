package flashover.ui.map;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.BuildingState;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.play.ActionCommand;
import flashover.play.BuildingCommand;
import flashover.play.Command;
import flashover.play.FireCommand;
import flashover.play.MapCommand;
import flashover.rules.BuildingRules;
import flashover.ui.creature.BestiaryForm;
import flashover.ui.creature.CreatureActions;
import flashover.ui.creature.CreatureForm;
import flashover.ui.creature.RescueActions;
import flashover.ui.kit.Action;
import flashover.ui.scene.LightActions;
import flashover.ui.scene.MapForms;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** Everything that can be done at one spot. */
final class MapMenu {
    private final Session session;
    private final HazardPathCache pathCache;
    private final ToolController hand;
    private final MapPoint spot;
    private final Square square;
    private final List<MenuItem> items = new ArrayList<>();

    MapMenu(Session session, HazardPathCache pathCache, ToolController hand, MapPoint spot) {
        this.session = session;
        this.pathCache = pathCache;
        this.hand = hand;
        this.spot = spot;
        square = spot.square();
    }

    List<MenuItem> items(List<MapOverlay> layers) {
        addOwn();
        for (List<Action> actions :
                Lists.minus(layers.stream().map(layer -> layer.actions(square)).toList(), List::isEmpty)) {
            items.add(new SeparatorMenuItem());
            actions.forEach(action -> items.add(action.item()));
        }
        return items;
    }

    private void addOwn() {
        Encounter encounter = session.encounter();
        Creature token = TokenPainter.at(encounter, spot);
        if (token != null) {
            for (Creature helper : encounter.active()) {
                new RescueActions(session).between(helper, token).forEach(action -> items.add(action.item()));
            }
            session.selection()
                    .setAll(
                            session.selection().has(token)
                                    ? Lists.plus(Lists.minus(session.selection().all(), token::equals), token)
                                    : List.of(token));
            add(
                    "Move " + Names.isolated(token.name()),
                    () -> hand.carry(TokenDrag.of(session, pathCache, token, square)));
            if (encounter.turn().belongsTo(token)) {
                add(
                        "Place " + Names.isolated(token.name()) + " with no rules",
                        () -> hand.carry(TokenDrag.placing(session, pathCache, token, square)));
            }
            items.addAll(new CreatureActions(session).items());
            items.add(new SeparatorMenuItem());
        }
        Room room = encounter.board().rooms().at(square);
        if (room == null) {
            return;
        }
        fire(encounter, room);
        play("Drop a burning beam on " + square, new BuildingCommand.Beam(square));
        doors(encounter.board());
        items.add(new SeparatorMenuItem());
        add("Add a creature here…", () -> CreatureForm.add(session, square));
        add("Add a monster here…", () -> BestiaryForm.open(session, square));
        add("Edit " + Names.isolated(room.name()) + "…", () -> MapForms.room(session, square));
        add(
                encounter.board().extras().noteAt(square).isEmpty() ? "Add a note…" : "Edit the note…",
                () -> MapForms.note(session, square));
        Menu terrain = new Menu("Terrain");
        for (Terrain kind : Terrain.values()) {
            terrain.getItems()
                    .add(Action.of(
                                    Names.title(kind),
                                    () -> session.play(new MapCommand.PaintTerrain(Area.of(square), kind)))
                            .tickedIf(() -> encounter.board().terrain(square) == kind)
                            .item());
        }
        items.add(terrain);
        items.add(new LightActions(session).menu(room, square, token));
    }

    private void fire(Encounter encounter, Room room) {
        if (encounter.fire().burning().contains(square)) {
            play("Douse " + square, new ActionCommand.Douse(square, null));
            play("Erase this fire, with no plume", new FireCommand.ClearFire(Area.of(square)));
        } else {
            Menu ignite = new Menu("Ignite " + square);
            for (BuildingRules.Origin origin : session.rules().origins()) {
                ignite.getItems()
                        .add(Action.of(
                                        IgniteTool.describe(origin),
                                        () -> session.play(new FireCommand.Ignite(square, origin.id())))
                                .item());
            }
            items.add(ignite);
        }
        if (encounter.fire().fresh().contains(square)) {
            add("Swap this new square for another", () -> hand.carry(new FireDrag(session, square)));
        }
        if (room.burns()) {
            play(
                    "Set " + Names.isolated(room.name()) + " alight",
                    new FireCommand.SetAlight(List.of(square), null, false));
        }
        if (encounter.smoke().all().plus(encounter.mist()).overlaps(room.area())) {
            play("Wind through " + Names.isolated(room.name()), new FireCommand.Wind(square));
        }
    }

    private void doors(Board board) {
        for (Direction side : Direction.STRAIGHT) {
            Edge edge = Edge.of(square, side);
            Barrier barrier = board.barrier(edge);
            List<Action> actions = new ArrayList<>();
            if (barrier.hinged()) {
                actions.add(
                        playing(barrier.passable() ? "Shut" : "Open", new MapCommand.Door(edge, !barrier.passable())));
            }
            if (session.encounter().building().jam(edge) != null) {
                actions.add(playing("Free it, still shut", MapCommand.JamDoor.freeing(edge)));
            }
            for (BuildingState.Jam.How how :
                    barrier.opened(false).shutDoor() ? BuildingState.Jam.How.values() : new BuildingState.Jam.How[0]) {
                actions.add(Action.of("Make it " + Names.id(how) + "…", () -> MapForms.jam(session, edge, how)));
            }
            if (!barrier.passable()) {
                actions.add(playing("Break through", new MapCommand.Break(edge)));
            }
            if (!actions.isEmpty()) {
                String thing = Names.title(side) + " "
                        + Names.id(barrier.opened(false)).replace('-', ' ');
                items.add(
                        new Menu(thing, null, actions.stream().map(Action::item).toArray(MenuItem[]::new)));
            }
        }
    }

    private Action playing(String label, Command command) {
        return Action.of(label, () -> session.play(command));
    }

    private void play(String label, Command command) {
        items.add(playing(label, command).item());
    }

    private void add(String label, Runnable effect) {
        items.add(Action.of(label, effect).item());
    }
}
