package flashover.ui.map;

import flashover.audience.Spectacle;
import flashover.encounter.Encounter;
import flashover.rules.Rules;
import flashover.ui.scenery.Easel;
import flashover.ui.scenery.Shroud;
import flashover.ui.scenery.View;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;

/** The map on the players' screen. It draws a spectacle, in whatever view it is told to. */
public final class PlayersMap extends Group {
    private final Backdrop backdrop;
    private final WallPlan plan = new WallPlan();
    private final Canvas canvas = new Canvas();

    /** {@code stale} runs when it should be shown again. */
    public PlayersMap(Easel easel, Runnable stale) {
        backdrop = new Backdrop(easel, stale);
        setManaged(false);
        getChildren().addAll(backdrop, canvas);
    }

    public void animate(boolean on) {
        backdrop.animate(on);
    }

    public void show(Rules rules, Spectacle spectacle, View view, double textSize) {
        Encounter scene = spectacle.scene();
        backdrop.show(
                scene,
                view,
                new Shroud(scene.board().all().minus(spectacle.known()), spectacle.remembered(), spectacle.hazy()));
        Pen pen = Pen.on(canvas, view, scene.board(), textSize);
        Markings.hazards(pen, scene);
        Walls walls = new Walls(pen);
        spectacle.stairs().forEach(walls::treads);
        walls.draw(plan);
        Markings.zones(pen, scene);
        Tokens.draw(pen, rules, scene, null);
    }
}
