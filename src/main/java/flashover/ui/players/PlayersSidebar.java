package flashover.ui.players;

import flashover.audience.PlayersView;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.InitiativeRow;
import flashover.narration.Words;
import flashover.rules.Side;
import flashover.ui.kit.Icon;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** The side of the players' screen: the round, whose turn it is, this round's events, and the turn order. */
final class PlayersSidebar extends VBox {
    /** Its width, as the style sheet has it. */
    static final double EMS = 13;

    private static final int MOST_PLACES = 12;
    private static final int PLACES_TO_A_CARD = 4;
    private static final int MOST_CARDS = 2;

    private final Label round = Ui.label("", "muted");
    private final Label turn = Ui.paragraph("", "turn");
    private final Label facts = Ui.paragraph("", "facts-line");
    private final Label more = Ui.label("", "muted", "small");
    private final NodePool<CardView> cards;
    private final NodePool<PlaceView> places;

    PlayersSidebar() {
        VBox cardBox = Ui.column("cards-column");
        VBox placeBox = Ui.column("places");
        cards = new NodePool<>(cardBox, CardView::new);
        places = new NodePool<>(placeBox, PlaceView::new);
        Ui.styled(this, "bill");
        setMinHeight(0);
        getChildren().addAll(Ui.column("heading", round, turn), facts, cardBox, placeBox, more);
    }

    void show(PlayersView playersView) {
        List<PlayersView.Place> acting = Lists.minus(playersView.order(), place -> !place.acting());
        round.setText(
                playersView.ended() ? "" : Words.round(playersView.round()).toUpperCase(Locale.ROOT));
        Ui.fill(turn, playersView.ended() ? "The end" : acting.isEmpty() ? "" : headline(acting));
        Ui.fill(facts, String.join("\n", playersView.facts()));
        List<PlayersView.Card> latest = playersView
                .cards()
                .subList(
                        Math.max(0, playersView.cards().size() - MOST_CARDS),
                        playersView.cards().size());
        List<CardView> cardViews = cards.show(latest.size());
        IntStream.range(0, latest.size()).forEach(i -> cardViews.get(i).show(latest.get(i)));
        // A long order starts from whoever is acting, so that those who are next are always on it.
        List<PlayersView.Place> order = new ArrayList<>(playersView.order());
        int room = MOST_PLACES - PLACES_TO_A_CARD * latest.size();
        Collections.rotate(order, order.size() > room && !acting.isEmpty() ? -order.indexOf(acting.get(0)) : 0);
        List<PlaceView> placeViews = places.show(Math.min(room, order.size()));
        IntStream.range(0, placeViews.size()).forEach(i -> placeViews.get(i).show(order.get(i)));
        Ui.fill(more, order.size() > room ? "and " + (order.size() - room) + " more" : "");
    }

    private static String headline(List<PlayersView.Place> acting) {
        PlayersView.Place first = acting.get(0);
        return switch (first.kind()) {
            case FIRE -> "The fire spreads";
            case HAZARD -> first.name();
            case CREATURES ->
                Names.isolated(first.name())
                        + (acting.size() == 1 ? "'s turn" : " and " + (acting.size() - 1) + " more");
        };
    }

    private static final class CardView extends VBox {
        private final Label title = Ui.paragraph("", "name");
        private final Label text = Ui.paragraph("", "small");

        CardView() {
            Ui.styled(this, "card-view");
            getChildren().addAll(title, text);
        }

        void show(PlayersView.Card card) {
            title.setText(card.title());
            text.setText(card.text());
        }
    }

    private static final class PlaceView extends HBox {
        private final Text icon = Icon.PERSON.node();
        private final Label name = Ui.grown(Ui.label("", "name"));
        private final Label detail = Ui.whole(Ui.label("", "detail"));

        PlaceView() {
            Ui.styled(this, "row", "place");
            getChildren().addAll(icon, name, detail);
        }

        void show(PlayersView.Place place) {
            Icon kind = place.kind() == InitiativeRow.Kind.FIRE
                    ? Icon.FIRE
                    : place.kind() == InitiativeRow.Kind.HAZARD ? Icon.WAVES : Icon.PERSON;
            icon.setText(kind.glyph());
            name.setText(place.name());
            detail.setText(place.detail());
            Ui.mark(this, "acting", place.acting());
            Arrays.stream(Side.values()).forEach(side -> Ui.mark(this, Names.id(side), side == place.side()));
            Arrays.stream(PlayersView.Standing.values())
                    .forEach(standing -> Ui.mark(this, Names.id(standing), standing == place.standing()));
        }
    }
}
