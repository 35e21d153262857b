package flashover.flow;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.Height;

/** An explosive flow. It goes every way that it can, and grows as high as it has travelled. */
public record Explosion(Wavefront wave) implements Flow.Spreading {
    @Override
    public Flow advance(Board board, HazardTraits traits, int feet) {
        return new Explosion(HighGround.forGas(board).spread(wave, Area.NONE, feet, step -> heightAfter(traits, step)));
    }

    @Override
    public Flow with(Wavefront other) {
        return new Explosion(other);
    }

    @Override
    public Height fullHeight(HazardTraits traits) {
        return heightAfter(traits, steps());
    }

    @Override
    public boolean blast() {
        return true;
    }

    private static Height heightAfter(HazardTraits traits, int steps) {
        return traits.height().plus(steps * Square.FEET);
    }
}
