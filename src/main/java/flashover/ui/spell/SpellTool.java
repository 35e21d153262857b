package flashover.ui.spell;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.AimedSpell;
import flashover.play.SpellCommand;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.CreatureEffect;
import flashover.rules.Spell;
import flashover.ui.kit.Icon;
import flashover.ui.kit.KeyNames;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.map.TokenPainter;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Aims one spell: at a square, along a wall's corners, or at one creature after another. */
final class SpellTool implements Tool {
    private final Session session;
    private final Encounter encounter;
    private final CastingFields fields;
    private final @Nullable Creature caster;
    private final List<Creature> targets = new ArrayList<>();
    private final List<Square> corners = new ArrayList<>();

    SpellTool(Session session, CastingFields fields) {
        this.session = session;
        this.fields = fields;
        encounter = session.encounter();
        String who = fields.chosen().who();
        caster = who == null ? null : encounter.find(who);
        if (severalTargets()
                || !needsAiming()
                || (takesTargets()
                        && fields.chosen().spell().perLevel() != null
                        && fields.chosen().spell().perLevel().targets() != null
                        && !spell().darts())) {
            fields.addButton(Ui.button(
                    "Cast", () -> cast(() -> fields.aimable().withTargets(names(targets))), "accent"));
        }
    }

    /** Whether the encounter has moved on since it was taken up. */
    @SuppressWarnings(
            "ReferenceEquality") // Comparing two whole encounters would be slow, and any step makes a new one.
    boolean outdated() {
        return encounter != session.encounter();
    }

    boolean needsAiming() {
        Spell spell = spell();
        return spell.shape() != null
                ? spell.shape() != AreaShape.Kind.EMANATION || caster == null
                : spell.targets() != null || teleports();
    }

    /** On the nearest foe if it is harmful, and otherwise on its caster. */
    Square start() {
        if (caster == null) {
            return new Square(encounter.board().width() / 2, encounter.board().height() / 2);
        }
        boolean harms = needsAiming()
                && !teleports()
                && (spell().writtenDc() != null
                        || spell().does(AttackEffect.class)
                        || spell().does(CreatureEffect.DealDamage.class));
        return encounter.creatures().stream()
                .filter(it -> harms && !it.downOrDead() && it.side().opposes(caster.side()))
                .map(Creature::at)
                .min(comparingDouble(caster.at()::distanceTo))
                .orElse(caster.at());
    }

    @Override
    public String name() {
        return spell().name();
    }

    @Override
    public Icon icon() {
        return Icon.SPELL;
    }

    @Override
    public Node options() {
        return fields;
    }

    @Override
    public String hint(MapPoint spot) {
        if (startsWall()) {
            return Names.isolated(name()) + ": click the corner where it starts, or drag along it · Esc cancels";
        }
        if (takesTargets() && target(spot) == null && spell().onSquare().isEmpty()) {
            return Names.isolated(name()) + (targets.isEmpty() ? ": click a target" : ": click another target, or Cast")
                    + " · Esc cancels";
        }
        String next = "click or Enter casts it";
        if (!corners.isEmpty()) {
            next = KeyNames.inText("click where it ends · Shift+click bends it");
        } else if (teleports() && spell().targets() != null) {
            next = "click where to go, or first whoever goes along";
        } else if (spell().darts() && left() > 1) {
            next = "click gives it all " + left() + KeyNames.inText(" · Shift+click gives it one");
        } else if (addsTarget(spot)) {
            next = "click to choose it, and up to " + (left() - 1) + " more";
        }
        return new SpellPreview(session, () -> command(spot)).words(next);
    }

    @Override
    public void over(Pen pen) {
        targets.forEach(it -> pen.outline(it.squares(pen.board()), Palette.ACCENT, 3));
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        if (startsWall()) {
            pen.disc(pen.view().x(spot.corner().x()), pen.view().y(spot.corner().y()), 6, Palette.TEXT);
        } else {
            new SpellPreview(session, () -> command(spot)).draw(pen);
        }
    }

