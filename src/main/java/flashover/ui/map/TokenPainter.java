package flashover.ui.map;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparingDouble;

import flashover.audience.Badge;
import flashover.audience.Emblem;
import flashover.audience.Token;
import flashover.audience.TokenPosition;
import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.ui.kit.Fonts;
import flashover.ui.scenery.Portraits;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;

/** Draws creatures, and finds the one under the pointer. */
public final class TokenPainter {
    /** Radii in pixels. A token under the first is a dot, and under the second has its label in place of its emblem. */
    private static final double LEGIBLE = 6;

    private static final double ROOMY = 10.5;

    private static final Color SHADOW = Palette.faded(Color.BLACK, 0.45);
    private static final Color DEAD_FACE = Color.web("#22262c");
    private static final Color DEAD_EMBLEM = Color.web("#9aa1aa");
    private static final Color TIMBER = Color.web("#8a5a2e");

    private final Pen pen;
    private final Portraits portraits;

    TokenPainter(Pen pen, Portraits portraits) {
        this.pen = pen;
        this.portraits = portraits;
    }

    void draw(Rules rules, Encounter encounter, IntPredicate selected) {
        draw(Token.of(rules, encounter, it -> pen.shows(it.at(), it.span())), selected);
    }

    /** Badges and then labels come last, so that no neighbour covers them. {@code selected} is asked about ids. */
    void draw(List<Token> tokens, IntPredicate selected) {
        tokens.forEach(token -> glow(token, selected.test(token.id())));
        for (Token token : tokens) {
            pen.g().setGlobalAlpha(token.hidden() ? 0.6 : 1);
            body(token);
        }
        pen.g().setGlobalAlpha(1);
        List<Token> legible = Lists.minus(tokens, token -> token.dead() || radius(token) < LEGIBLE);
        legible.forEach(this::badges);
        legible.forEach(this::label);
    }

    /** Where several overlap it is the smallest, and then the nearest, so that each can be clicked. */
    public static @Nullable Creature at(Encounter encounter, MapPoint spot) {
        return TokenPosition.of(encounter).entrySet().stream()
                .filter(it -> it.getValue().distanceTo(spot.x(), spot.y())
                        <= it.getValue().radius())
                .min(Map.Entry.comparingByValue(comparingDouble(TokenPosition::radius)
                        .thenComparingDouble(it -> it.distanceTo(spot.x(), spot.y()))))
                .map(it -> encounter.find(it.getKey()))
                .orElse(null);
    }

    private double x(Token token) {
        return pen.view().x(token.disc().x());
    }

    private double y(Token token) {
        return pen.view().y(token.disc().y());
    }

    private double radius(Token token) {
        return Math.max(2.5, token.disc().radius() * pen.view().cell() * (token.dead() ? 0.8 : 1));
    }

    private void glow(Token token, boolean selected) {
        double radius = radius(token);
        double weight = Math.max(2, pen.view().cell() * 0.06);
        if (token.acting()) {
            pen.disc(x(token), y(token), radius + 3.2 * weight, Palette.faded(Palette.ACCENT, 0.45));
        }
        if (selected || token.acting()) {
            pen.disc(x(token), y(token), radius + 1.5 * weight + 1, Palette.INK);
            pen.disc(x(token), y(token), radius + 1.5 * weight, selected ? Palette.TEXT : Palette.WATER);
        } else if (radius >= LEGIBLE && !token.dead()) {
            pen.disc(x(token), y(token) + weight / 2, radius + weight, SHADOW);
        }
    }

    /** A dark edge round a bright rim shows on flames and in the dark alike. */
    private void body(Token token) {
        double x = x(token);
        double y = y(token);
        double radius = radius(token);
        Color side = Palette.of(token.side());
        Color rim = token.dead() ? side.interpolate(Palette.INK, 0.6) : side;
        if (radius < LEGIBLE) {
            pen.disc(x, y, radius, rim);
            return;
        }
        double edge = clamp(radius * 0.06, 1, 3);
        double inner = radius - edge - clamp(radius * 0.13, 1.5, 2 + pen.view().cell() * 0.05);
        pen.disc(x, y, radius, Palette.INK);
        pen.disc(x, y, radius - edge, rim);
        if (token.dead()) {
            pen.disc(x, y, inner, DEAD_FACE);
            emblem(Emblem.ofCondition(Condition.DEAD.id()), x, y, inner * 1.35, DEAD_EMBLEM);
        } else {
            face(token, inner);
        }
        if (token.health() > 0 && token.health() < 1 && radius >= ROOMY) {
            health(x, y, inner, token.health());
        }
        if (token.pinned()) {
            beam(x, y, radius);
        }
    }

