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
import flashover.ui.kit.Icon;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** What only the GM sees of a hazard: its heights and heading, its next reach, and the whole run of one that is armed. */
public final class HazardMarks {
    private static final int MOST_LABELS = 40;

    private HazardMarks() {}

    static void under(AreaLabels labels, Encounter encounter, HazardPathCache pathCache) {
        Pen pen = labels.pen();
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.stage() == Hazard.Stage.ENDED) {
                pen.outline(hazard.covered(), Palette.WARNING, 1);
            } else if (hazard.stage() == Hazard.Stage.ARMED && !encounter.turn().playing()) {
                run(labels, pathCache.run(pen.board(), hazard.traits(), hazard.origin(), hazard.heading()));
            } else if (hazard.inOrder()) {
                HazardPaths.Reach reach = pathCache.reach(pen.board(), hazard);
                pen.highlight(reach.plain(), Palette.DANGER);
                pen.tint(reach.surging().minus(reach.plain()), Palette.faded(Palette.WARNING, 0.24));
                pen.outline(reach.surging().minus(reach.plain()), Palette.WARNING, 2);
                pen.border(hazard.flow().fresh(), Palette.faded(Palette.FRESH, 0.8), 1);
            }
        }
    }

    static void over(AreaLabels labels, Encounter encounter, HazardPathCache pathCache) {
        Pen pen = labels.pen();
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.running() && hazard.rises()) {
                String depths = HazardWords.depths(pen.board(), pathCache.reach(pen.board(), hazard));
                labels.put(depths, hazard.covered(), Palette.TEXT);
            } else if (hazard.running()) {
                // A label would hide the whole of a boulder.
                if (!hazard.traits().rigid()) {
                    heights(labels, hazard);
                }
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
                pen.outline(Area.of(lever), Palette.WARNING, 2);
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

    /** Each turn's squares in a band of their own, numbered once in each branch, with the places where it splits and thins out. */
    private static void run(AreaLabels labels, HazardPaths.Run run) {
        Pen pen = labels.pen();
        for (int turn = 1; turn < run.turns().size(); turn++) {
            Area band = run.turns().get(turn);
            Color colour = Color.hsb((turn - 1) * 47 % 360, 0.62, 1);
            pen.tint(band, Palette.faded(colour, 0.24));
            pen.outline(band, colour, 1);
            labels.putOnEachPart("turn " + turn, band, colour);
        }
        double size = Math.max(4, pen.view().cell() * 0.2);
        for (Square at : run.splits()) {
            double x = pen.view().x(at.x() + 0.5);
            double y = pen.view().y(at.y() + 0.5);
            pen.disc(x, y, size + 2, Palette.PILL);
            pen.text(Icon.SPLIT.glyph(), x, y, Fonts.icons(size * 1.5), Palette.TEXT);
        }
        thinned(labels, run.thinned());
    }

    /** One label a branch: its height and heading at its front, or its height where it has stopped if no other label gives that. */
    private static void heights(AreaLabels labels, Hazard hazard) {
        Pen pen = labels.pen();
        List<River.Rank> ranks = River.ranksOf(hazard.flow());
        List<Square> labelled = new ArrayList<>();
        Set<String> told = new HashSet<>();
        for (River.Rank end : ends(ranks)) {
            boolean front = end.state() == River.State.FRONT;
            Area line = end.line().within(hazard.covered());
            for (Square at : labelled.size() < MOST_LABELS ? HazardPaths.middle(line) : Area.NONE) {
                String height = height(pen, hazard, at);
                boolean crowded = labelled.stream()
                        .anyMatch(other -> other.stepsTo(at) * pen.view().cell() < 5 * pen.textSize());
                if (!crowded && (told.add(height) || front)) {
                    labelled.add(at);
                    labels.put(
                            height + (front ? " " + arrow(end.heading()) : ""), line, hazard.covered(), Palette.TEXT);
                }
            }
        }
        if (labelled.isEmpty()) {
            HazardPaths.middle(hazard.covered())
                    .forEach(at -> labels.put(height(pen, hazard, at), hazard.covered(), Palette.TEXT));
        }
        if (hazard.flow() instanceof River river) {
            thinned(labels, river.thinned());
        }
    }

    /** The ranks that feed no other, with the fronts first. */
    private static List<River.Rank> ends(List<River.Rank> ranks) {
        BitSet feeding = new BitSet();
        ranks.stream()
                .filter(it -> it.state() != River.State.STILL)
                .forEach(it -> it.parents().forEach(feeding::set));
        return IntStream.range(0, ranks.size())
                .filter(i -> !feeding.get(i) || ranks.get(i).state() == River.State.FRONT)
                .mapToObj(ranks::get)
                .filter(it -> it.state() != River.State.STILL)
                .sorted(Comparator.comparing(it -> it.state() != River.State.FRONT))
                .toList();
    }

    private static String height(Pen pen, Hazard hazard, Square at) {
        return HazardWords.height(hazard.heightAt(pen.board(), at)) + " high";
    }

    private static void thinned(AreaLabels labels, Area thinned) {
        labels.pen().outline(thinned, Palette.HEALTHY, 2);
        labels.put("thins out", thinned, Palette.HEALTHY);
    }

    private static String arrow(Direction heading) {
        return "↑→↓←".substring(Direction.STRAIGHT.indexOf(heading), Direction.STRAIGHT.indexOf(heading) + 1);
    }
}
