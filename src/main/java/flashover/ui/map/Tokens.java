package flashover.ui.map;

import static java.util.Comparator.comparing;

import flashover.building.Rescue;
import flashover.building.Rubble;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.rules.Condition;
import flashover.rules.Names;
import flashover.rules.Rules;
import flashover.rules.Size;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import org.jspecify.annotations.Nullable;

/** Draws creatures, and finds the one under the pointer. */
final class Tokens {
    private static final double MARGIN = 0.07;

    private Tokens() {}

    static void draw(Pen pen, Rules rules, Encounter encounter, @Nullable Creature selected) {
        Map<Integer, String> letters = letters(encounter.creatures());
        for (Creature creature : stacked(encounter)) {
            if (pen.shows(creature.at(), creature.span())) {
                pen.g().setGlobalAlpha(creature.has(Condition.HIDDEN) ? 0.6 : 1);
                draw(
                        pen,
                        rules,
                        encounter,
                        creature,
                        letters.getOrDefault(creature.id(), ""),
                        creature.equals(selected));
                pen.g().setGlobalAlpha(1);
            }
        }
    }

    static @Nullable Creature at(Encounter encounter, Spot spot) {
        Creature top = null;
        for (Creature creature : stacked(encounter)) {
            Disc disc = disc(encounter, creature);
            top = Math.hypot(spot.x() - disc.x(), spot.y() - disc.y()) <= disc.radius() ? creature : top;
        }
        return top;
    }

    /** From the bottom up: the dead, the large, the rest, whoever is acting, and those being taken along. */
    private static List<Creature> stacked(Encounter encounter) {
        return encounter.creatures().stream()
                .sorted(comparing((Creature creature) -> !creature.dead() || creature.tether() != null)
                        .thenComparing(creature -> -creature.span())
                        .thenComparing(creature -> creature.tether() != null)
                        .thenComparing(encounter.turn()::belongsTo))
                .toList();
    }

    /** In squares. */
    private record Disc(double x, double y, double radius) {}

    /** One who is taken along rides small on its leader's rim, and those who share a square share it out. */
    private static Disc disc(Encounter encounter, Creature creature) {
        Creature leader = encounter.leader(creature);
        if (leader != null) {
            Disc under = disc(encounter, leader);
            double angle = Math.PI / 4 + 1.4 * encounter.followers(leader).indexOf(creature);
            return new Disc(
                    under.x() + 1.1 * under.radius() * Math.cos(angle),
                    under.y() + 1.1 * under.radius() * Math.sin(angle),
                    0.29);
        }
        double half = creature.footprint().at(encounter.board(), creature.at()).span() / 2.0;
        List<Creature> sharing = encounter.creatures().stream()
                .filter(it -> it.at().equals(creature.at()) && it.span() == creature.span() && it.tether() == null)
                .toList();
        if (sharing.size() > 1) {
            double angle = Math.PI * (1.25 + 2.0 * sharing.indexOf(creature) / sharing.size());
            return new Disc(
                    creature.at().x() + half * (1 + 0.5 * Math.cos(angle)),
                    creature.at().y() + half * (1 + 0.5 * Math.sin(angle)),
                    half * 0.6);
        }
        return new Disc(
                creature.at().x() + half,
                creature.at().y() + half,
                (half - MARGIN) * (creature.sheet().size() == Size.TINY ? 0.8 : 1));
    }

    private static void draw(
            Pen pen, Rules rules, Encounter encounter, Creature creature, String letters, boolean selected) {
        View view = pen.view();
        Disc disc = disc(encounter, creature);
        boolean active = encounter.turn().belongsTo(creature);
        double x = view.x(disc.x());
        double y = view.y(disc.y());
        double radius = Math.max(2.5, disc.radius() * view.cell());
        Color colour = creature.dead()
                ? Palette.of(creature.side()).interpolate(Palette.INK, 0.6)
                : Palette.of(creature.side());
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
        if (band > 0 && creature.health().hp() > 0) {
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
                letters, x, y, Fonts.bold(Math.min(radius * (band > 0 ? 0.72 : 0.95), view.cell() * 0.5)), Palette.INK);
        if (view.cell() >= 18 && creature.tether() == null) {
            badge(pen, encounter, creature, x + radius * 0.75, y - radius * 0.75);
        }
    }

    private static void health(Pen pen, double x, double y, double radius, double band, double part) {
        GraphicsContext g = pen.g();
        g.setStroke(part > 0.5 ? Palette.HEALTHY : part > 0.25 ? Palette.WARNING : Palette.DANGER);
        g.setLineWidth(band);
        g.strokeArc(x - radius, y - radius, 2 * radius, 2 * radius, 90, -360 * part, ArcType.OPEN);
    }

    /** One badge, for whatever matters most. */
    private static void badge(Pen pen, Encounter encounter, Creature creature, double x, double y) {
        boolean urgent = creature.has(Condition.DYING)
                || creature.has(Condition.SUFFOCATING)
                || creature.has(Condition.ON_FIRE)
                || Rubble.pinned(creature);
        Icon icon;
        if (creature.down()) {
            icon = Icon.HEART;
        } else if (creature.has(Condition.ON_FIRE) || Rubble.pinned(creature)) {
            icon = Rubble.pinned(creature) ? Icon.LOCK : Icon.FIRE;
        } else if (creature.has(Condition.HIDDEN) || Rescue.saved(encounter, creature)) {
            icon = creature.has(Condition.HIDDEN) ? Icon.HIDDEN : Icon.SAFE;
        } else if (creature.has(Condition.SUFFOCATING) || creature.has(Condition.HOLDING_BREATH)) {
            icon = Icon.LUNGS;
        } else if (creature.has(Condition.PRONE) || creature.elevation() > 0) {
            icon = creature.elevation() > 0 ? Icon.UP : Icon.DOWN;
        } else if (!creature.statuses().isEmpty()) {
            icon = Icon.TAG;
        } else {
            return;
        }
        double radius = Math.max(5.5, Math.min(12, pen.view().cell() * 0.2));
        pen.disc(x, y, radius, urgent ? Palette.DANGER : Palette.INK);
        pen.text(icon.glyph(), x, y, Fonts.icons(radius * 1.2), urgent ? Palette.INK : Palette.TEXT);
    }

    /** A creature whose letters are taken ends on its name's last instead: Cora is Co, and then the Cook is Ck. */
    private static Map<Integer, String> letters(List<Creature> creatures) {
        Map<Integer, String> letters = new HashMap<>();
        Map<String, String> taken = new HashMap<>();
        for (Creature creature : creatures) {
            String name = creature.name();
            String usual = initials(name);
            String stem = Names.unnumbered(name);
            String other = start(name, 1)
                    + stem.substring(stem.offsetByCodePoints(stem.length(), -1))
                    + name.substring(stem.length()).strip();
            letters.put(creature.id(), taken.computeIfAbsent(usual, it -> name).equals(name) ? usual : other);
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
