package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.HazardTraits;
import flashover.rules.Height;

/** A rising flow. It spreads as a mist does, but outdoors too, and all of it gets deeper on each turn after its first. */
public record Rising(Wavefront wave, int risen) implements Flow.Spreading {
    /** It has to stop somewhere, so that hours can be skipped without playing each round. */
    private static final int MOST_FEET = 500;

    /** A surge multiplies the rise as it does the distance. */
    @Override
    public Flow advance(Board board, HazardTraits traits, int feet) {
        int now = steps() == 0 ? 0 : Math.min(MOST_FEET, risen + traits.risePerTurn() * feet / traits.speed());
        Height depth = traits.height().plus(now);
        return new Rising(HighGround.forLiquid(board).spread(wave, Area.NONE, feet, step -> depth), now);
    }

    @Override
    public Flow with(Wavefront other) {
        return new Rising(other, risen);
    }

    @Override
    public Height fullHeight(HazardTraits traits) {
        return traits.height().plus(risen);
    }

    @Override
    public boolean atRest(HazardTraits traits) {
        return risen >= MOST_FEET && fresh().isEmpty();
    }
}
