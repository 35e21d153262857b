package flashover.ui.map;

import flashover.encounter.Encounter;
import flashover.encounter.Flood;
import flashover.encounter.Hazard;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.narration.HazardWords;
import flashover.outrun.Flows;
import flashover.rules.Traits;
import flashover.ui.kit.Fonts;
import flashover.ui.scenery.View;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;

/** What only the GM sees of a hazard: its heights and heading, its next reach, and the whole run of one that is armed. */
public final class HazardMarks {
    private static final int MOST_LABELS = 40;

    private HazardMarks() {}

    static void under(Pen pen, Encounter encounter, Outlook outlook) {
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.stage() == Hazard.Stage.ENDED) {
                pen.border(hazard.covered(), Palette.faded(Palette.WARNING, 0.8), 2);
            } else if (hazard.stage() == Hazard.Stage.ARMED && !encounter.turn().playing()) {
                run(pen, outlook.run(pen.board(), hazard.traits(), hazard.origin(), hazard.heading()));
            } else if (hazard.inOrder()) {
                Flows.Reach reach = outlook.reach(pen.board(), hazard);
                pen.highlight(reach.plain(), Palette.DANGER);
                pen.tint(reach.surging().minus(reach.plain()), Palette.faded(Palette.WARNING, 0.24));
                pen.border(reach.surging().minus(reach.plain()), Palette.WARNING, 2);
                pen.border(hazard.flood().fresh(), Palette.faded(Palette.FRESH, 0.8), 1);
            }
        }
    }

    static void over(Pen pen, Encounter encounter, Outlook outlook) {
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.running()) {
                heights(pen, hazard);
            } else if (hazard.stage() != Hazard.Stage.ENDED && !hazard.origin().isEmpty()) {
                origin(pen, hazard.traits(), hazard.origin(), hazard.heading());
                pen.callout(
                        hazard.name() + (hazard.inOrder() ? ", coming" : ", armed"),
                        hazard.origin().first(),
                        1,
                        Palette.WARNING);
            }
            Square lever = hazard.trigger().lever();
            if (lever != null && hazard.stage() == Hazard.Stage.ARMED) {
                pen.border(Area.of(lever), Palette.WARNING, 2);
                label(pen, "lever", lever, Palette.WARNING);
            }
            if (hazard.inOrder()) {
                Flows.Reach reach = outlook.reach(pen.board(), hazard);
                String whose =
                        encounter.hazards().stream().filter(Hazard::inOrder).count() > 1 ? hazard.name() + ": " : "";
                Flows.middle(reach.plain()).forEach(at -> label(pen, whose + "next turn", at, Palette.DANGER));
                Flows.middle(reach.surging().minus(reach.plain()))
                        .forEach(at -> label(pen, "if it surges", at, Palette.WARNING));
            }
        }
    }

    public static void origin(Pen pen, Traits traits, Area origin, Direction heading) {
        pen.highlight(origin, Palette.WARNING);
        if (traits.flow() == Traits.Flow.DIRECT) {
            Flows.middle(origin).forEach(at -> label(pen, arrow(heading), at, Palette.WARNING));
        }
    }

    /** Each turn's squares in a band of their own, numbered, with the places where it splits and thins out. */
    public static void run(Pen pen, Flows.Run run) {
        View view = pen.view();
        for (int turn = 1; turn < run.turns().size(); turn++) {
            Area band = run.turns().get(turn);
            Color colour = Color.hsb((turn - 1) * 47 % 360, 0.62, 1);
            pen.tint(band, Palette.faded(colour, 0.24));
            pen.border(band, colour, 1);
            if (view.cell() >= 20 && band.size() <= 400) {
                String number = Integer.toString(turn);
                band.forEach(at -> pen.text(
                        number,
                        view.x(at.x() + 0.5),
                        view.y(at.y() + 0.5),
                        Fonts.bold(view.cell() * 0.42),
                        Palette.TEXT));
            } else {
                String text = "turn " + turn;
                Flows.middle(band).forEach(at -> label(pen, text, at, colour));
            }
        }
        run.splits().squares().stream().limit(MOST_LABELS).forEach(at -> label(pen, "splits", at, Palette.TEXT));
        thinned(pen, run.thinned());
    }

    /** Each front says its height and heading, and so does each place where the river's height changes. */
    private static void heights(Pen pen, Hazard hazard) {
        List<Flood.Rank> ranks = hazard.flood().ranks();
        List<Square> labelled = new ArrayList<>();
        for (int i = ranks.size() - 1; i >= 0 && labelled.size() < MOST_LABELS; i--) {
            Flood.Rank rank = ranks.get(i);
            boolean front = rank.state() == Flood.State.FRONT;
            boolean changes = rank.state() != Flood.State.STILL
                    && rank.parents().stream()
                            .noneMatch(parent -> ranks.get(parent).height() == rank.height());
            for (Square at : front || changes ? Flows.middle(rank.line().within(hazard.covered())) : Area.NONE) {
                if (labelled.stream()
                        .noneMatch(other -> other.stepsTo(at) * pen.view().cell() < 5 * pen.textSize())) {
                    labelled.add(at);
                    label(
                            pen,
                            HazardWords.height(hazard.heightAt(pen.board(), at))
                                    + (front ? " " + arrow(rank.heading()) : ""),
                            at,
                            Palette.TEXT);
                }
            }
        }
        if (ranks.isEmpty()) {
            Flows.middle(hazard.covered())
                    .forEach(at -> label(
                            pen, HazardWords.height(hazard.heightAt(pen.board(), at)) + " high", at, Palette.TEXT));
        }
        thinned(pen, hazard.flood().thinned());
    }

    private static void thinned(Pen pen, Area thinned) {
        pen.border(thinned, Palette.HEALTHY, 2);
        Flows.middle(thinned).forEach(at -> label(pen, "thins out", at, Palette.HEALTHY));
    }

    private static void label(Pen pen, String text, Square at, Color colour) {
        if (pen.shows(at, 2)) {
            pen.pill(
                    text,
                    pen.view().x(at.x() + 0.5),
                    pen.view().y(at.y() + 0.5),
                    Math.rint(pen.textSize() * 0.85),
                    colour);
        }
    }

    private static String arrow(Direction heading) {
        return "↑→↓←".substring(Direction.STRAIGHT.indexOf(heading), Direction.STRAIGHT.indexOf(heading) + 1);
    }
}
