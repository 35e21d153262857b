package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.audience.PlayersView;
import flashover.audience.Story;
import flashover.audience.Token;
import flashover.common.Lists;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The captions over the map. Each stays long enough to be read, even if the GM plays straight on, and then gets out of the way. */
final class CaptionLayer extends Group {
    private static final Duration LIFE = Duration.seconds(10);
    private static final Duration LIFE_AFTER_ITS_STEP = Duration.seconds(3);
    private static final Duration FADE = Duration.millis(400);

    /** No entrance follows another sooner than this, so that nothing flashes more than three times a second. */
    private static final long LEAST_NANOS_APART = 350_000_000;

    private static final int MOST = 16;
    private static final int MOST_AT_FULL_SIZE = 3;

    private final AnimationQueue animations;
    private final Map<CaptionView, Timeline> lives = new LinkedHashMap<>();

    /** This step's captions, with those that have come and gone. */
    private List<Story.Caption> told = List.of();

    private @Nullable Bounds lastRoom;
    private double lastEm;
    private int step = -1;
    private long lastEntrance = System.nanoTime() - LEAST_NANOS_APART;
    private boolean animated;

    CaptionLayer(AnimationQueue animations) {
        this.animations = animations;
        setManaged(false);
    }

    void animate(boolean on) {
        animated = on;
    }

    void clear() {
        removeAll();
        told = List.of();
        step = -1;
    }

    /** Takes all away, and counts this step's as told. */
    void skip(PlayersView shown, int now) {
        clear();
        told = shown.story().captions();
        step = now;
    }

    /** {@code room} is the part of the {@code screen} that they may use, and {@code em} the size of its text. */
    void show(PlayersView shown, int now, Viewpoint viewpoint, Bounds screen, Bounds room, double em) {
        List<Story.Caption> captions = shown.story().captions();
        if (em != lastEm) {
            // Plates are made at one size, so a window of another size needs new ones.
            lastEm = em;
            told = Lists.minus(
                    told,
                    it -> lives.keySet().stream()
                            .anyMatch(view -> view.caption().equals(it)));
            removeAll();
        }
        if (now < step) {
            // An undo takes captions back, and doesn't tell the step before again.
            skip(shown, now);
        } else if (now > step) {
            told = List.of();
        }
        retire(shown, now);
        step = now;
        // A banner that has just appeared would cover it.
        if (!room.equals(lastRoom)
                && lives.keySet().stream().anyMatch(it -> !room.contains(it.plateBounds(viewpoint)))) {
            rearrange(shown, viewpoint, room);
        }
        lastRoom = room;
        List<Story.Caption> fresh =
                Lists.minus(captions, it -> told.contains(it) || !screen.contains(viewpoint.at(it.at())));
        told = captions;
        if (!fresh.isEmpty()) {
            add(shown, fresh, viewpoint, room, em * (captions.size() > MOST_AT_FULL_SIZE ? 0.75 : 1));
        }
    }

    /** After the frame or the room has changed. */
    void rearrange(PlayersView shown, Viewpoint viewpoint, Bounds room) {
        CaptionPlaces places = places(shown, viewpoint, room);
        lives.keySet()
                .forEach(view -> view.arrange(viewpoint, places, shown.story().attacks()));
    }

    void follow(Viewpoint viewpoint) {
        lives.keySet().forEach(view -> view.follow(viewpoint));
    }

    /** Those of an earlier step stay for a moment, unless their token has gone or there is newer word of it. */
    private void retire(PlayersView shown, int now) {
        List<Story.Caption> captions = shown.story().captions();
        for (CaptionView view : List.copyOf(lives.keySet())) {
            Story.Caption old = view.caption();
            if (now == step && captions.contains(old)) {
                continue;
            }
            Timeline life = requireNonNull(lives.get(view));
            Duration late = LIFE.subtract(LIFE_AFTER_ITS_STEP);
            if (told.contains(old)
                    || captions.stream().anyMatch(it -> it.at().equals(old.at()))
                    || shown.tokens().stream().noneMatch(it -> it.disc().equals(old.at()))) {
                remove(view);
            } else if (life.getCurrentTime().lessThan(late)) {
                life.jumpTo(late);
            }
        }
    }

    private void add(PlayersView shown, List<Story.Caption> fresh, Viewpoint viewpoint, Bounds room, double em) {
        CaptionPlaces places = places(shown, viewpoint, room);
        lives.keySet().forEach(view -> places.keepClear(view.plateBounds(viewpoint)));
        boolean entrance = animated && System.nanoTime() - lastEntrance >= LEAST_NANOS_APART;
        lastEntrance = entrance ? System.nanoTime() : lastEntrance;
        // From the top down, so that each takes the place on its own side of a huddle.
        for (Story.Caption caption : fresh.stream()
                .sorted(Comparator.comparingDouble(it -> it.at().y()))
                .toList()) {
            if (lives.size() < MOST) {
                CaptionView view = new CaptionView(caption, em);
                view.arrange(viewpoint, places, shown.story().attacks());
                getChildren().add(view);
                lives.put(view, life(view));
                if (entrance) {
                    view.enter(animations);
                }
            }
        }
    }

    private static CaptionPlaces places(PlayersView shown, Viewpoint viewpoint, Bounds room) {
        CaptionPlaces places = new CaptionPlaces(room);
        for (Token token : shown.tokens()) {
            Point2D centre = viewpoint.at(token.disc());
            double radius = token.disc().radius() * viewpoint.cell();
            places.keepClear(new BoundingBox(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius));
        }
        return places;
    }

    private Timeline life(CaptionView view) {
        DoubleProperty opacity = animations.queued(view.opacityProperty());
        Timeline life = new Timeline(
                animated ? 20 : 1,
                new KeyFrame(LIFE.subtract(FADE), new KeyValue(opacity, 1)),
                new KeyFrame(
                        LIFE,
                        event -> animations.execute(() -> remove(view)),
                        new KeyValue(opacity, animated ? 0 : 1)));
        life.play();
        return life;
    }

    private void removeAll() {
        List.copyOf(lives.keySet()).forEach(this::remove);
    }

    private void remove(CaptionView view) {
        Timeline life = lives.remove(view);
        if (life != null) {
            life.stop();
        }
        getChildren().remove(view);
    }
}
