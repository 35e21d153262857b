package flashover.encounter;

import flashover.dice.Dice;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.Sheet;
import java.util.List;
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

    /** The dice of the fire's damage in these squares. */
    Dice fireDice(Step step, Area area);

    void breakWindows(Step step, Area area);

    /** Gives each room its origins of fire, by the rule for a building that is set alight. */
    void setAlight(Step step, List<Room> rooms);

    /** Breaks through a door or a window, and logs {@code how}. */
    void breach(Step step, Edge edge, LogKind how);

    /** Makes squares solid, and moves whoever is in them aside. Returns those filled: none, if that would leave someone no room. */
    Area fillIn(Step step, Area squares);

    /** Adds a creature on the nearest free square, numbered and with its initiative. */
    Creature arrive(Step step, Sheet sheet, Square near);
}
