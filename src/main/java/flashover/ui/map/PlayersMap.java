package flashover.ui.map;

import flashover.audience.PlayersView;
import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.narration.StoreyNames;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.Portraits;
import flashover.ui.scenery.View;
import java.util.Arrays;
import java.util.concurrent.Executor;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.transform.Affine;
import javafx.scene.transform.MatrixType;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;

/**
 * The map on the players' screen. It draws what they may know, in whatever view it is told to. With no graphics card, stretching a
 * node to fill a TV takes two frames and holds up the GM's window. So a stretched map is all drawn on the canvas, where the smoothing can be left out.
 */
public final class PlayersMap extends Group {
    private final SceneryView sceneryView;
    private final VisibleWalls plan = new VisibleWalls();
    private final Canvas canvas = new Canvas();
    private final LedgePainter ledges = new LedgePainter();

    private final TokenSlides slides;
    private final Portraits portraits;
    private final Affine placement = new Affine();
    private final RippleLayer ripples = new RippleLayer();
    private double magnification = 1;
    private Runnable drawing = () -> {};

    public PlayersMap(Portraits portraits) {
        this(portraits, Runnable::run);
    }

    /** {@code animations} decides when, on the UI thread, each step of an animation is shown. */
    public PlayersMap(Portraits portraits, Executor animations) {
        this.portraits = portraits;
        sceneryView = new SceneryView(null, () -> {}, animations);
        slides = new TokenSlides(() -> animations.execute(this::redraw));
        setManaged(false);
        getChildren().addAll(sceneryView, canvas, ripples);
        sceneryView.getTransforms().add(placement);
        sceneryView.onNewFrame(() -> {
            if (!sceneryView.isVisible()) {
                redraw();
            }
        });
    }

    /** How much larger than its view it is, for a view that is stretched even at rest. */
    public void setMagnification(double times) {
        magnification = times;
    }

    /** Stretches and slides the view that is shown. */
    public void place(Transform next) {
        if (!Arrays.equals(next.toArray(MatrixType.MT_2D_2x3), placement.toArray(MatrixType.MT_2D_2x3))) {
            placement.setToTransform(next);
            redraw();
        }
    }

    public void ripple(Square square, double cell) {
        ripples.add(square, cell);
    }

    public void animate(boolean on) {
        sceneryView.animate(on);
        slides.animate(on);
    }

    public void show(PlayersView playersView, @Nullable MaskedArt art, View view, Transform placed, double textSize) {
        placement.setToTransform(placed);
        sceneryView.show(playersView.scenery(), view, fog(playersView, art));
        showMarks(playersView, view, textSize);
    }

    /** Nothing of what it showed is seen again, since the GM may hide some of that before it next shows anything. */
    public void clear() {
        sceneryView.clear();
        drawing = () -> {};
        canvas.getGraphicsContext2D().setTransform(new Affine());
        canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    }

    public static FogPainter fog(PlayersView playersView, @Nullable MaskedArt art) {
        return new FogPainter(
                playersView.board().all().minus(playersView.charted()),
                playersView.remembered().minus(playersView.glimpsed()),
                playersView.hazy().minus(playersView.glimpsed()),
                art);
    }

    /** Only the walls, tokens and labels, for scenery that is painted elsewhere. */
    public void showMarks(PlayersView playersView, View view, double textSize) {
        slides.show(playersView);
        drawing = () -> draw(playersView, view, textSize);
        redraw();
    }

    private void redraw() {
        drawing.run();
    }

    private void draw(PlayersView playersView, View view, double textSize) {
        SceneryAreas scenery = playersView.scenery();
        canvas.setWidth(Math.ceil(view.width() * magnification));
        canvas.setHeight(Math.ceil(view.height() * magnification));
        Pen pen = Pen.on(canvas, placement, view, playersView.board(), textSize);
        sceneryView.setVisible(placement.isIdentity() && !sceneryView.stretched());
        if (!sceneryView.isVisible()) {
            boolean graphicsCard = Platform.isSupported(ConditionalFeature.SCENE3D);
            pen.g().setImageSmoothing(graphicsCard);
            sceneryView.copyTo(pen.g());
            pen.g().setImageSmoothing(true);
        }
        ripples.follow(view, placement);
        ledges.draw(pen, playersView.known());
        MapTextPainter.hazards(pen, scenery.plumes(), Area.NONE, playersView.freshFire());
        MapTextPainter.zoneOutlines(pen, scenery.weather());
        LampPainter.draw(pen, scenery.light().lamps());
        WallPainter walls = new WallPainter(pen, scenery.light().time(), playersView.charted()::contains);
        playersView.stairs().forEach(walls::treads);
        walls.draw(plan);
        ExitPainter.draw(pen);
        ledges.drawHeights(pen, playersView.known());
        playersView
                .storeys()
                .forEach(it -> MapTextPainter.storey(
                        pen, StoreyNames.height(it.height()), it.known().first()));
        WarningPainter.under(pen, playersView.warnings());
        MapTextPainter.zoneNames(pen, scenery.weather());
        WarningPainter.over(pen, playersView.warnings());
        new TokenPainter(pen, portraits).draw(slides.now(), id -> false);
    }
}