    @Override
    public boolean click(MapPoint spot) {
        if (startsWall()) {
            corners.add(spot.corner());
        } else if (addsTarget(spot)) {
            targets.add(requireNonNull(target(spot)));
        } else {
            return cast(() -> command(spot));
        }
        return false;
    }

    @Override
    public void shiftClick(MapPoint spot) {
        Creature target = target(spot);
        if (!corners.isEmpty()) {
            corners.add(spot.corner());
        } else if (spell().darts() && target != null && left() > 1) {
            targets.add(target);
        } else {
            click(spot);
        }
    }

    @Override
    public @Nullable Drag drag(MapPoint from) {
        if (!startsWall()) {
            return null;
        }
        corners.add(from.corner());
        return Drag.of(from, this::preview, this::hint, this::click);
    }

    private boolean cast(Supplier<SpellCommand.Cast> command) {
        return new SpellPreview(session, () -> command.get().withDc(fields.dc())).cast();
    }

    private SpellCommand.Cast command(MapPoint spot) {
        SpellCommand.Cast cast = fields.aimable();
        AreaShape.Kind shape = spell().shape();
        Creature target = target(spot);
        if (!needsAiming()) {
            return cast;
        }
        if (shape == AreaShape.Kind.WALL) {
            List<Square> path = fields.wallShape() == CastingFields.WallShape.STRAIGHT
                    ? Lists.plus(corners, spot.corner())
                    : ring(spot.corner());
            return cast.withAt(path.get(0)).withPath(path.subList(1, path.size()));
        }
        if (shape != null && shape.aimed() && caster == null) {
            throw new IllegalArgumentException("choose its caster, or use the Area tool to drag it from a point");
        }
        if (shape != null) {
            return cast.withAt(shape == AreaShape.Kind.CUBE || shape.aimed() ? spot.square() : spot.corner());
        }
        if (teleports() || target == null) {
            return cast.withAt(spot.square()).withTargets(names(targets));
        }
        return cast.withTargets(names(
                Lists.concat(targets, Collections.nCopies(spell().darts() ? Math.max(1, left()) : 1, target))));
    }

    /** Either way its squares are the rim of a 20-ft block. A wall's right side is the one that it faces. */
    private List<Square> ring(Square centre) {
        int half = fields.wallShape() == CastingFields.WallShape.RING_FACING_IN ? 2 : 1;
        int turn = half == 2 ? half : -half;
        return List.of(
                centre.plus(-half, -half),
                centre.plus(turn, -turn),
                centre.plus(half, half),
                centre.plus(-turn, turn),
                centre.plus(-half, -half));
    }

    private boolean startsWall() {
        return spell().shape() == AreaShape.Kind.WALL
                && corners.isEmpty()
                && fields.wallShape() == CastingFields.WallShape.STRAIGHT;
    }

    /** Whether a click here chooses a creature without yet casting. A second click on one casts with those chosen. */
    private boolean addsTarget(MapPoint spot) {
        Creature target = target(spot);
        if (target == null || targets.contains(target) || spell().shape() != null) {
            return false;
        }
        return teleports()
                ? left() > 0
                        && caster != null
                        && caster.id() != target.id()
                        && caster.feetTo(session.rules(), encounter.board(), target) <= Square.FEET
                : severalTargets() && left() > 1;
    }

    private boolean takesTargets() {
        return spell().shape() == null && spell().targets() != null && !teleports();
    }

    private boolean severalTargets() {
        return takesTargets() && !spell().darts() && requireNonNull(spell().targets()) > 1;
    }

    private boolean teleports() {
        return spell().does(CreatureEffect.Teleport.class);
    }

    private int left() {
        return requireNonNullElse(spell().targets(), 0) - targets.size();
    }

    private Spell spell() {
        return AimedSpell.scaled(encounter, fields.chosen());
    }

    private @Nullable Creature target(MapPoint spot) {
        return Stream.concat(
                        Stream.ofNullable(TokenPainter.at(encounter, spot)),
                        encounter.livingIn(Area.of(spot.square())).stream())
                .filter(it -> !it.dead())
                .findFirst()
                .orElse(null);
    }

    private static List<String> names(List<Creature> creatures) {
        return creatures.stream().map(Creature::name).toList();
    }
}
