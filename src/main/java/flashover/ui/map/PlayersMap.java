package flashover.ui.map;

import flashover.audience.PlayersView;
import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.narration.StoreyNames;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.Portraits;
import flashover.ui.scenery.View;
import java.util.concurrent.Executor;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import org.jspecify.annotations.Nullable;

/** The map on the players' screen. It draws what they may know, in whatever view it is told to. */
public final class PlayersMap extends Group {
    private final SceneryView sceneryView;
    private final VisibleWalls plan = new VisibleWalls();
    private final Canvas canvas = new Canvas();
    private final LedgePainter ledges = new LedgePainter();

    private final TokenSlides slides;
    private final Portraits portraits;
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
        getChildren().addAll(sceneryView, canvas);
    }

    public void animate(boolean on) {
        sceneryView.animate(on);
        slides.animate(on);
    }

    public void show(PlayersView playersView, @Nullable MaskedArt art, View view, double textSize) {
        sceneryView.show(playersView.scenery(), view, fog(playersView, art));
        showMarks(playersView, view, textSize);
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
        slides.show(playersView.tokens());
        drawing = () -> draw(playersView, view, textSize);
        redraw();
    }

    private void redraw() {
        drawing.run();
    }

    private void draw(PlayersView playersView, View view, double textSize) {
        SceneryAreas scenery = playersView.scenery();
        Pen pen = Pen.on(canvas, view, playersView.board(), textSize);
        ledges.draw(pen, playersView.known());
        MapTextPainter.hazards(pen, scenery.plumes(), Area.NONE, playersView.freshFire());
        MapTextPainter.zoneOutlines(pen, scenery.weather());
        LampPainter.draw(pen, scenery.light().lamps());
        WallPainter walls = new WallPainter(pen, scenery.light().time());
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
