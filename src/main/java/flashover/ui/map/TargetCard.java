package flashover.ui.map;

import flashover.common.Lists;
import flashover.dice.Advantage;
import flashover.grid.Square;
import flashover.narration.AttackWords;
import flashover.ui.kit.Fonts;
import flashover.ui.scenery.View;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.apache.commons.text.WordUtils;

/** A few lines beside a target on the map: what is aimed at it, and how the attack stands. */
public record TargetCard(String title, String facts, String reasons, Color colour) {
    private static final int LONGEST_LINE = 44;

    public static TargetCard of(String title, AttackWords.Verdict verdict) {
        return new TargetCard(
                title,
                verdict.facts(),
                verdict.reasons(),
                verdict.advantage() == null
                        ? Palette.WALL
                        : verdict.advantage() == Advantage.ADVANTAGE ? Palette.FAVOURED : Palette.WARNING);
    }

    /** It goes above or below the squares, whichever is away from the attacker and on screen. */
    public void draw(Pen pen, Square at, int span, Square attacker) {
        View view = pen.view();
        double size = pen.textSize();
        double pitch = size * 1.35;
        List<String> plain = wrapped(facts);
        List<String> lines = Lists.concat(plain, wrapped(reasons));
        Font small = Fonts.regular(size * 0.95);
        double width = size * 1.4
                + lines.stream()
                        .mapToDouble(line -> Fonts.width(line, small))
                        .reduce(Fonts.width(title, Fonts.bold(size)), Math::max);
        double height = (lines.size() + 1) * pitch + size * 0.7;
        double above = view.y(at.y()) - height - 6;
        double below = view.y(at.y() + span) + 6;
        double top = above < size * 3.5 || (attacker.y() < at.y() && below + height < view.height()) ? below : above;
        double x = Math.max(width / 2 + 4, Math.min(view.x(at.x() + span / 2.0), view.width() - width / 2 - 4));
        GraphicsContext g = pen.g();
        g.setFill(Palette.faded(Palette.INK, 0.93));
        g.fillRoundRect(x - width / 2, top, width, height, size, size);
        g.setStroke(Palette.faded(colour, 0.7));
        g.setLineWidth(1);
        g.strokeRoundRect(x - width / 2, top, width, height, size, size);
        double y = top + size * 0.35 + pitch / 2;
        pen.text(title, x, y, Fonts.bold(size), Palette.TEXT);
        for (int i = 0; i < lines.size(); i++) {
            pen.text(lines.get(i), x, y + (i + 1) * pitch, small, i < plain.size() ? Palette.TEXT : colour);
        }
    }

    private static List<String> wrapped(String text) {
        return WordUtils.wrap(text, LONGEST_LINE).lines().toList();
    }
}
