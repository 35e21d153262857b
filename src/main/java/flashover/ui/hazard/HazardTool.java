package flashover.ui.hazard;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Hazard;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.narration.HazardWords;
import flashover.narration.Words;
import flashover.outrun.HazardPaths;
import flashover.play.HazardCommand;
import flashover.rules.HazardTraits;
import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.HazardMarks;
import flashover.ui.map.HazardPathCache;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Places a hazard, armed, showing its whole run as the pointer moves. It also paints and erases one that is on the map. */
public final class HazardTool implements Tool {
    /** With no hazard, placing a new one. */
    private record Mode(String label, @Nullable String hazard, boolean erase) {}

    private static final int KINDS_IN_VIEW = 14;
    private static final Mode PLACE = new Mode("Place a new one", null, false);

    private final Session session;
    private final HazardForms forms;
    private final HazardPathCache pathCache;
    private HazardTraits traits;
    private @Nullable Direction heading;
    private Mode mode = PLACE;

    public HazardTool(Session session, HazardForms forms) {
        this.session = session;
        this.forms = forms;
        pathCache = new HazardPathCache(session);
        traits = forms.kinds().get(0);
    }

    @Override
    public String name() {
        return "Hazard";
    }

    @Override
    public Icon icon() {
        return Icon.WAVES;
    }

    @Override
    public String key() {
        return "Shift+W";
    }

    @Override
    public Node options() {
        ComboBox<HazardTraits> kind = Form.choice("Kind of hazard", List.of(), traits, HazardTraits::name);
        kind.setItems(forms.kinds());
        kind.setValue(traits);
        kind.setVisibleRowCount(KINDS_IN_VIEW);
        kind.valueProperty().subscribe((was, chosen) -> traits = requireNonNullElse(chosen, traits));
        List<Action> headings = new ArrayList<>(
                List.of(Action.of("Longest way", () -> heading = null).tickedIf(() -> heading == null)));
        Direction.STRAIGHT.forEach(way ->
                headings.add(Action.of(Names.title(way), () -> heading = way).tickedIf(() -> heading == way)));
        ButtonRow turning = new ButtonRow(headings);
        turning.disableProperty()
                .bind(kind.valueProperty()
                        .map(chosen -> !chosen.flow().hasHeading())
                        .orElse(false));
        HBox row = Ui.row(
                "tool-options", kind, Ui.button("Traits…", () -> forms.draft(traits, kind::setValue), "chip"), turning);
        List<Mode> modes = new ArrayList<>(List.of(PLACE));
        for (Hazard hazard :
                Lists.minus(session.encounter().hazards(), it -> it.covered().isEmpty())) {
            modes.addAll(List.of(
                    new Mode("Paint " + Names.isolated(hazard.name()), hazard.name(), false),
                    new Mode("Erase " + Names.isolated(hazard.name()), hazard.name(), true)));
        }
        ComboBox<Mode> doing = Form.choice("What to do", modes, PLACE, Mode::label);
        doing.valueProperty().subscribe(chosen -> mode = chosen);
        if (modes.size() > 1) {
            row.getChildren().add(0, doing);
        }
        return row;
    }

    @Override
    public String hint(MapPoint spot) {
        return mode.hazard() != null
                ? "Click a square, or drag a rectangle · Esc goes back to Play"
                : Words.joinWithDots(List.of(
                        Names.isolated(traits.name()) + ": " + HazardWords.terms(session.rules(), traits),
                        "click or drag its origin; the numbers are the turns on which it arrives, with no surges"));
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        draw(pen, area(spot, null));
    }

    @Override
    public boolean click(MapPoint spot) {
        return apply(area(spot, null));
    }

    @Override
    public Drag drag(MapPoint from) {
        return Drag.of(from, (pen, to) -> draw(pen, area(from, to)), this::hint, to -> apply(area(from, to)));
    }

    /** A click gives the published origin, and a drag its own rectangle. */
    private Area area(MapPoint from, @Nullable MapPoint to) {
        Board board = session.encounter().board();
        Area dragged = Area.between(from.square(), requireNonNullElse(to, from).square())
                .within(board.open());
        if (to != null || mode.hazard() != null || dragged.isEmpty()) {
            return dragged;
        }
        return HazardPaths.origin(
                board, traits.source(), traits.source().radius() == null ? from.square() : from.corner(), way(dragged));
    }

    private Direction way(Area origin) {
        return heading != null
                ? heading
                : HazardPaths.heading(session.encounter().board(), origin);
    }

    private void draw(Pen pen, Area area) {
        if (mode.hazard() != null) {
            pen.highlight(area, mode.erase() ? Palette.DANGER : Palette.ACCENT);
        } else {
            HazardMarks.preview(pen, session.encounter(), pathCache, traits, area, way(area));
        }
    }

    private boolean apply(Area area) {
        String painted = mode.hazard();
        if (area.isEmpty()) {
            session.notices().warn("That is solid ground.");
            return false;
        }
        if (painted != null) {
            session.play(new HazardCommand.PaintHazard(painted, area, mode.erase()));
            return false;
        }
        return session.play(new HazardCommand.PlaceHazard(traits, area, way(area), null, Hazard.Trigger.BUTTON, null));
    }
}
