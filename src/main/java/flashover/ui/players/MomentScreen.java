package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.ui.scenery.ArtLoader;
import javafx.scene.layout.Region;

/** Shows past moments, in any order, as the players' screen tells a game. The GM's replay has one of its own. */
public final class MomentScreen {
    private final PlayersPane pane;
    private final PlayersTown town;
    private final ArtMasker art;

    MomentScreen(PlayersPane pane, PlayersTown town, ArtMasker art) {
        this.pane = pane;
        this.town = town;
        this.art = art;
    }

    /** One that is no part of the players' window. */
    public static MomentScreen of(ArtLoader artLoader) {
        PlayersPane pane = new PlayersPane(artLoader.portraits());
        PlayersTown town = new PlayersTown();
        pane.getChildren().add(town);
        pane.getStylesheets()
                .add(requireNonNull(MomentScreen.class.getResource("/flashover/ui/players.css"))
                        .toExternalForm());
        pane.sidebar().beforePlay("Ready to start");
        pane.setMinSize(0, 0);
        pane.setPrefSize(0, 0);
        return new MomentScreen(pane, town, new ArtMasker(artLoader, pane));
    }

    public Region node() {
        return pane;
    }

    /** It frames the action, or else the whole map. */
    public void closeUp(boolean on) {
        pane.frame(on ? new ActionFraming() : new Framing.Fit());
    }

    public void show(MomentView view, boolean animated) {
        town.show(view.town(), animated);
        art.follow(view.squares());
        pane.animate(animated);
        pane.replay(view.squares());
    }
}
