package flashover.ui.map;

import flashover.audience.Landscape;
import flashover.audience.Spectacle;
import flashover.grid.Area;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.Shroud;
import flashover.ui.scenery.View;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import org.jspecify.annotations.Nullable;

/** The map on the players' screen. It draws a spectacle, in whatever view it is told to. */
public final class PlayersMap extends Group {
    private final Backdrop backdrop = new Backdrop(null, () -> {});
    private final WallPlan plan = new WallPlan();
    private final Canvas canvas = new Canvas();

    public PlayersMap() {
        setManaged(false);
        getChildren().addAll(backdrop, canvas);
    }

    public void animate(boolean on) {
        backdrop.animate(on);
    }

    public void show(Spectacle spectacle, @Nullable MaskedArt art, View view, double textSize) {
        Landscape landscape = spectacle.landscape();
        backdrop.show(
                landscape,
                view,
                new Shroud(
                        spectacle.board().all().minus(spectacle.known()),
                        spectacle.remembered(),
                        spectacle.hazy(),
                        art));
        Pen pen = Pen.on(canvas, view, spectacle.board(), textSize);
        Markings.hazards(pen, landscape.plumes(), Area.NONE, spectacle.freshFire());
        Walls walls = new Walls(pen);
        spectacle.stairs().forEach(walls::treads);
        walls.draw(plan);
        Markings.zones(pen, landscape.weather());
        spectacle.tokens().forEach(token -> Tokens.draw(pen, token, false));
    }
}
