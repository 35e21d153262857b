package flashover.flow;

import flashover.grid.Height;
import org.jspecify.annotations.Nullable;

/** What a flow needs to know of its hazard. */
public interface FlowTraits {
    Flow.Kind flow();

    Height height();

    int speed();

    int risePerTurn();

    boolean floodsSides();

    boolean keepsWidth();

    boolean rigid();

    @Nullable
    Integer length();
}
