package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.Height;
import flashover.rules.Obscurement;
import java.util.function.UnaryOperator;

/** How far a hazard has got. Each kind keeps what it needs to go on, and the rules ask it only these questions. */
public sealed interface Flow permits Stationary, River, Flow.Spreading {

    /** A flow that goes every way that it can. */
    sealed interface Spreading extends Flow permits Explosion, Mist, Rising {
        Wavefront wave();

        Flow with(Wavefront other);

        /** Its height wherever it has not had to go up a step. */
        default Height fullHeight(HazardTraits traits) {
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
        default Flow painted(Area added, HazardTraits traits, Direction heading) {
            return with(wave().plus(added));
        }

        @Override
        default Height heightAt(Board board, HazardTraits traits, Square square) {
            return fullHeight(traits).less(wave().climbedAt(square));
        }

        @Override
        default Area higherThan(Board board, HazardTraits traits, int feet) {
            return wave().climbedLessThan(fullHeight(traits).feet() - feet);
        }
    }

    /** The origin, as a hazard of these traits appears. */
    static Flow start(HazardTraits traits, Area origin, Direction heading) {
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
    Flow advance(Board board, HazardTraits traits, int feet);

    /** With every area moved or cut in the same way. */
    Flow mapped(UnaryOperator<Area> change);

    /** With these squares covered too, as the GM has painted them. */
    Flow painted(Area added, HazardTraits traits, Direction heading);

    /** The squares that it has covered and left again. */
    default Area trail() {
        return Area.NONE;
    }

    /** Above the floor of a covered square, before any ceiling. */
    default Height heightAt(Board board, HazardTraits traits, Square square) {
        return traits.height();
    }

    /** The covered squares in which {@link #heightAt} is more than so many feet. */
    default Area higherThan(Board board, HazardTraits traits, int feet) {
        return traits.height().feet() > feet ? covered() : Area.NONE;
    }

    /** Whether more turns would change nothing, as long as the map stays as it is. */
    default boolean atRest(HazardTraits traits) {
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

    default Obscurement obscures() {
        return Obscurement.NONE;
    }

    /** After the GM has changed the hazard's height. */
    default Flow raised(Height from, Height to) {
        return this;
    }
}
