package flashover.ui.players;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import flashover.audience.PlayersView;
import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.narration.Words;
import flashover.ui.kit.Icon;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.map.FaceView;
import flashover.ui.map.Palette;
import flashover.ui.scenery.Portraits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;

/** The side of the players' screen: the round, whose turn it is, this round's events, and the turn order. */
final class PlayersSidebar extends VBox {
    /** Its width, as the style sheet has it. */
    static final double EMS = 13;

    /** Heights in ems, as the style sheet has them: all that is left under the heading, and what takes it up. */
    private static final double ROOM = 23;

    private static final double PLACE = 1.9;
    private static final double LINE = 1;
    private static final double NAME_LINE = 1.25;
    private static final double COUNTS = 2.5;
    private static final double CARD = 7.4;

    private static final double LETTERS_A_LINE = 20;
    private static final int LETTERS_BESIDE_A_FACE = 13;
    private static final int LETTERS_ALWAYS_SHOWN = 4;
    private static final int MOST_CARDS = 2;
    private static final int MOST_NAMES = 2;

    private final Label round = Ui.label("", "muted");
    private final Label turn = Ui.paragraph("", "turn");
    private final Label next = Ui.label("", "next-up");
    private final Label counts = Ui.label("", "counts");
    private final Label facts = Ui.paragraph("", "facts-line");
    private final Label more = Ui.label("", "muted", "small");
    private final NodePool<CardView> cards;
    private final NodePool<PlaceView> places;
    private String beforePlay = "Exploring";

    PlayersSidebar(Portraits portraits) {
        VBox cardBox = Ui.column("cards-column");
        VBox placeBox = Ui.column("places");
        cards = new NodePool<>(cardBox, CardView::new);
        places = new NodePool<>(placeBox, () -> new PlaceView(portraits));
        Ui.styled(this, "sidebar");
        setMinHeight(0);
        getChildren().addAll(Ui.column("heading", round, turn, next), counts, facts, cardBox, placeBox, more);
    }

    /** The headline until there is a round 1. */
    void beforePlay(String headline) {
        beforePlay = headline;
    }

    void show(PlayersView playersView) {
        List<PlayersView.Place> waiting = Lists.minus(playersView.order(), place -> !place.next());
        boolean exploring = playersView.round() == 0;
        Ui.fill(
                round,
                playersView.ended() || exploring
                        ? ""
                        : Words.round(playersView.round()).toUpperCase(Locale.ROOT));
        Ui.fill(turn, exploring ? beforePlay : headline(playersView));
        Ui.fill(next, waiting.isEmpty() ? "" : "Next: " + names(waiting, ""));
        Ui.fill(counts, Words.joinWithDots(playersView.story().counts()));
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
        double height =
                ROOM - CARD * latest.size() - LINE * playersView.facts().size() - (counts.isVisible() ? COUNTS : 0);
        if (fitting(order, height, place -> false) < order.size()) {
            order.removeIf(place -> place.standing() == PlayersView.Standing.DEAD);
        }
        // A long name takes a second line if nobody is left off the list for it, or if its start alone could be
        // another's.
        boolean spare = fitting(order, height, PlayersSidebar::longName) == order.size();
        Map<String, Long> starts = order.stream().collect(groupingBy(PlayersSidebar::start, counting()));
        Predicate<PlayersView.Place> wrapped =
                place -> longName(place) && (spare || starts.getOrDefault(start(place), 0L) > 1);
        int room = fitting(order, height, wrapped);
        int first = order.stream()
                .filter(PlayersView.Place::acting)
                .findFirst()
                .map(order::indexOf)
                .orElse(0);
        Collections.rotate(order, order.size() > room ? -first : 0);
        room = fitting(order, height, wrapped);
        List<PlaceView> placeViews = places.show(room);
        IntStream.range(0, placeViews.size())
                .forEach(i -> placeViews.get(i).show(order.get(i), wrapped.test(order.get(i))));
        Ui.fill(more, order.size() > room ? "and " + (order.size() - room) + " more" : "");
    }

