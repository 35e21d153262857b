package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import flashover.audience.Token;
import flashover.audience.TokenPosition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.rules.Rules;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.View;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import org.jspecify.annotations.Nullable;

/** Draws creatures, and finds the one under the pointer. */
public final class TokenPainter {

    private TokenPainter() {}

    static void draw(Pen pen, Rules rules, Encounter encounter, List<Creature> selected) {
        for (Token token : Token.of(rules, encounter, it -> pen.shows(it.at(), it.span()))) {
            draw(pen, token, selected.stream().anyMatch(it -> it.id() == token.id()));
        }
    }

    static void draw(Pen pen, Token token, boolean selected) {
        pen.g().setGlobalAlpha(token.hidden() ? 0.6 : 1);
        paint(pen, token, selected);
        pen.g().setGlobalAlpha(1);
    }

    public static @Nullable Creature at(Encounter encounter, MapPoint spot) {
        Creature top = null;
        for (Creature creature : Token.stacked(encounter)) {
            TokenPosition disc = TokenPosition.of(encounter, creature);
            top = Math.hypot(spot.x() - disc.x(), spot.y() - disc.y()) <= disc.radius() ? creature : top;
        }
        return top;
    }

    private static void paint(Pen pen, Token token, boolean selected) {
        View view = pen.view();
        TokenPosition disc = token.disc();
        boolean active = token.acting();
        double x = view.x(disc.x());
        double y = view.y(disc.y());
        double radius = Math.max(2.5, disc.radius() * view.cell());
        Color colour = token.dead() ? Palette.of(token.side()).interpolate(Palette.INK, 0.6) : Palette.of(token.side());
        if (active) {
            pen.disc(x, y, radius + Math.max(3, view.cell() * 0.15), Palette.faded(Palette.ACCENT, 0.55));
        }
        if (selected || active) {
            pen.disc(x, y, radius + 2, selected ? Palette.TEXT : Palette.ACCENT);
        }
        if (radius < 6) {
            pen.disc(x, y, radius, colour);
            return;
        }
        // A small token has no room for both a ring of hit points and its letters.
        double band = radius < 12 ? -1 : Math.max(2, view.cell() * 0.07);
        pen.disc(x, y, radius, Palette.INK);
        pen.disc(x, y, radius - band - 2.5, colour);
        if (band > 0 && token.health() > 0) {
            health(pen, x, y, radius - 1 - band / 2, band, token.health());
        }
        if (token.dead()) {
            pen.text(Icon.SKULL.glyph(), x, y, Fonts.icons(radius * 0.9), Palette.WALL);
            return;
        }
        pen.text(
                token.letters(),
                x,
                y,
                Fonts.bold(Math.min(radius * (band > 0 ? 0.72 : 0.95), view.cell() * 0.5)),
                Palette.INK);
        if (view.cell() >= 18 && token.badge() != null) {
            badge(pen, token.badge(), token.urgent(), x + radius * 0.75, y - radius * 0.75);
        }
    }

    private static void health(Pen pen, double x, double y, double radius, double band, double part) {
        GraphicsContext g = pen.g();
        g.setStroke(part > 0.5 ? Palette.HEALTHY : part > 0.25 ? Palette.WARNING : Palette.DANGER);
        g.setLineWidth(band);
        g.strokeArc(x - radius, y - radius, 2 * radius, 2 * radius, 90, -360 * part, ArcType.OPEN);
    }

    private static void badge(Pen pen, Token.Badge badge, boolean urgent, double x, double y) {
        Icon icon = switch (badge) {
            case DOWN -> Icon.HEART;
            case PINNED -> Icon.LOCK;
            case ON_FIRE -> Icon.FIRE;
            case HIDDEN -> Icon.HIDDEN;
            case SAVED -> Icon.SAFE;
            case SHORT_OF_AIR -> Icon.LUNGS;
            case ALOFT -> Icon.UP;
            case PRONE -> Icon.DOWN;
            case OTHER -> Icon.TAG;
        };
        double radius = clamp(pen.view().cell() * 0.2, 5.5, 12);
        pen.disc(x, y, radius, urgent ? Palette.DANGER : Palette.INK);
        pen.text(icon.glyph(), x, y, Fonts.icons(radius * 1.2), urgent ? Palette.INK : Palette.TEXT);
    }
}
