package flashover.ui.map;

import static java.util.Objects.requireNonNull;

import flashover.audience.LightMap;
import flashover.audience.SceneryAreas;
import flashover.audience.TownView;
import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.TimeOfDay;
import flashover.flow.Flow;
import flashover.grid.Square;
import flashover.rules.Rules;
import flashover.ui.kit.Ui;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.Portraits;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A still picture of a whole encounter, for thumbnails and previews. */
public final class MapPicture extends Region {
    private static final int LARGEST_CELL = 64;
    private static final int NAMED_TOWN_WIDTH = 500;
    public static final int MARGIN = 4;

    /** Little enough to leave a party with a head start on dry ground. */
    private static final int FEET_SHOWN_COMING = 20;

    private final SceneryView sceneryView;
    private final Canvas canvas = new Canvas();
    private final Rules rules;
    private final Portraits portraits;
    private final int textSize;
    private @Nullable Encounter encounter;
    private @Nullable View part;
    private @Nullable TownMap town;
    private List<Object> drawn = List.of();

    public MapPicture(Session session) {
        this(session.rules(), session.artLoader(), session.preferences().get().textSize());
    }

    public MapPicture(Rules rules, ArtLoader artLoader, int textSize) {
        this.rules = rules;
        portraits = artLoader.portraits();
        this.textSize = textSize;
        sceneryView = new SceneryView(artLoader, () -> {
            drawn = List.of();
            requestLayout();
        });
        Ui.styled(this, "picture");
        canvas.setManaged(false);
        getChildren().addAll(sceneryView, canvas);
    }

    public void show(Encounter shown) {
        encounter = shown;
        if (shown.townOnTable() && town == null) {
            town = new TownMap(0);
            getChildren().add(town);
        }
        getChildren().forEach(child -> child.setVisible(child.equals(town) == shown.townOnTable()));
        if (town != null && shown.townOnTable()) {
            town.show(TownView.of(rules, shown));
        }
        requestLayout();
    }

    /** Only this part of it, as for a printed page. */
    public void show(Encounter shown, View view) {
        part = view;
        setPrefSize(view.width(), view.height());
        show(shown);
    }

    public Square squareAt(double x, double y) {
        View view = view(requireNonNull(encounter));
        return new MapPoint((x - view.left()) / view.cell(), (y - view.top()) / view.cell()).square();
    }

    @Override
    protected void layoutChildren() {
        Encounter shown = encounter;
        if (town != null && town.isVisible()) {
            town.textSize(getWidth() > NAMED_TOWN_WIDTH ? textSize : 0);
            town.resize(getWidth(), getHeight());
            return;
        }
        if (shown == null || getWidth() < 1 || getHeight() < 1 || drawn.equals(List.of(view(shown), shown))) {
            return;
        }
        View view = view(shown);
        drawn = List.of(view, shown);
        // A hazard that has yet to appear is pictured as it would be once it has moved, or the scene would look empty.
        sceneryView.show(
                SceneryAreas.of(
                        shown.withHazards(Lists.changed(
                                shown.hazards(),
                                it -> !it.appeared(),
                                it -> it.withCourse(it.course().withStage(Hazard.Stage.RUNNING))
                                        .withFlow(Flow.start(it.traits(), it.origin(), it.heading())
                                                .advance(
                                                        shown.board(),
                                                        it.traits(),
                                                        it.stage() == Hazard.Stage.ARMED
                                                                ? it.traits().speed()
                                                                : FEET_SHOWN_COMING)))),
                        LightMap.of(rules, shown)),
                view,
                FogPainter.NONE);
        Pen pen = Pen.on(canvas, view, shown.board(), textSize);
        LedgePainter ledges = new LedgePainter();
        ledges.draw(pen, shown.board().all());
        LampPainter.draw(pen, LightMap.lamps(shown));
        new WallPainter(pen, TimeOfDay.DAY).draw(new VisibleWalls());
        ExitPainter.draw(pen);
        AreaLabels labels = new AreaLabels(pen, shown);
        labels.keepClear(ledges.drawHeights(pen, shown.board().all()));
        MapTextPainter.storeys(pen);
        MapTextPainter.rooms(labels, shown);
        new TokenPainter(pen, portraits).draw(rules.in(shown.settings().playsBy()), shown, id -> false);
    }

    private View view(Encounter shown) {
        return part != null
                ? part
                : View.fitting(
                        shown.board(), (int) getWidth(), (int) getHeight(), MARGIN, MARGIN, MARGIN, LARGEST_CELL);
    }
}
