package flashover.ui.players;

import flashover.audience.Spectacle;
import flashover.encounter.Lists;
import flashover.encounter.Row;
import flashover.narration.Words;
import flashover.rules.Names;
import flashover.rules.Side;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Pool;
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
final class Bill extends VBox {
    /** Its width, as the style sheet has it. */
    static final double EMS = 13;

    private static final int MOST_PLACES = 12;
    private static final int PLACES_TO_A_CARD = 4;
    private static final int MOST_CARDS = 2;

    private final Label round = Ui.label("", "muted");
    private final Label turn = Ui.paragraph("", "turn");
    private final Label facts = Ui.paragraph("", "facts-line");
    private final Label more = Ui.label("", "muted", "small");
    private final Pool<CardView> cards;
    private final Pool<PlaceView> places;

    Bill() {
        VBox cardBox = Ui.column("cards-column");
        VBox placeBox = Ui.column("places");
        cards = new Pool<>(cardBox, CardView::new);
        places = new Pool<>(placeBox, PlaceView::new);
        Ui.styled(this, "bill");
        setMinHeight(0);
        getChildren().addAll(Ui.column("heading", round, turn), facts, cardBox, placeBox, more);
    }

    void show(Spectacle spectacle) {
        List<Spectacle.Place> acting = Lists.minus(spectacle.order(), place -> !place.acting());
        round.setText(spectacle.ended() ? "" : Words.round(spectacle.round()).toUpperCase(Locale.ROOT));
        Ui.fill(turn, spectacle.ended() ? "The end" : acting.isEmpty() ? "" : headline(acting));
        Ui.fill(facts, String.join("\n", spectacle.facts()));
        List<Spectacle.Card> latest = spectacle
                .cards()
                .subList(
                        Math.max(0, spectacle.cards().size() - MOST_CARDS),
                        spectacle.cards().size());
        List<CardView> cardViews = cards.show(latest.size());
        IntStream.range(0, latest.size()).forEach(i -> cardViews.get(i).show(latest.get(i)));
        // A long order starts from whoever is acting, so that those who are next are always on it.
        List<Spectacle.Place> order = new ArrayList<>(spectacle.order());
        int room = MOST_PLACES - PLACES_TO_A_CARD * latest.size();
        Collections.rotate(order, order.size() > room && !acting.isEmpty() ? -order.indexOf(acting.get(0)) : 0);
        List<PlaceView> placeViews = places.show(Math.min(room, order.size()));
        IntStream.range(0, placeViews.size()).forEach(i -> placeViews.get(i).show(order.get(i)));
        Ui.fill(more, order.size() > room ? "and " + (order.size() - room) + " more" : "");
    }

    private static String headline(List<Spectacle.Place> acting) {
        Spectacle.Place first = acting.get(0);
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

        void show(Spectacle.Card card) {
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

        void show(Spectacle.Place place) {
            Icon kind = place.kind() == Row.Kind.FIRE
                    ? Icon.FIRE
                    : place.kind() == Row.Kind.HAZARD ? Icon.WAVES : Icon.PERSON;
            icon.setText(kind.glyph());
            name.setText(place.name());
            detail.setText(place.detail());
            Ui.mark(this, "acting", place.acting());
            Arrays.stream(Side.values()).forEach(side -> Ui.mark(this, Names.id(side), side == place.side()));
            Arrays.stream(Spectacle.Standing.values())
                    .forEach(standing -> Ui.mark(this, Names.id(standing), standing == place.standing()));
        }
    }
}
