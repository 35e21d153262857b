package flashover.ui.map;

import flashover.audience.PlayersView;
import flashover.audience.Token;
import flashover.audience.TokenFace;
import flashover.audience.TokenPosition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.util.Duration;

/** Slides each token from where the players last saw it, so that they can tell who has moved. */
final class TokenSlides {
    private final DoubleProperty progress = new SimpleDoubleProperty(1);
    private final Timeline timeline =
            new Timeline(30, new KeyFrame(Duration.millis(350), new KeyValue(progress, 1, Interpolator.EASE_OUT)));

    /** By face, since the ids that the players have change whenever someone comes into view. */
    private final Map<TokenFace, SlidePath> paths = new HashMap<>();

    private List<Token> tokens = List.of();
    private boolean animated;
    private boolean starting;

    TokenSlides(Runnable moved) {
        progress.subscribe((was, now) -> {
            if (!starting) {
                moved.run();
            }
        });
    }

    void animate(boolean on) {
        animated = on;
        if (!on) {
            timeline.stop();
            progress.set(1);
        }
    }

    void show(PlayersView shown) {
        List<Token> next = shown.tokens();
        Map<TokenFace, TokenPosition> before = places(tokens);
        boolean moves = next.stream().anyMatch(it -> !it.disc().equals(before.getOrDefault(it.face(), it.disc())));
        Map<TokenFace, TokenPosition> starts = moves ? places(now()) : Map.of();
        Map<TokenFace, TokenPosition> ends = places(next);
        paths.keySet().removeIf(face -> moves || !ends.containsKey(face));
        if (moves && animated) {
            ends.forEach((face, end) -> {
                TokenPosition start = starts.get(face);
                if (start != null && !start.equals(end)) {
                    paths.put(face, SlidePath.between(shown.board(), shown.known(), start, end));
                }
            });
            starting = true;
            timeline.stop();
            progress.set(0);
            timeline.play();
            starting = false;
        }
        tokens = next;
    }

    /** The tokens, each as far as it has got. */
    List<Token> now() {
        return tokens.stream()
                .map(token -> {
                    SlidePath path = paths.get(token.face());
                    return path == null ? token : token.at(path.at(progress.get()));
                })
                .toList();
    }

    /** Two tokens that look alike can't be told apart, so they are left out. */
    private static Map<TokenFace, TokenPosition> places(List<Token> tokens) {
        Map<TokenFace, TokenPosition> places = new HashMap<>();
        tokens.stream().collect(Collectors.groupingBy(Token::face)).forEach((face, alike) -> {
            if (alike.size() == 1) {
                places.put(face, alike.get(0).disc());
            }
        });
        return places;
    }
}
