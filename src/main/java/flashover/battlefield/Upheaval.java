package flashover.battlefield;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.dice.Dice;
import flashover.encounter.Call;
import flashover.encounter.Choice;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Effect;
import flashover.rules.Hindrance;
import flashover.rules.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What events do to the map, and to where creatures stand on it. */
final class Upheaval {

    private Upheaval() {}

    /** Null if the GM skips the roll. */
    static @Nullable Direction direction(Step step) {
        Roll roll = step.roll(Call.of(Purpose.EVENT_DIRECTION, Dice.of(1, Direction.ALL.size())));
        return roll.skipped() ? null : Direction.ofFace(roll.total());
    }

    static int distance(Step step, Dice squares) {
        return step.roll(Call.of(Purpose.EVENT_DISTANCE, squares)).amount();
    }

    /** Where the GM said, or else at random among these squares. Either way the GM can move it afterwards. */
    static Square place(Step step, @Nullable Square given, List<Square> candidates) {

        Square drawn = given != null ? given : candidates.get(step.luck("place").below(candidates.size()));
        step.room(drawn);
        Choice place = step.choose("Where", "place", List.of(), Choice.number(drawn));
        step.room(place.square());
        step.offer(place);
        return place.square();
    }

    static Area area(Step step, Effect effect, @Nullable Square given) {
        Board board = step.board();
        Area open = board.open();
        if (open.isEmpty()) {
            return open;
        }
        Area roomy = open.filter(square -> board.passes(square, Direction.SOUTH_EAST));
        Square at = place(step, given, (effect.side() == null || roomy.isEmpty() ? open : roomy).squares());
        Integer line = effect.outdoorLine();
        Integer radius = effect.radius();
        Area area;
        if (line != null && board.ground(at) == Ground.OUTDOORS) {
            Direction way = requireNonNullElse(direction(step), Direction.EAST);
            area = Area.of(
                    Stream.iterate(at, Objects::nonNull, square -> board.passes(square, way) ? square.step(way) : null)
                            .limit(line / Square.FEET)
                            .toList());
        } else {
            area = radius != null
                    ? Shapes.circle(board, at, radius)
                    : Shapes.cube(board, at, requireNonNull(effect.side()) / Square.FEET, at);
        }
        step.log(Entry.of(Happening.STRIKES).at(area));
        return area;
    }

    static void lay(Step step, Effect effect, Area area) {
        Board board = step.board();
        Terrain terrain = requireNonNull(effect.terrain());
        Area open = area.filter(
                square -> terrain.lasting() || !board.terrain(square).lasting());
        boolean outdoors =
                area.filter(square -> board.ground(square) != Ground.OUTDOORS).isEmpty();
        step.set(step.encounter()
                .remodelled(board.edit()
                        .terrain(open, outdoors ? requireNonNullElse(effect.outdoorTerrain(), terrain) : terrain)
                        .build()));
    }

    /** To the nearest free square that it can walk to, clear of the area. */
    static void stepClear(Step step, Creature creature, Area area) {
        Board board = step.board();
        Area barred =
                area.plus(board.where(Terrain::blocks)).plus(step.encounter().inTheWayOf(creature));
        Shapes.walkable(board, creature.at(), area.grown().grown().plus(creature.squares(board))).squares().stream()
                .filter(square -> creature.footprint().squeezed().fits(board, square)
                        && !creature.squaresAt(board, square).overlaps(barred))
                .min(comparingDouble(square -> Math.hypot(
                        square.x() - creature.at().x(),
                        square.y() - creature.at().y())))
                .ifPresent(square -> shift(step, creature, square));
    }

    /** One direction and distance for all, leaders first. The held, the downed and those in a pit stay. Returns those who were blocked. */
    static List<Creature> push(Step step, List<Creature> creatures, Dice squares) {
        Direction way = direction(step);
        if (way == null) {
            return List.of();
        }
        int distance = distance(step, squares);
        step.log(Entry.of(Happening.PRESSED).about(Names.id(way)).counting(distance * Square.FEET));
        Board board = step.board();
        Area impassable = board.where(Terrain::blocks);
        List<Creature> blocked = new ArrayList<>();
        for (Creature creature : creatures.stream()
                .sorted(comparingInt(it -> -way.along(it.at())))
                .toList()) {
            if (creature.suffers(Hindrance.NO_SPEED, step.rules())
                    || creature.tether() != null
                    || (creature.elevation() == 0 && board.terrain(creature.at()) == Terrain.PIT)) {
                continue;
            }
            Area barred = step.encounter()
                    .inTheWayOf(creature)
                    .plus(creature.elevation() > 0 ? Area.NONE : impassable)
                    .minus(creature.squares(board));
            Square at = creature.at();
            int left = distance;
            for (;
                    left > 0
                            && creature.footprint().at(board, at).steps(board, at, way)
                            && !creature.squaresAt(board, at.step(way)).overlaps(barred);
                    left--) {
                at = at.step(way);
            }
            shift(step, creature, at);
            if (left > 0) {
                blocked.add(creature);
            }
        }
        return blocked;
    }

    private static void shift(Step step, Creature creature, Square to) {
        if (!to.equals(creature.at())) {
            step.change(creature.id(), it -> it.movedTo(to));
            step.log(Entry.of(Happening.SHIFTED, creature).at(Area.of(to)));
            step.reactions().shifted(step, creature.id());
        }
    }
}
