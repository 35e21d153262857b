package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.Height;
import flashover.rules.Obscurement;
import java.util.function.UnaryOperator;

/** How far a hazard has got. Each kind keeps what it needs to go on. */
public sealed interface Flow permits Still, River, Flow.Spreading {

    /** A flow that goes every way that it can. */
    sealed interface Spreading extends Flow permits Explosion, Mist {
        Wavefront wave();

        Flow with(Wavefront other);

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
    }

    /** The origin, as a hazard of these traits appears. */
    static Flow start(HazardTraits traits, Area origin, Direction heading) {
        return switch (traits.flow()) {
            case DIRECT -> River.start(traits, origin, heading);
            case EXPLOSIVE -> new Explosion(Wavefront.start(origin));
            case INFINITE -> new Mist(Wavefront.start(origin));
        };
    }

    Area covered();

    /** The squares that it gained on its last move. */
    Area fresh();

    /** The steps of 5 ft that it has taken. */
    int steps();

    /** The leading edge, or none once it has stopped. */
    Area front();

    /** After moving so many more feet. */
    Flow advance(Board board, HazardTraits traits, int feet);

    /** With every area moved or cut in the same way. */
    Flow mapped(UnaryOperator<Area> change);

    /** With these squares covered too, as the GM has painted them. */
    Flow painted(Area added, HazardTraits traits, Direction heading);

    /** Over a covered square, before any ceiling. */
    default Height heightAt(HazardTraits traits, Square square) {
        return traits.height();
    }

    default Obscurement obscures() {
        return Obscurement.NONE;
    }

    /** After the GM has changed the hazard's height. */
    default Flow raised(Height from, Height to) {
        return this;
    }
}
