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
        return new Explosion(wave.advance(board, Area.NONE, feet));
    }

    @Override
    public Flow with(Wavefront other) {
        return new Explosion(other);
    }

    @Override
    public Height heightAt(HazardTraits traits, Square square) {
        return traits.height().plus(steps() * Square.FEET);
    }
}
