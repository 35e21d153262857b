package flashover.play;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.AreaOfEffect;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.KnownMap;
import flashover.encounter.Volume;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Shapes;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.grid.WallPath;
import flashover.rules.AreaShape;
import flashover.rules.MapEffect;
import flashover.rules.Rules;
import flashover.rules.Spell;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a spell's area lies on the map. */
record SpellArea(AreaOfEffect area, Zone.Layout layout) {
    /** An aim in degrees is kept as an offset of about this length. */
    private static final int AIM = 1000;

    /** Throws IllegalArgumentException if it has nowhere to be. */
    static SpellArea of(
            Rules rules, Encounter encounter, Spell spell, @Nullable Creature caster, SpellCommand.Cast cast) {
        AreaShape shape = requireNonNull(spell.area());
        boolean emanates = shape.shape() == AreaShape.Kind.EMANATION;
        Square at = emanates && caster != null ? caster.at() : cast.at();
        if (at == null) {
            throw AimedSpell.needs(spell, "a square to be aimed at");
        }
        double angle = Math.toRadians(requireNonNullElse(cast.degrees(), 0));
        Zone.Layout layout = new Zone.Layout(
                shape,
                spell.straight(),
                Area.of(at),
                false,
                (int) Math.round(AIM * Math.sin(angle)),
                (int) -Math.round(AIM * Math.cos(angle)),
                requireNonNullElse(cast.elevation(), 0),
                List.of());
        if (caster != null && (emanates || shape.shape().aimed())) {
            layout = layout.withFollows(true)
                    .withAnchor(Area.of(caster.at()))
                    .withDx(at.x() - caster.at().x())
                    .withDy(at.y() - caster.at().y());
        }
        SpellArea laid;
        if (shape.shape() == AreaShape.Kind.WALL) {
            laid = wall(
                    rules,
                    encounter,
                    spell,
                    layout,
                    Lists.concat(List.of(at), cast.path().isEmpty() ? List.of(end(at, layout)) : cast.path()));
        } else if (caster != null
                && shape.shape() == AreaShape.Kind.CUBE
                && Integer.valueOf(0).equals(spell.range())) {
            laid = new SpellArea(beside(rules, encounter, shape, caster, at), layout);
        } else if (layout.anchor().isEmpty()) {
            throw AimedSpell.needs(spell, "a square of the map to be aimed at");
        } else {
            laid = new SpellArea(
                    trimmed(rules, encounter, spell, layout, AreaOfEffect.of(rules, encounter, layout, caster)),
                    layout);
        }
        if (laid.area.volume().squares().isEmpty()) {
            throw new IllegalArgumentException(Names.isolated(spell.name()) + " would cover no squares there");
        }
        return laid;
    }

    /** Where a wall of its full length ends, on the map or not. */
    private static Square end(Square start, Zone.Layout layout) {
        double squares = (double) layout.shape().feet() / Square.FEET / (Math.abs(layout.dx()) + Math.abs(layout.dy()));
        return start.plus((int) Math.round(layout.dx() * squares), (int) Math.round(layout.dy() * squares));
    }

    /** A wall that is not solid stops at the first wall of the map that it meets. */
    private static SpellArea wall(
            Rules rules, Encounter encounter, Spell spell, Zone.Layout layout, List<Square> corners) {
        Board board = encounter.board();
        WallPath path = WallPath.through(corners);
        Area open = path.squares().within(board.open());
        boolean solid =
                spell.everyEffect().anyMatch(it -> it instanceof MapEffect.LastingArea zone && zone.wall() != null);
        Area squares = solid
                ? open
                : path.pieces().stream()
                        .map(WallPath.Piece::square)
                        .filter(open::contains)
                        .findFirst()
                        .map(first -> Shapes.connected(board, first, open))
                        .orElse(Area.NONE);
        List<KnownMap.Sides> edges = path.pieces().stream()
                .filter(it -> squares.contains(it.square()))
                .distinct()
                .map(it -> new KnownMap.Sides(it.side(), underlying(encounter, it), Area.of(it.square())))
                .toList();
        IntSummaryStatistics floors =
                squares.squares().stream().mapToInt(board::floor).summaryStatistics();
        Integer height = layout.shape().height();
        Volume volume = squares.isEmpty()
                ? Volume.over(squares)
                : new Volume(squares, floors.getMin(), height == null ? null : floors.getMax() + height);
        return new SpellArea(AreaOfEffect.filling(rules, encounter, volume, null), layout.withEdges(edges));
    }

