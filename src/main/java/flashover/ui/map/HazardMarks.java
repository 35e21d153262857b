package flashover.ui.map;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.flow.River;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.narration.HazardWords;
import flashover.outrun.HazardPaths;
import flashover.rules.HazardTraits;
import flashover.ui.kit.Fonts;
import flashover.ui.scenery.View;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;

/** What only the GM sees of a hazard: its heights and heading, its next reach, and the whole run of one that is armed. */
public final class HazardMarks {
    private static final int MOST_LABELS = 40;

    private HazardMarks() {}

    static void under(AreaLabels labels, Encounter encounter, HazardPathCache pathCache) {
        Pen pen = labels.pen();
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.stage() == Hazard.Stage.ENDED) {
                pen.border(hazard.covered(), Palette.faded(Palette.WARNING, 0.8), 2);
            } else if (hazard.stage() == Hazard.Stage.ARMED && !encounter.turn().playing()) {
                run(labels, pathCache.run(pen.board(), hazard.traits(), hazard.origin(), hazard.heading()));
            } else if (hazard.inOrder()) {
                HazardPaths.Reach reach = pathCache.reach(pen.board(), hazard);
                pen.highlight(reach.plain(), Palette.DANGER);
                pen.tint(reach.surging().minus(reach.plain()), Palette.faded(Palette.WARNING, 0.24));
                pen.border(reach.surging().minus(reach.plain()), Palette.WARNING, 2);
                pen.border(hazard.flow().fresh(), Palette.faded(Palette.FRESH, 0.8), 1);
            }
        }
    }

    static void over(AreaLabels labels, Encounter encounter, HazardPathCache pathCache) {
        Pen pen = labels.pen();
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.running()) {
                heights(labels, hazard);
            } else if (hazard.stage() != Hazard.Stage.ENDED && !hazard.origin().isEmpty()) {
                origin(labels, hazard.traits(), hazard.origin(), hazard.heading());
                pen.callout(
                        Names.isolated(hazard.name()) + (hazard.inOrder() ? ", coming" : ", armed"),
                        hazard.origin().first(),
                        1,
                        Palette.WARNING);
            }
            Square lever = hazard.trigger().lever();
            if (lever != null && hazard.stage() == Hazard.Stage.ARMED) {
                pen.border(Area.of(lever), Palette.WARNING, 2);
                pen.tag("lever", lever, Palette.WARNING);
            }
            if (hazard.inOrder()) {
                HazardPaths.Reach reach = pathCache.reach(pen.board(), hazard);
                String whose =
                        encounter.hazards().stream().filter(Hazard::inOrder).count() > 1
                                ? Names.isolated(hazard.name()) + ": "
                                : "";
                labels.put(whose + "next turn", reach.plain(), Palette.DANGER);
                labels.put("if it surges", reach.surging().minus(reach.plain()), Palette.WARNING);
            }
        }
    }

    /** A hazard that the GM is about to put here. */
    public static void preview(
            Pen pen,
            Encounter encounter,
            HazardPathCache pathCache,
            HazardTraits traits,
            Area origin,
            Direction heading) {
        if (!origin.isEmpty()) {
            AreaLabels labels = new AreaLabels(pen, encounter);
            run(labels, pathCache.run(pen.board(), traits, origin, heading));
            origin(labels, traits, origin, heading);
        }
    }

    private static void origin(AreaLabels labels, HazardTraits traits, Area origin, Direction heading) {
        labels.pen().highlight(origin, Palette.WARNING);
        if (traits.flow().hasHeading()) {
            labels.put(arrow(heading), origin, Palette.WARNING);
        }
    }

    /** Each turn's squares in a band of their own, numbered, with the places where it splits and thins out. */
    private static void run(AreaLabels labels, HazardPaths.Run run) {
        Pen pen = labels.pen();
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
                labels.put("turn " + turn, band, colour);
            }
        }
        run.splits().squares().stream()
                .limit(MOST_LABELS)
                .forEach(at -> labels.put("splits", Area.of(at), Palette.TEXT));
        thinned(labels, run.thinned());
    }

    /** Each front says its height and heading, and so does each place where the river's height changes. */
    private static void heights(AreaLabels labels, Hazard hazard) {
        Pen pen = labels.pen();
        List<River.Rank> ranks = River.ranksOf(hazard.flow());
        List<Square> labelled = new ArrayList<>();
        for (int i = ranks.size() - 1; i >= 0 && labelled.size() < MOST_LABELS; i--) {
            River.Rank rank = ranks.get(i);
            boolean front = rank.state() == River.State.FRONT;
            boolean changes = rank.state() != River.State.STILL
                    && rank.parents().stream()
                            .noneMatch(parent -> ranks.get(parent).height() == rank.height());
            Area line = front || changes ? rank.line().within(hazard.covered()) : Area.NONE;
            for (Square at : HazardPaths.middle(line)) {
                if (labelled.stream()
                        .noneMatch(other -> other.stepsTo(at) * pen.view().cell() < 5 * pen.textSize())) {
                    labelled.add(at);
                    labels.put(
                            HazardWords.height(hazard.heightAt(pen.board(), at)) + " high"
                                    + (front ? " " + arrow(rank.heading()) : ""),
                            line,
                            hazard.covered(),
                            Palette.TEXT);
                }
            }
        }
        if (ranks.isEmpty()) {
            HazardPaths.middle(hazard.covered())
                    .forEach(at -> labels.put(
                            HazardWords.height(hazard.heightAt(pen.board(), at)) + " high",
                            hazard.covered(),
                            Palette.TEXT));
        }
        if (hazard.flow() instanceof River river) {
            thinned(labels, river.thinned());
        }
    }

    private static void thinned(AreaLabels labels, Area thinned) {
        labels.pen().border(thinned, Palette.HEALTHY, 2);
        labels.put("thins out", thinned, Palette.HEALTHY);
    }

    private static String arrow(Direction heading) {
        return "↑→↓←".substring(Direction.STRAIGHT.indexOf(heading), Direction.STRAIGHT.indexOf(heading) + 1);
    }
}
