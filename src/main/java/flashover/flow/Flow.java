package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Height;
import flashover.grid.Square;
import java.util.function.UnaryOperator;

/** How far a hazard has got. Each kind keeps what it needs to go on, and the rules ask it only these questions. */
public sealed interface Flow permits Stationary, River, Flow.Spreading {

    /** As rules files and the hazard editor name it. */
    enum Kind {
        DIRECT,
        EXPLOSIVE,
        INFINITE,
        RISING;

        /** Whether it goes one way, and not every way that it can. */
        public boolean hasHeading() {
            return this == DIRECT;
        }

        /** Whether it runs along the floor, and so can be waded or swum in. */
        public boolean onTheFloor() {
            return this == DIRECT || this == RISING;
        }
    }

    /** A flow that goes every way that it can. */
    sealed interface Spreading extends Flow {
        Wavefront wave();

        Flow with(Wavefront other);

        /** Its height wherever it has not had to go up a step. */
        default Height fullHeight(FlowTraits traits) {
            return traits.height();
        }

        @Override
        default Area covered() {
            return wave().covered();
        }

        @Override
        default Area fresh() {
            return wave().fresh();
        }

        @Override
        default int steps() {
            return wave().steps();
        }

        @Override
        default Area front() {
            return wave().front();
        }

        @Override
        default Flow mapped(UnaryOperator<Area> change) {
            return with(wave().mapped(change));
        }

        @Override
        default Flow painted(Area added, FlowTraits traits, Direction heading) {
            return with(wave().plus(added));
        }

        @Override
        default Height heightAt(Board board, FlowTraits traits, Square square) {
            return fullHeight(traits).less(wave().climbedAt(square));
        }

        @Override
        default Area higherThan(Board board, FlowTraits traits, int feet) {
            return wave().climbedLessThan(fullHeight(traits).feet() - feet);
        }
    }

    /** An explosive flow. It goes every way that it can, and grows as high as it has travelled. */
    record Explosion(Wavefront wave) implements Spreading {
        @Override
        public Flow advance(Board board, FlowTraits traits, int feet) {
            return new Explosion(
                    HighGround.forGas(board).spread(wave, Area.NONE, feet, step -> heightAfter(traits, step)));
        }

        @Override
        public Flow with(Wavefront other) {
            return new Explosion(other);
        }

        @Override
        public Height fullHeight(FlowTraits traits) {
            return heightAfter(traits, steps());
        }

        @Override
        public boolean blast() {
            return true;
        }

        private static Height heightAfter(FlowTraits traits, int steps) {
            return traits.height().plus(steps * Square.FEET);
        }
    }

    /** An infinite flow. It goes every way that it can at one height, stops at the outdoors, and can't be seen through. */
    record Mist(Wavefront wave) implements Spreading {
        @Override
        public Flow advance(Board board, FlowTraits traits, int feet) {
            return new Mist(
                    HighGround.forGas(board).spread(wave, board.all(Ground.OUTDOORS), feet, step -> traits.height()));
        }

        @Override
        public Flow with(Wavefront other) {
            return new Mist(other);
        }

        @Override
        public boolean gas() {
            return true;
        }

        @Override
        public boolean blocksSight() {
            return true;
        }
    }

    /** A rising flow. It spreads as a mist does, but outdoors too, and all of it gets deeper on each turn after its first. */
    record Rising(Wavefront wave, int risen) implements Spreading {
        /** It has to stop somewhere, so that hours can be skipped without playing each round. */
        private static final int MOST_FEET = 500;

        /** A surge multiplies the rise as it does the distance. */
        @Override
        public Flow advance(Board board, FlowTraits traits, int feet) {
            int now = steps() == 0 ? 0 : Math.min(MOST_FEET, risen + traits.risePerTurn() * feet / traits.speed());
            Height depth = traits.height().plus(now);
            return new Rising(HighGround.forLiquid(board).spread(wave, Area.NONE, feet, step -> depth), now);
        }

        @Override
        public Flow with(Wavefront other) {
            return new Rising(other, risen);
        }

        @Override
        public Height fullHeight(FlowTraits traits) {
            return traits.height().plus(risen);
        }

        @Override
        public boolean atRest(FlowTraits traits) {
            return risen >= MOST_FEET && fresh().isEmpty();
        }
    }

    /** The origin, as a hazard of these traits appears. */
    static Flow start(FlowTraits traits, Area origin, Direction heading) {
        return switch (traits.flow()) {
            case DIRECT -> River.start(traits, origin, heading);
            case EXPLOSIVE -> new Explosion(Wavefront.start(origin));
            case INFINITE -> new Mist(Wavefront.start(origin));
            case RISING -> new Rising(Wavefront.start(origin), 0);
        };
    }

    Area covered();

    /** The squares that it entered on its last move. One that has a length may have left some of them again. */
    Area fresh();

    /** The steps of 5 ft that it has taken. */
    int steps();

    /** The leading edge, or none once it has stopped. */
    Area front();

    /** After one turn in which it moves so many feet. */
    Flow advance(Board board, FlowTraits traits, int feet);

    /** With every area moved or cut in the same way. */
    Flow mapped(UnaryOperator<Area> change);

    /** With these squares covered too, as the GM has painted them. */
    Flow painted(Area added, FlowTraits traits, Direction heading);

    /** The squares that it has covered and left again. */
    default Area trail() {
        return Area.NONE;
    }

    /** Above the floor of a covered square, before any ceiling. */
    default Height heightAt(Board board, FlowTraits traits, Square square) {
        return traits.height();
    }

    /** The covered squares in which {@link #heightAt} is more than so many feet. */
    default Area higherThan(Board board, FlowTraits traits, int feet) {
        return traits.height().feet() > feet ? covered() : Area.NONE;
    }

    /** Whether more turns would change nothing, as long as the map stays as it is. */
    default boolean atRest(FlowTraits traits) {
        return fresh().isEmpty() && front().isEmpty();
    }

    /** How many feet it has risen, for a flow that gets deeper on each turn. */
    default int risen() {
        return 0;
    }

    /** Whether wind clears it, and a wall of wind holds it back. */
    default boolean gas() {
        return false;
    }

    /** Whether it breaks windows and, if it is fiery, leaves rooms alight. */
    default boolean blast() {
        return false;
    }

    default boolean blocksSight() {
        return false;
    }

    /** After the GM has changed the hazard's height. */
    default Flow raised(Height from, Height to) {
        return this;
    }
}