    /** What the map has on an edge, beneath any wall that a spell has already put there. */
    private static Barrier underlying(Encounter encounter, WallPath.Piece piece) {
        Square square = piece.square();
        return encounter.zones().stream()
                .filter(zone -> zone.effect().wall() != null)
                .flatMap(zone -> zone.edges().stream())
                .filter(it -> it.side() == piece.side()
                        ? it.squares().contains(square)
                        : it.side() == piece.side().opposite() && it.squares().contains(square.step(piece.side())))
                .map(KnownMap.Sides::barrier)
                .findFirst()
                .orElse(encounter.board().barrier(square.x(), square.y(), piece.side()));
    }

    /** A cube that touches its caster, on the side that is aimed at. */
    private static AreaOfEffect beside(Rules rules, Encounter encounter, AreaShape shape, Creature caster, Square aim) {
        Board board = encounter.board();
        Area own = caster.squares(board);
        if (own.contains(aim)) {
            return AreaOfEffect.NONE;
        }
        Square tip = Collections.min(own.squares(), comparingDouble(aim::distanceTo));
        int side = shape.feet() / Square.FEET;
        double scale = (side + 1) / 2.0 / tip.stepsTo(aim);
        Square topLeft = tip.plus((int) Math.round((aim.x() - tip.x()) * scale - (side - 1) / 2.0), (int)
                Math.round((aim.y() - tip.y()) * scale - (side - 1) / 2.0));
        Area squares = Area.block(topLeft, side, side)
                .within(board.open())
                .minus(own)
                .filter(it -> Sight.openLine(board, tip, it));
        return AreaOfEffect.filling(
                rules,
                encounter,
                new Volume(squares, caster.altitude(board), caster.altitude(board) + shape.feet()),
                caster);
    }

    /** So much water covers only so many squares, and a raised sphere touches less of the floor. */
    private static AreaOfEffect trimmed(
            Rules rules, Encounter encounter, Spell spell, Zone.Layout layout, AreaOfEffect area) {
        Volume volume = area.volume();
        Square at = layout.anchor().first();
        int radius = layout.shape().feet();
        if (spell.mostSquares() != null) {
            Area burning = encounter.fire().burning();
            List<Square> nearest = volume.squares().squares().stream()
                    .sorted(comparing((Square it) -> !burning.contains(it)).thenComparingDouble(at::distanceTo))
                    .limit(spell.mostSquares())
                    .toList();
            return AreaOfEffect.filling(
                    rules, encounter, new Volume(Area.of(nearest), volume.bottom(), volume.top()), null);
        }
        if (spell.shape() != AreaShape.Kind.SPHERE
                || layout.elevation() == 0
                || layout.elevation() > radius
                || spell.does(MapEffect.LastingArea.class)) {
            return area;
        }
        Area floor = volume.squares().within(Shapes.circle(encounter.board(), at, (int)
                Math.sqrt(radius * radius - layout.elevation() * layout.elevation())));
        int under = AreaOfEffect.floorUnder(encounter.board(), layout.shape(), at);
        return new AreaOfEffect(
                floor.isEmpty()
                        ? new Volume(volume.squares(), under + 1, volume.top())
                        : new Volume(floor, volume.bottom(), volume.top()),
                area.caught());
    }
}
