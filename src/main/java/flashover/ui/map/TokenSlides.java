package flashover.ui.map;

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
    /** In squares. Anything further has taken the stairs, or been set down. */
    private static final double FURTHEST = 16;

    private final DoubleProperty progress = new SimpleDoubleProperty(1);
    private final Timeline timeline =
            new Timeline(30, new KeyFrame(Duration.millis(350), new KeyValue(progress, 1, Interpolator.EASE_OUT)));

    /** By face, since the ids that the players have change whenever someone comes into view. */
    private Map<TokenFace, TokenPosition> from = Map.of();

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

    void show(List<Token> next) {
        Map<TokenFace, TokenPosition> before = places(tokens);
        boolean moves = next.stream().anyMatch(it -> !it.disc().equals(before.getOrDefault(it.face(), it.disc())));
        if (moves && animated) {
            from = places(now());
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
        double left = 1 - progress.get();
        return tokens.stream()
                .map(token -> {
                    TokenPosition to = token.disc();
                    TokenPosition start = from.get(token.face());
                    return left == 0 || start == null || start.distanceTo(to.x(), to.y()) > FURTHEST
                            ? token
                            : token.at(new TokenPosition(
                                    to.x() + left * (start.x() - to.x()),
                                    to.y() + left * (start.y() - to.y()),
                                    to.radius() + left * (start.radius() - to.radius())));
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