    private static String start(PlayersView.Place place) {
        return Graphemes.first(place.name(), LETTERS_ALWAYS_SHOWN);
    }

    private static boolean longName(PlayersView.Place place) {
        return place.name().length() + place.detail().length() > LETTERS_BESIDE_A_FACE;
    }

    /** Whose turn it is. Empty if it is nobody's that they know of. */
    static String headline(PlayersView shown) {
        List<PlayersView.Place> acting = Lists.minus(shown.order(), place -> !place.acting());
        List<PlayersView.Place> living = Lists.minus(acting, place -> place.standing() == PlayersView.Standing.DEAD);
        return shown.ended() ? "The end" : acting.isEmpty() ? "" : headline(living.isEmpty() ? acting : living);
    }

    private static String headline(List<PlayersView.Place> acting) {
        PlayersView.Place first = acting.get(0);
        return switch (first.kind()) {
            case FIRE -> "The fire spreads";
            case HAZARD -> first.name();
            case CREATURES ->
                first.standing() == PlayersView.Standing.OUT && acting.size() == 1
                        ? names(acting, " is out")
                        : names(acting, "'s turn");
        };
    }

    private static String names(List<PlayersView.Place> places, String afterOne) {
        return Words.namesUpTo(
                        MOST_NAMES, places.stream().map(PlayersView.Place::name).toList())
                + (places.size() == 1 ? afterOne : "");
    }

    /** How many of the first places fit in this height. */
    private static int fitting(List<PlayersView.Place> order, double height, Predicate<PlayersView.Place> wrapped) {
        double left = height;
        for (int i = 0; i < order.size(); i++) {
            left -= PLACE
                    + (wrapped.test(order.get(i)) ? NAME_LINE : 0)
                    + LINE
                            * Math.ceil(
                                    String.join(", ", order.get(i).conditions()).length() / LETTERS_A_LINE);
            if (left < 0) {
                return i;
            }
        }
        return order.size();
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

    private static final class PlaceView extends VBox {
        private final FaceView face = new FaceView();
        private Runnable showFace = () -> {};
        private final Portraits portraits;
        private final Label name = Ui.grown(Ui.label("", "name"));
        private final Label detail = Ui.whole(Ui.label("", "detail"));

        private final Label conditions = Ui.paragraph("", "conditions");

        PlaceView(Portraits portraits) {
            this.portraits = portraits;
            name.fontProperty().subscribe((was, now) -> showFace.run());
            portraits.version().subscribe((was, now) -> showFace.run());
            Ui.styled(this, "place");
            getChildren().addAll(Ui.row("place-line", face, name, detail), conditions);
        }

        void show(PlayersView.Place place, boolean wrapped) {
            name.setWrapText(wrapped);
            // A monster's number is all that tells it from the next.
            boolean numbered = !Names.unnumbered(place.name()).equals(place.name());
            name.setTextOverrun(numbered ? OverrunStyle.CENTER_ELLIPSIS : OverrunStyle.ELLIPSIS);
            showFace = () -> showFaceOf(place);
            showFace.run();
            name.setText(place.name());
            detail.setText(place.detail());
            Ui.fill(conditions, String.join(", ", place.conditions()));
            Ui.mark(this, "acting", place.acting());

            Arrays.stream(PlayersView.Standing.values())
                    .forEach(standing -> Ui.mark(this, Names.id(standing), standing == place.standing()));
        }

        /** As tall as the name, so that the line is no taller for it. */
        private void showFaceOf(PlayersView.Place place) {
            double width = Math.floor(name.getFont().getSize() * 1.25);
            if (place.face() != null) {
                face.show(place.face(), portraits, width);
            } else if (place.hazard() != null) {
                face.show(place.hazard(), width);
            } else {
                face.show(Icon.FIRE, Palette.FIRE, width);
            }
        }
    }
}
