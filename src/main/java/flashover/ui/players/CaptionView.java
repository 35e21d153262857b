package flashover.ui.players;

import flashover.audience.Story;
import flashover.ui.map.Palette;
import java.util.List;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.util.Duration;

/** One caption on the screen: a ring round its token, its plate, and an arrow from each attacker. Its origin is the token's centre. */
final class CaptionView extends Group {
    private static final Duration ENTRANCE = Duration.millis(450);
    private static final double FRAMES_A_SECOND = 30;

    private final Story.Caption caption;
    private final CaptionPlate plate;
    private final Arc ring;
    private final double em;

    CaptionView(Story.Caption caption, double em) {
        this.caption = caption;
        this.em = em;
        plate = new CaptionPlate(caption, em);
        // It is open at the foot, where the token has its label.
        ring = new Arc(0, 0, 0, 0, -55, 290);
        ring.setFill(null);
        ring.radiusYProperty().bind(ring.radiusXProperty());
        ring.setStroke(plate.colour());
        ring.setStrokeWidth(Math.max(2, em / 8));
    }

    Story.Caption caption() {
        return caption;
    }

    void arrange(Viewpoint viewpoint, CaptionPlaces places, List<Story.Attack> attacks) {
        Point2D token = viewpoint.at(caption.at());
        ring.setRadiusX(caption.at().radius() * viewpoint.cell() + ring.getStrokeWidth());
        Bounds place = places.find(token, ring.getRadiusX(), plate.width(), plate.height());
        Point2D offset = new Point2D(place.getCenterX(), place.getCenterY()).subtract(token);
        plate.setTranslateX(offset.getX());
        plate.setTranslateY(offset.getY());
        Point2D rim = offset.normalize().multiply(ring.getRadiusX());
        Point2D along = offset.normalize();
        // The line stops at the plate's edge, since the plate is not quite opaque.
        Point2D edge = offset.subtract(along.multiply(
                Math.min(plate.width() / 2 / Math.abs(along.getX()), plate.height() / 2 / Math.abs(along.getY()))));
        Line leader = new Line(rim.getX(), rim.getY(), edge.getX(), edge.getY());
        leader.setStroke(plate.colour());
        leader.setStrokeWidth(ring.getStrokeWidth());
        getChildren().setAll(leader, ring, plate);
        attacks.stream()
                .filter(attack -> attack.to().equals(caption.at()))
                .forEach(attack -> getChildren().add(0, arrow(viewpoint, attack)));
    }

    /** What its plate covers, with the token where it is in this viewpoint. */
    Bounds plateBounds(Viewpoint viewpoint) {
        Point2D token = viewpoint.at(caption.at());
        return new BoundingBox(
                token.getX() + plate.getTranslateX() - plate.width() / 2,
                token.getY() + plate.getTranslateY() - plate.height() / 2,
                plate.width(),
                plate.height());
    }

    void follow(Viewpoint viewpoint) {
        Point2D token = viewpoint.at(caption.at());
        setTranslateX(token.getX());
        setTranslateY(token.getY());
    }

    /** The plate springs up, and one wave spreads from the token. */
    void enter(AnimationQueue animations) {
        Circle wave = new Circle(0, 0, ring.getRadiusX(), null);
        wave.setStroke(plate.colour());
        wave.setStrokeWidth(em / 3);
        getChildren().add(0, wave);
        plate.setScaleX(0.5);
        plate.scaleYProperty().bind(plate.scaleXProperty());
        DoubleProperty scale = animations.queued(plate.scaleXProperty());
        DoubleProperty spread = animations.queued(wave.radiusProperty());
        new Timeline(
                        FRAMES_A_SECOND,
                        new KeyFrame(ENTRANCE.multiply(0.35), new KeyValue(scale, 1.15, Interpolator.EASE_OUT)),
                        new KeyFrame(
                                ENTRANCE,
                                event -> animations.execute(() -> getChildren().remove(wave)),
                                new KeyValue(scale, 1, Interpolator.EASE_BOTH),
                                new KeyValue(spread, ring.getRadiusX() + 2 * em, Interpolator.EASE_OUT),
                                new KeyValue(animations.queued(wave.opacityProperty()), 0)))
                .play();
    }

    /** A long wedge with its point on the target. */
    private Polygon arrow(Viewpoint viewpoint, Story.Attack attack) {
        Point2D attacker = viewpoint.at(attack.from()).subtract(viewpoint.at(attack.to()));
        Point2D back = attacker.normalize();
        Point2D tip = back.multiply(0.45 * ring.getRadiusX());
        Point2D tail = attacker.subtract(back.multiply(0.7 * attack.from().radius() * viewpoint.cell()));
        Point2D neck = tip.add(back.multiply(Math.min(0.8 * em, 0.7 * tail.distance(tip))));
        Point2D side = new Point2D(-back.getY(), back.getX()).multiply(em);
        Polygon arrow = new Polygon();
        for (Point2D corner : List.of(
                tip,
                neck.add(side.multiply(0.42)),
                neck.add(side.multiply(0.15)),
                tail.add(side.multiply(0.06)),
                tail.subtract(side.multiply(0.06)),
                neck.subtract(side.multiply(0.15)),
                neck.subtract(side.multiply(0.42)))) {
            arrow.getPoints().addAll(corner.getX(), corner.getY());
        }
        arrow.setFill(CaptionPlate.colour(attack.hit() ? Story.Tone.HARM : Story.Tone.PLAIN));
        arrow.setStroke(Palette.INK);
        arrow.setStrokeWidth(em / 14);
        return arrow;
    }
}