    private void face(Token token, double radius) {
        double x = x(token);
        double y = y(token);
        Image portrait = portraits.image(token.face().portrait(), 2 * radius);
        if (portrait != null) {
            pen.g().drawImage(portrait, x - radius, y - radius, 2 * radius, 2 * radius);
        } else {
            pen.disc(x, y, radius, TokenColours.face(token.face()));
            if (radius(token) >= ROOMY) {
                emblem(token.face().emblem(), x, y - radius * 0.1, radius * 1.4, Palette.TEXT);
            }
        }
    }

    private void emblem(Emblem emblem, double x, double y, double size, Color colour) {
        pen.g().setFont(Fonts.emblems(size));
        pen.g().setFill(colour);
        pen.g().fillText(emblem.glyph(), x, y);
    }

    /** Just inside the rim. It is left out while the creature is unhurt, so that the hurt stand out. */
    private void health(double x, double y, double inner, double part) {
        double band = clamp(inner * 0.16, 2, 6);
        double radius = inner - band / 2;
        pen.ring(x, y, radius, band + 1.2, Palette.INK);
        GraphicsContext g = pen.g();
        g.setStroke(part > 0.5 ? Palette.HEALTHY : part > 0.25 ? Palette.WARNING : Palette.DANGER);
        g.setLineWidth(band);
        g.strokeArc(x - radius, y - radius, 2 * radius, 2 * radius, 90, -360 * part, ArcType.OPEN);
    }

    /** A charred timber across the token. */
    private void beam(double x, double y, double radius) {
        double half = radius * 1.45;
        double thick = radius * 0.36;
        GraphicsContext g = pen.g();
        g.save();
        g.translate(x, y + radius * 0.22);
        g.rotate(14);
        g.setFill(Palette.INK);
        g.fillRect(-half - 1.5, -thick / 2 - 1.5, 2 * half + 3, thick + 4);
        g.setFill(TIMBER);
        g.fillRect(-half, -thick / 2, 2 * half, thick);
        g.setFill(Palette.DOOR);
        g.fillRect(-half, -thick / 2, 2 * half, thick * 0.22);
        g.setFill(SHADOW);
        g.fillRect(-half * 0.7, thick * 0.05, half * 1.1, thick * 0.12);
        g.fillRect(-half, -thick / 2, half * 0.22, thick);
        g.fillRect(half * 0.72, -thick / 2, half * 0.28, thick);
        g.restore();
    }

    private void label(Token token) {
        String label = token.face().label();
        double radius = radius(token);
        if (radius < ROOMY && token.face().portrait() == null) {
            double fitting = 1.7 * radius * 10 / Fonts.width(label, Fonts.bold(10));
            pen.text(label, x(token), y(token), Fonts.bold(Math.min(radius, fitting)), Palette.TEXT);
            return;
        }
        Font font = Fonts.bold(clamp(Math.min(radius * 0.42, pen.view().cell() * 0.26), radius < ROOMY ? 7 : 9, 40));
        double height = font.getSize() * 1.15;
        double width = Fonts.width(label, font) + height * 0.5;
        double y = Math.rint(y(token) + (fannedUpward(token) ? -1 : 1) * (radius - height * 0.2));
        pen.g().setFill(Palette.INK);
        pen.g().fillRoundRect(x(token) - width / 2, y - height / 2, width, height, height * 0.7, height * 0.7);
        pen.text(label, x(token), y, font, Palette.TEXT);
    }

    /** Then its label goes above it, clear of those that share its square. */
    private static boolean fannedUpward(Token token) {
        return token.squares().size() == 1
                && token.disc().y() < token.squares().first().y() + 0.45;
    }

    /** Anticlockwise from the top right, worst first. If there are more than fit, the last place counts the rest. */
    private void badges(Token token) {
        double radius = radius(token);
        double size = clamp(pen.view().cell() * 0.17, radius < ROOMY ? 5 : 6.5, 20);
        int places = radius < ROOMY ? 1 : 3;
        List<Badge> badges = token.badges();
        for (int i = Math.min(places, badges.size()) - 1; i >= 0; i--) {
            double angle = -Math.PI / 5 - i * 1.95 * size / (radius + size * 0.2);
            double x = x(token) + (radius + size * 0.2) * Math.cos(angle);
            double y = y(token) + (radius + size * 0.2) * Math.sin(angle);
            pen.disc(x, y, size + 1, Palette.INK);
            if (i > 0 && i == places - 1 && badges.size() > places) {
                pen.text("+" + (badges.size() - i), x, y, Fonts.bold(size * 1.3), Palette.TEXT);
            } else {
                pen.disc(x, y, size, TokenColours.badge(badges.get(i)));
                emblem(badges.get(i).emblem(), x, y, size * 1.6, Palette.INK);
            }
        }
    }
}
