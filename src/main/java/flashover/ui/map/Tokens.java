package flashover.ui.map;

import static java.util.Comparator.comparing;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.rules.Size;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import org.jspecify.annotations.Nullable;

/** Draws creatures, and finds the one under the pointer. */
final class Tokens {
    private static final double MARGIN = 0.07;

    private Tokens() {}

    static void draw(Pen pen, Session session) {
        Encounter encounter = session.encounter();
        Creature selected = session.selected();
        Map<Integer, String> letters = letters(encounter.creatures());
        for (Creature creature : stacked(encounter)) {
            if (pen.shows(creature.at(), creature.span())) {
                draw(
                        pen,
                        session.rules(),
                        creature,
                        letters,
                        encounter.turn().belongsTo(creature),
                        creature.equals(selected));
            }
        }
    }

    static @Nullable Creature at(Encounter encounter, Spot spot) {
        Creature top = null;
        for (Creature creature : stacked(encounter)) {
            double half = half(encounter.board(), creature);
            double distance = Math.hypot(
                    spot.x() - creature.at().x() - half,
                    spot.y() - creature.at().y() - half);
            top = distance <= half - MARGIN ? creature : top;
        }
        return top;
    }

    /** From the bottom up: the dead, the large, the rest, and whoever is acting. */
    private static List<Creature> stacked(Encounter encounter) {
        return encounter.creatures().stream()
                .sorted(comparing((Creature creature) -> !creature.dead())
                        .thenComparing(creature -> -creature.span())
                        .thenComparing(encounter.turn()::belongsTo))
                .toList();
    }

    private static double half(Board board, Creature creature) {
        return creature.footprint().at(board, creature.at()).span() / 2.0;
    }

    private static void draw(
            Pen pen, Rules rules, Creature creature, Map<Integer, String> letters, boolean active, boolean selected) {
        View view = pen.view();
        double half = half(pen.board(), creature);
        double x = view.x(creature.at().x() + half);
        double y = view.y(creature.at().y() + half);
        double radius =
                Math.max(2.5, (half - MARGIN) * view.cell() * (creature.sheet().size() == Size.TINY ? 0.8 : 1));
        Color colour = creature.dead()
                ? Palette.of(creature.side()).interpolate(Palette.INK, 0.6)
                : Palette.of(creature.side());
        if (active) {
            pen.disc(x, y, radius + Math.max(3, view.cell() * 0.15), Palette.faded(Palette.ACCENT, 0.55));
        }
        if (selected || active) {
            pen.disc(x, y, radius + 2, selected ? Palette.TEXT : Palette.ACCENT);
        }
        if (radius < 7) {
            pen.disc(x, y, radius, colour);
            return;
        }
        double band = Math.max(2, view.cell() * 0.07);
        pen.disc(x, y, radius, Palette.INK);
        pen.disc(x, y, radius - band - 2.5, colour);
        if (creature.tracksHitPoints() && creature.health().hp() > 0) {
            health(
                    pen,
                    x,
                    y,
                    radius - 1 - band / 2,
                    band,
                    (double) creature.health().hp() / creature.maxHitPoints(rules));
        }
        if (creature.dead()) {
            pen.text(Icon.SKULL.glyph(), x, y, Fonts.icons(radius * 0.9), Palette.WALL);
            return;
        }
        pen.text(
                letters.getOrDefault(creature.id(), ""),
                x,
                y,
                Fonts.bold(Math.min(radius * 0.72, view.cell() * 0.5)),
                Palette.INK);
        if (view.cell() >= 22) {
            badge(pen, creature, x + radius * 0.75, y - radius * 0.75);
        }
    }

    private static void health(Pen pen, double x, double y, double radius, double band, double part) {
        GraphicsContext g = pen.g();
        g.setStroke(part > 0.5 ? Palette.HEALTHY : part > 0.25 ? Palette.WARNING : Palette.DANGER);
        g.setLineWidth(band);
        g.strokeArc(x - radius, y - radius, 2 * radius, 2 * radius, 90, -360 * part, ArcType.OPEN);
    }

    /** One badge, for whatever matters most. */
    private static void badge(Pen pen, Creature creature, double x, double y) {
        boolean urgent = creature.has(Condition.DYING) || creature.has(Condition.SUFFOCATING);
        Icon icon;
        if (creature.down()) {
            icon = Icon.HEART;
        } else if (creature.has(Condition.SUFFOCATING) || creature.has(Condition.HOLDING_BREATH)) {
            icon = Icon.LUNGS;
        } else if (creature.has(Condition.PRONE) || creature.elevation() > 0) {
            icon = creature.elevation() > 0 ? Icon.UP : Icon.DOWN;
        } else if (!creature.statuses().isEmpty()) {
            icon = Icon.TAG;
        } else {
            return;
        }
        double radius = Math.min(12, pen.view().cell() * 0.2);
        pen.disc(x, y, radius, urgent ? Palette.DANGER : Palette.INK);
        pen.text(icon.glyph(), x, y, Fonts.icons(radius * 1.2), urgent ? Palette.INK : Palette.TEXT);
    }

    /** A creature whose letters are taken ends on its name's last instead: Cora is Co, and then the Cook is Ck. */
    private static Map<Integer, String> letters(List<Creature> creatures) {
        Map<Integer, String> letters = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (Creature creature : creatures) {
            String name = creature.name();
            String usual = initials(name);
            String stem = name.replaceFirst(" \\d+$", "");
            String other = start(name, 1)
                    + stem.substring(stem.offsetByCodePoints(stem.length(), -1))
                    + name.substring(stem.length()).strip();
            letters.put(creature.id(), taken.add(usual) ? usual : other);
        }
        return letters;
    }

    /** "Ayla" is Ay, "Hell Hound" is HH and "Magmin 12" is M12. */
    static String initials(String name) {
        List<String> words = List.of(name.split(" ", -1));
        String last = words.get(words.size() - 1);
        if (words.size() == 1) {
            return start(name, 2);
        }
        return start(name, 1) + (last.matches("\\d{1,3}") ? last : start(last, 1));
    }

    private static String start(String word, int letters) {
        return word.substring(0, word.offsetByCodePoints(0, Math.min(letters, word.codePointCount(0, word.length()))));
    }
}
