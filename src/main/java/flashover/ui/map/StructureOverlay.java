package flashover.ui.map;

import flashover.building.BucketLine;
import flashover.building.FireLeap;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Structure;
import flashover.encounter.Wind;
import flashover.grid.Area;
import flashover.grid.Extent;
import flashover.grid.Square;
import flashover.narration.StreetWords;
import flashover.narration.Words;
import flashover.rules.Condition;
import flashover.ui.kit.Action;
import flashover.ui.scene.StreetActions;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** How each of several structures stands, where fire could leap, which walls are wet, and the wind. */
final class StructureOverlay implements MapOverlay {
    /** The words over one structure. */
    private record Status(Structure structure, String text, Color colour) {}

    private final Session session;
    private @Nullable Encounter shown;
    private List<Structure> structures = List.of();
    private List<FireLeap.Threat> threats = List.of();
    private List<Status> statuses = List.of();

    StructureOverlay(Session session) {
        this.session = session;
    }

    @Override
    public void under(Pen pen) {
        Encounter encounter = refreshed();
        for (Structure structure : structures) {
            if (FireLeap.wet(encounter, structure)) {
                pen.tint(structure.squares().border(), Palette.faded(Palette.WATER, 0.16));
                pen.border(
                        structure.squares(),
                        Palette.faded(Palette.WATER, 0.8),
                        Math.max(3, pen.view().cell() / 5));
            }
        }
        for (FireLeap.Threat threat : threats) {
            if (!FireLeap.wet(encounter, threat.structure())) {
                pen.highlight(Area.of(threat.at()), Palette.WARNING);
            }
        }
        Creature crowd = session.selection().focus();
        if (crowd != null && crowd.has(Condition.BUCKET_LINE)) {
            pen.dashes(BucketLine.reach(session.rules(), encounter.board(), crowd), Palette.WATER, 1);
        }
    }

    @Override
    public void over(Pen pen) {
        refreshed();
        for (Status status : statuses) {
            label(pen, status, textSize(pen));
        }
    }

    private static double textSize(Pen pen) {
        return Math.round(pen.textSize() * 0.85);
    }

    /** On its north wall, in as many lines as keep it about as wide as the structure, and so off its neighbours' words. */
    private static void label(Pen pen, Status status, double size) {
        Area squares = status.structure().squares();
        Square first = squares.first();
        int run = 1;
        while (squares.contains(first.x() + run, first.y())) {
            run++;
        }
        double room = (run + 1.0) * pen.view().cell();
        List<String> all = Pen.pillWidth(status.text(), size) <= room
                ? List.of(status.text())
                : List.of(status.text().split(Words.DOT, -1));
        double widest = Math.max(2 * room, groundWidth(pen, squares));
        // By the map's top edge it keeps only its last lines, which would otherwise be cut off or hide tokens.
        int fitting = Math.max(1, (int) Math.round(first.y() * pen.view().cell() / (size * 1.5)));
        List<String> lines = all.subList(Math.max(0, all.size() - fitting), all.size());
        double top = Math.max(pen.view().y(0), pen.view().y(first.y()) - size * 1.5 * lines.size() - 3);
        if (lines.stream().allMatch(line -> Pen.pillWidth(line, size) <= widest)) {
            for (int i = 0; i < lines.size(); i++) {
                pen.pill(
                        lines.get(i),
                        pen.view().x(first.x() + run / 2.0),
                        top + size * 1.5 * (i + 0.5),
                        size,
                        status.colour());
            }
        }
    }

    /** In pixels, with a square to spare on each side. A narrow wing may be all that a wide structure has to the north. */
    private static double groundWidth(Pen pen, Area squares) {
        Area ground = Area.union(pen.board().rooms().holding(squares), it -> it.height() == 0 ? it.area() : Area.NONE);
        return ground.isEmpty()
                ? 0
                : (Extent.of(ground).width() + 2.0) * pen.view().cell();
    }

    /** An arrow in the bottom right corner of the part of the map that is shown, with two heads if the wind is strong. */
    static void wind(Pen pen, Wind wind, Extent part) {
        double size = textSize(pen);
        String text = Names.title(wind.strength()) + " wind";
        double radius = size * 1.9;
        double x =
                Math.min(pen.view().width(), pen.view().x(part.x() + part.width())) - Pen.pillWidth(text, size) / 2 - 8;
        double y = Math.min(pen.view().height(), pen.view().y(part.y() + part.height())) - radius - size * 1.5 - 10;
        pen.disc(x, y, radius, Palette.PILL);
        pen.ring(x, y, radius, 1, Palette.faded(Palette.TEXT, 0.5));
        pen.pill(text, x, y + radius + size, size, Palette.TEXT);
        GraphicsContext g = pen.g();
        double tip = radius * 0.7;
        double head = radius * 0.38;
        g.save();
        g.translate(x, y);
        g.rotate(Math.toDegrees(Math.atan2(wind.towards().dy(), wind.towards().dx())));
        g.setStroke(Palette.GLASS);
        g.setLineWidth(2.5);
        g.strokeLine(-tip, 0, tip, 0);
        for (int i = 0; i < (wind.strong() ? 2 : 1); i++) {
            double point = tip - i * head;
            g.strokePolyline(new double[] {point - head, point, point - head}, new double[] {-head, 0, head}, 3);
        }
        g.restore();
    }

    @Override
    public String hint(Square square) {
        refreshed();
        return statuses.stream()
                .filter(it -> it.structure().squares().contains(square))
                .map(it -> Names.isolated(it.structure().title()) + ": "
                        + StreetWords.next(session.rules(), session.encounter(), it.structure()))
                .findFirst()
                .orElse("");
    }

    @Override
    public List<Action> actions(Square square) {
        return new StreetActions(session).at(square);
    }

    /** The pointer's every move redraws the map, so this is worked out once for each state of the game. */
    @SuppressWarnings("ReferenceEquality")
    private Encounter refreshed() {
        Encounter encounter = session.encounter();
        if (encounter != shown) {
            shown = encounter;
            structures = encounter.structures();
            threats = FireLeap.threats(session.rules(), encounter);
            statuses = structures.stream()
                    .map(it -> status(encounter, it))
                    .filter(it -> !it.text().isEmpty())
                    .toList();
        }
        return encounter;
    }

    /** The top bar tells of a lone structure's clocks. */
    private Status status(Encounter encounter, Structure structure) {
        boolean several = structures.size() > 1;
        String name = several && structure.name() != null ? Names.isolated(structure.name()) : "";
        String state = "";
        Color colour = Palette.WALL;
        FireLeap.Threat threat = threats.stream()
                .filter(it -> it.structure().equals(structure))
                .findFirst()
                .orElse(null);
        if (structure.collapsed() || encounter.fire().burnsIn(structure.squares())) {
            state = several ? StreetWords.next(session.rules(), encounter, structure) : "";
            colour = structure.collapsed() ? Palette.WALL : structure.engulfed() ? Palette.DANGER : Palette.FIRE;
        } else if (FireLeap.wet(encounter, structure)) {
            state = "Wet until round " + structure.wetUntil();
            colour = Palette.WATER;
        } else if (threat != null || structure.gallons() > 0) {
            state = Words.joinWithDots(List.of(
                    threat == null ? "" : "Catches on " + threat.catchesOn() + "+",
                    structure.gallons() == 0
                            ? ""
                            : structure.gallons() + " of "
                                    + session.rules().leap().gallons() + " gallons"));
            colour = threat == null ? Palette.WATER : Palette.WARNING;
        }
        return new Status(structure, Words.joinWithDots(List.of(name, state)), colour);
    }
}
