package flashover.encounter;

import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.Sheet;
import org.jspecify.annotations.Nullable;

/** Where one thing sets off another in a different rule set. The engine supplies the one implementation. */
public interface RuleSetHooks {
    void fellProne(Step step, int creature);

    void died(Step step, Creature creature);

    /** A creature has been moved by something other than itself. */
    void shifted(Step step, int creature);

    /** Wind through the whole scene. With no direction it fans nothing. */
    void gust(Step step, @Nullable Direction way);

    /** Wind through the rooms of an area. */
    void wind(Step step, Area area);

    void quench(Step step, Area area);

    void ignite(Step step, Area area);

    /** Adds a creature on the nearest free square, numbered and with its initiative. */
    Creature arrive(Step step, Sheet sheet, Square near);
}
