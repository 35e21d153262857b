package flashover.flow;

import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.rules.HazardTraits;
import flashover.rules.Obscurement;

/** An infinite flow. It goes every way that it can at one height, stops at the outdoors, and can't be seen through. */
public record Mist(Wavefront wave) implements Flow.Spreading {
    @Override
    public Flow advance(Board board, HazardTraits traits, int feet) {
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
    public Obscurement obscures() {
        return Obscurement.HEAVY;
    }
}
