package flashover.ui.forecast;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.forecast.HeatMap;
import flashover.forecast.SquareChances;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.narration.Percent;
import flashover.narration.Words;
import flashover.ui.hazard.HazardTool;
import flashover.ui.hazard.MoveTool;
import flashover.ui.kit.Fonts;
import flashover.ui.map.MapOverlay;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.map.Tool;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;

/** The heat map. Squares that are burning or covered already are left to show for themselves. */
final class HeatLayer implements MapOverlay {
    private static final int SMALLEST_NUMBERED_CELL = 19;

    private static final double ALL_BUT_CERTAIN = 0.995;

    private final Session session;
    private final ForecastUpdater feed;
    private final IntegerProperty round;
    private final ObservableValue<Tool> tool;
    private final Map<HeatBand, Area> bands = new EnumMap<>(HeatBand.class);
    private @Nullable SquareChances banded;

    HeatLayer(Session session, ForecastUpdater feed, IntegerProperty round, ObservableValue<Tool> tool) {
        this.tool = tool;
        this.session = session;
        this.feed = feed;
        this.round = round;
    }

    @Override
    public void under(Pen pen) {
        SquareChances chances = chances();
        if (chances == null) {
            return;
        }
        if (!chances.equals(banded)) {
            banded = chances;
            Arrays.stream(HeatBand.values()).forEach(band -> bands.put(band, band.squares(chances)));
        }
        Area taken = taken();
        bands.forEach((band, squares) -> {
            Area open = squares.minus(taken);
            pen.tint(open, band.tint());
            if (pen.view().cell() >= SMALLEST_NUMBERED_CELL) {
                number(pen, open, chances, band);
            }
        });
        // The faintest band can be lost on dark art, and this line can't.
        pen.border(Area.union(bands.values(), Function.identity()), Palette.faded(HeatBand.SURE.solid(), 0.7), 1);
    }

    @Override
    public boolean showsHazardsRuns() {
        return feed.wanted() && feed.inPrep();
    }

    @Override
    public String hint(Square square) {
        SquareChances chances = chances();
        if (chances == null || session.encounter().board().solid(square) || taken().contains(square)) {
            return "";
        }
        String within = " within " + Words.count(round.get(), "round");
        return chances.at(square) == 0
                ? "Not reached" + within + " in any future"
                : "Reached" + within + ": " + Percent.of(chances.at(square));
    }

    /** A certainty needs no figure. */
    private static void number(Pen pen, Area squares, SquareChances chances, HeatBand band) {
        View view = pen.view();
        Font font = Fonts.bold(Math.rint(Math.min(pen.textSize() * 0.9, view.cell() * 0.5)));
        for (Square square : squares) {
            if (pen.shows(square, 0) && chances.at(square) < ALL_BUT_CERTAIN) {
                pen.text(
                        Percent.figure(chances.at(square)),
                        view.x(square.x() + 0.5),
                        view.y(square.y() + 0.5),
                        font,
                        band.text());
            }
        }
    }

    private Area taken() {
        Encounter encounter = session.encounter();
        return encounter.fire().burning().plus(Area.union(encounter.hazards(), Hazard::covered));
    }

    /** None while a hazard is being placed, which draws a run of its own. */
    private @Nullable SquareChances chances() {
        HeatMap heat = feed.heat();
        boolean placing = tool.getValue() instanceof MoveTool || tool.getValue() instanceof HazardTool;
        return heat == null || placing ? null : heat.by(round.get());
    }
}
