package flashover.ui.forecast;

import flashover.forecast.SquareChances;
import flashover.grid.Area;
import flashover.ui.map.Palette;
import java.util.List;
import javafx.scene.paint.Color;

/** The steps of the heat map: violets, which no fire, smoke or floor has, and lighter as the chance rises. */
enum HeatBand {
    FAINT(0, "#3a2f8f", 0.5),
    LOW(10, "#5b3cc4", 0.7),
    MIDDLING(25, "#8d3fd4", 0.76),
    HIGH(50, "#d95fdc", 0.8),
    SURE(90, "#ffa6dd", 0.8);

    private final int abovePercent;
    private final String colour;
    private final double opacity;

    HeatBand(int abovePercent, String colour, double opacity) {
        this.abovePercent = abovePercent;
        this.colour = colour;
        this.opacity = opacity;
    }

    Area squares(SquareChances chances) {
        return chances.above(abovePercent / 100.0).minus(chances.above(upToPercent() / 100.0));
    }

    Color tint() {
        return Color.web(colour, opacity);
    }

    Color solid() {
        return Color.web(colour);
    }

    Color text() {
        return abovePercent >= HIGH.abovePercent ? Palette.INK : Palette.TEXT;
    }

    String range() {
        return abovePercent + "–" + upToPercent() + (this == SURE ? "%" : "");
    }

    private int upToPercent() {
        return this == SURE ? 100 : values()[List.of(values()).indexOf(this) + 1].abovePercent;
    }
}
