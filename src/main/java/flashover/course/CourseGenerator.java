package flashover.course;

import static java.util.Comparator.comparingDouble;

import flashover.common.Numbers;
import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.MapExtras;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Digs a {@link CourseLayout} out of solid ground, in the style of a place. */
final class CourseGenerator {
    private static final int LEDGES = 3;
    private static final int SIDE_ROOM = 4;
    private static final double MOST_MEANDER = 1.4;

    private final Place place;
    private final Place.Style style;
    private final SeededRandom random;
    private final CourseLayout layout;
    private final BoardBuilder board = new BoardBuilder(CourseLayout.WIDTH, CourseLayout.HEIGHT);
    private final Area all = Area.block(new Square(0, 0), CourseLayout.WIDTH, CourseLayout.HEIGHT);
    private Area dug = Area.NONE;
    private Area raised = Area.NONE;

    CourseGenerator(Place place, SeededRandom random) {
        this.place = place;
        this.random = random;
        style = place.style();
        layout = CourseLayout.draw(random);
    }

    Course build() {
        List<Square> straight = CourseLayout.line(layout.corners());
        List<Square> middle = style.natural() ? meandering(straight) : straight;
        Area mainWay = passage(middle, style.width());
        Square lastCorner = middle.get(middle.size() - 1);
        Area lastStretch = passage(
                        CourseLayout.line(List.of(lastCorner, new Square(CourseLayout.WIDTH - 1, lastCorner.y()))),
                        style.width())
                .minus(mainWay);
        dig(mainWay.plus(lastStretch));
        label(middle.get(0), style.mainWay());
        layout.forks().forEach(fork -> fork(fork, mainWay));
        ledges(middle, mainWay);
        obstacles(middle, mainWay);
        if (place == Place.CANYON) {
            stepsToTheRim(lastStretch);
        }
        if (place == Place.STREETS) {
            Houses.build(board.wall(dug), all.minus(dug), dug.minus(raised), random);
        }
        Area exit = lastStretch.filter(square -> square.x() == CourseLayout.WIDTH - 1);
        return new Course(board.extras(MapExtras.NONE.withExits(exit)).build(), middle);
    }

    /** Each stretch but the first bows to one side between its corners. */
    private List<Square> meandering(List<Square> straight) {
        List<Square> bent = new ArrayList<>(straight);
        for (int first = CourseLayout.STRETCH; first < straight.size() - 1; first += CourseLayout.STRETCH) {
            boolean level = straight.get(first).y() == straight.get(first + 1).y();
            double bow = MOST_MEANDER * (random.below(2) == 0 ? 1 : -1);
            for (int along = 1; along < CourseLayout.STRETCH; along++) {
                int aside = (int) (bow * Math.sin(Math.PI * along / CourseLayout.STRETCH));
                bent.set(first + along, straight.get(first + along).plus(level ? 0 : aside, level ? aside : 0));
            }
        }
        return bent;
    }

    private void fork(CourseLayout.Fork fork, Area mainWay) {
        Square to = fork.to();
        List<Square> line = CourseLayout.line(
                to == null ? List.of(fork.from(), fork.room()) : List.of(fork.from(), fork.room(), to));
        Area beside = mainWay.grown();
        Area room = block(fork.room(), SIDE_ROOM).minus(beside);
        Area passage = passage(line, to == null && !place.outdoors() ? 1 : 2).minus(mainWay);
        Area chamber = style.natural() ? room.minus(corners(room)) : room;
        dig(passage.plus(chamber));
        if (to == null) {
            raise(chamber.filter(square -> square.distanceTo(fork.from()) > CourseLayout.STRETCH / 2.0));
        } else {
            board.terrain(chamber.filter(square -> random.below(3) == 0), obstacle());
        }
        if (place == Place.DUNGEON) {
            for (Square square : passage) {
                Direction.STRAIGHT.stream()
                        .filter(side -> mainWay.contains(square.step(side)))
                        .forEach(side ->
                                board.barrier(Edge.of(square, side), to == null ? Barrier.DOOR : Barrier.DOORWAY));
            }
            label(fork.room(), style.sideRoom());
        }
    }

    /** Cut into the main way's walls, clear of the forks, for whoever would rather climb than run. */
    private void ledges(List<Square> middle, Area mainWay) {
        Area free =
                mainWay.grown().minus(mainWay).minus(dug.minus(mainWay).grown()).within(all);
        List<Square> later = middle.subList(2 * CourseLayout.STRETCH, middle.size() - CourseLayout.STRETCH / 2);
        int spacing = later.size() / LEDGES;
        for (int i = 0; i < LEDGES; i++) {
            Square near = later.get(i * spacing + random.below(spacing));
            Square centre = Collections.min(random.shuffled(free.squares()), comparingDouble(near::distanceTo));
            Area ledge = free.filter(square -> square.stepsTo(centre) <= 2
                    && (square.x() == centre.x() || square.y() == centre.y())
                    && Direction.STRAIGHT.stream().anyMatch(side -> mainWay.contains(square.step(side))));
            dig(ledge);
            raise(ledge);
        }
    }

    /** One patch on each stretch after the first. All are difficult terrain, so none can close the way. */
    private void obstacles(List<Square> middle, Area mainWay) {
        for (int first = CourseLayout.STRETCH; first < middle.size() - 1; first += CourseLayout.STRETCH) {
            Square centre = middle.get(first + 2 + random.below(CourseLayout.STRETCH - 3));
            boolean level = middle.get(first).y()
                    == middle.get(first + CourseLayout.STRETCH).y();
            Area across = Area.block(
                    centre.plus(level ? 0 : -style.width(), level ? -style.width() : 0),
                    level ? 2 : 2 * style.width(),
                    level ? 2 * style.width() : 2);
            board.terrain(across.within(mainWay).filter(square -> random.below(4) != 0), obstacle());
        }
    }

    private void stepsToTheRim(Area lastStretch) {
        int foot = CourseLayout.WIDTH - 2 - style.highGround() / Square.FEET;
        for (Square square : lastStretch) {
            int feet = (square.x() - foot) * Square.FEET;
            board.floor(Area.of(square), Numbers.clamp(feet, 0, style.highGround()));
        }
    }

    private Terrain obstacle() {
        return style.obstacles().get(random.below(style.obstacles().size()));
    }

    private void dig(Area area) {
        board.ground(area, place.outdoors() ? Ground.OUTDOORS : Ground.FLOOR).terrain(area, style.paving());
        dug = dug.plus(area);
    }

    private void raise(Area area) {
        board.floor(area, style.highGround());
        raised = raised.plus(area);
    }

    private void label(Square at, String name) {
        board.label(RoomLabel.named(at, name)
                .withCeiling(style.ceiling())
                .withBurns(false)
                .withStone(!place.outdoors()));
    }

    private Area passage(List<Square> line, int width) {
        return Area.union(line, square -> block(square, width)).within(all);
    }

    private static Area block(Square centre, int side) {
        return Area.block(centre.plus(-(side - 1) / 2, -(side - 1) / 2), side, side);
    }

    /** The squares that have two sides or more on the outline. */
    private static Area corners(Area area) {
        return area.filter(square -> Direction.STRAIGHT.stream()
                        .filter(side -> area.contains(square.step(side)))
                        .count()
                <= 2);
    }
}
