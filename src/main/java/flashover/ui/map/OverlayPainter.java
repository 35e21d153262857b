package flashover.ui.map;

import flashover.audience.LightMap;
import flashover.audience.PlayersView;
import flashover.audience.SceneryAreas;
import flashover.building.GrowingFire;
import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Extent;
import flashover.narration.Words;
import flashover.storage.Preferences;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/** All that is drawn over the GM's scenery, from walls to the tool in hand, and the hint that goes with it. */
final class OverlayPainter extends Canvas {
    private final Session session;
    private final HazardPathCache pathCache;
    private final ToolController hand;
    private final VisibleWalls walls = new VisibleWalls();
    private final LedgePainter ledges = new LedgePainter();
    private final List<MapOverlay> layers = new ArrayList<>();
    private final StringProperty hint = new SimpleStringProperty("");
    private List<Object> drawn = List.of();
    private int changes;

    OverlayPainter(Session session, HazardPathCache pathCache, ToolController hand) {
        this.session = session;
        this.pathCache = pathCache;
        this.hand = hand;
        layers.add(new NoteOverlay(session));
        layers.add(new StructureOverlay(session));
        session.artLoader().portraits().version().subscribe(this::outdate);
        setManaged(false);
    }

    ReadOnlyStringProperty hint() {
        return hint;
    }

    List<MapOverlay> layers() {
        return layers;
    }

    void outdate() {
        changes++;
    }

    /** It draws only if something has changed since it last did. */
    void show(View view, Extent part, boolean oneStorey, double toolsHeight) {
        Encounter encounter = session.encounter();
        Preferences liked = session.preferences().get();
        MapPoint pointer = hand.pointer();
        MapPoint spot = pointer != null && encounter.board().contains(pointer.square()) ? pointer : null;
        Tool tool = hand.tool().get();
        Tool.Drag drag = hand.drag();
        String words = drag != null ? drag.hint() : spot != null ? hint(tool, spot) : "";
        hint.set(words);
        setAccessibleText(spot == null || drag != null ? "" : Words.joinWithDots(List.of(words, tool.spoken(spot))));
        // The pointer counts only to the eighth of a square, so that most of its moves draw nothing.
        Object place = pointer == null ? "" : List.of(Math.floor(pointer.x() * 8), Math.floor(pointer.y() * 8));
        List<Object> state = Arrays.asList(
                changes, part, oneStorey, toolsHeight, view, liked, tool, drag, words, place, hand.byKeys());
        if (drag != null || !state.equals(drawn)) {
            drawn = state;
            draw(
                    Pen.on(this, view, encounter.board(), liked.textSize()),
                    spot,
                    part,
                    oneStorey,
                    toolsHeight,
                    liked.light());
        }
    }

    /** It leaves most of a square on each side, for the outer walls and the labels by them. */
    private void clearOutside(View view, Extent part) {
        double margin = 0.75;
        GraphicsContext g = getGraphicsContext2D();
        double east = Math.max(0, view.x(part.x() + part.width() + margin));
        double south = Math.max(0, view.y(part.y() + part.height() + margin));
        g.clearRect(0, 0, Math.max(0, view.x(part.x() - margin)), view.height());
        g.clearRect(0, 0, view.width(), Math.max(0, view.y(part.y() - margin)));
        g.clearRect(east, 0, view.width(), view.height());
        g.clearRect(0, south, view.width(), view.height());
    }

    private String hint(Tool tool, MapPoint spot) {
        return Words.joinWithDots(Lists.plus(
                layers.stream().map(layer -> layer.hint(spot.square())).toList(), tool.hint(spot)));
    }

    private void draw(
            Pen pen, @Nullable MapPoint spot, Extent part, boolean oneStorey, double toolsHeight, boolean light) {
        Encounter encounter = session.encounter();

        AreaLabels labels = new AreaLabels(pen, encounter);
        labels.hold();
        ledges.draw(pen, pen.board().all());
        layers.forEach(layer -> layer.under(pen));
        hand.tool().get().under(pen);
        MapTextPainter.hazards(
                pen,
                encounter.smoke().plume(),
                encounter.building().dug(),
                encounter.fire().fresh());
        if (layers.stream().noneMatch(MapOverlay::showsHazardsRuns)) {
            HazardMarks.under(labels, encounter, pathCache);
        }
        List<PlayersView.Warning> warnings = GrowingFire.warnings(session.rules(), encounter).stream()
                .map(PlayersView.Warning::of)
                .toList();
        List<SceneryAreas.Weather> weather = SceneryAreas.weather(encounter);
        MapTextPainter.zoneOutlines(pen, weather);
        LampPainter.draw(pen, LightMap.lamps(encounter));
        new WallPainter(pen, encounter.settings().timeOfDay())
                .draw(walls, hand.tool().get().editsWalls());
        ExitPainter.draw(pen);
        labels.keepClear(ledges.drawHeights(pen, pen.board().all()));
        if (!oneStorey) {
            MapTextPainter.storeys(pen);
        }
        WarningPainter.under(pen, warnings);
        labels.keepClear(WarningPainter.labelled(pen, warnings));
        MapTextPainter.rooms(labels, encounter);
        MapTextPainter.jams(pen, encounter);
        MapTextPainter.zoneNames(pen, weather);
        HazardMarks.over(labels, encounter, pathCache);
        labels.release();
        MapTextPainter.freshNames(pen, encounter, spot == null ? null : spot.square());
        WarningPainter.over(pen, warnings);
        pen.spotlight(session.requests().spotlight().get());
        Set<Integer> selected =
                session.selection().all().stream().map(Creature::id).collect(Collectors.toSet());
        new TokenPainter(pen, session.artLoader().portraits()).draw(session.rules(), encounter, selected::contains);

        layers.forEach(layer -> layer.over(pen));
        if (encounter.wind().blows()) {
            StructureOverlay.wind(pen, encounter.wind(), part);
        }
        hand.tool().get().over(pen);
        if (oneStorey) {
            clearOutside(pen.view(), part);
        }
        MapTextPainter.rulers(
                pen, part, spot == null ? null : spot.square(), toolsHeight + pen.textSize() * 0.8, light);
        Tool.Drag drag = hand.drag();
        if (drag != null) {
            drag.draw(pen);
        } else if (spot != null) {
            hand.tool().get().preview(pen, spot);
            if (hand.byKeys()) {
                pen.outline(Area.of(spot.square()), Palette.ACCENT, 3);
            }
        }
    }
}
