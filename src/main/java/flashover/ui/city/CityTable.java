package flashover.ui.city;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.prep.CityPlan;
import flashover.rules.Rules;
import flashover.town.Neighbours;
import flashover.town.Town;
import flashover.ui.kit.Action;
import flashover.ui.library.FileDialogs;
import flashover.ui.session.Session;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Puts the town in place of the map and the initiative list while a city fire is on the table, and takes it away when the party goes in. */
public final class CityTable {
    private final Session session;
    private final CityActions actions;
    private final VBox card = new VBox();
    private @Nullable Parts parts;
    private @Nullable Town prepared;
    private boolean showing;
    private boolean animated;

    /** Made when a town is first opened, so that other games pay nothing for them. */
    private record Parts(CityMapPane map, CitySide side, CityCard card) {}

    public CityTable(Session session, FileDialogs dialogs) {
        this.session = session;
        actions = new CityActions(session, dialogs);
    }

    /** For the Now pane. */
    public Node card() {
        return card;
    }

    /** For the menu. */
    public List<Action> actions() {
        return actions.all();
    }

    /** For the Now card inside a building. */
    public Action comingOut() {
        return actions.comeOut;
    }

    /** The same actions, which work on the town's map while that is showing. */
    public List<Action> zooming(List<Action> usual) {
        return IntStream.range(0, usual.size())
                .mapToObj(i -> usual.get(i)
                        .withEffect(() -> (showing ? requireNonNull(parts).map().zooming() : usual)
                                .get(i)
                                .run()))
                .toList();
    }

    /** Returns whether the town is showing, in which case its map now has the keys. */
    public boolean focus() {
        if (showing) {
            requireNonNull(parts).map().map().requestFocus();
        }
        return showing;
    }

    public void animate(boolean on) {
        animated = on;
        if (parts != null) {
            parts.map().map().animate(on && showing);
        }
    }

    /** {@code playersSwitch} moves to whichever map is showing. {@code swapped} runs after each change of map. */
    public void install(BorderPane table, Node playersSwitch, Runnable swapped) {
        Node squares = table.getCenter();
        Node initiative = table.getLeft();
        Pane switches = (Pane) playersSwitch.getParent();
        int place = switches.getChildren().indexOf(playersSwitch);
        actions.selected().subscribe((was, now) -> refresh());
        session.watch(() -> {
            if (showing == actions.inTown()) {
                refresh();
                return;
            }
            showing = actions.inTown();
            Parts made = parts();
            table.setCenter(showing ? made.map() : squares);
            table.setLeft(showing ? made.side() : initiative);
            (showing ? made.map().switches() : switches).getChildren().add(showing ? 0 : place, playersSwitch);
            made.map().preview(null);
            refresh();
            animate(animated);
            swapped.run();
        });
    }

    private Parts parts() {
        if (parts == null) {
            CityMapPane map = new CityMapPane(session, actions);
            parts = new Parts(
                    map, new CitySide(session, actions, this::focus), new CityCard(session, actions, map::preview));
            card.getChildren().add(parts.card());
        }
        return parts;
    }

    private void refresh() {
        if (!showing || !actions.inTown()) {
            return;
        }
        Town town = actions.town();
        if (!town.equals(prepared)) {
            prepared = town;
            // The first hour then finds the neighbours ready, and the first going in finds its code loaded.
            Rules rules = session.rules();
            Encounter encounter = session.encounter();
            var unused = CompletableFuture.runAsync(() -> {
                Neighbours.of(town);
                CityPlan.goIn(rules, encounter, 0);
            });
        }
        parts().map().refresh();
        parts().side().refresh();
        parts().card().refresh();
    }
}
