package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import org.jspecify.annotations.Nullable;

/** Effects that roll on a table. */
public sealed interface TableEffect extends Effect {
    /** Logs a roll on the table whose id is {@code name}. An {@code optional} table need not exist. */
    @Named("table")
    record LookUp(String name, boolean optional) implements TableEffect {
        public LookUp {
            name = Names.id(Bounds.line("a name", name, Sheet.LONGEST_NAME));
        }
    }

    /** Each of the chosen rolls on the fumbles. */
    record Fumble() implements TableEffect {}

    /** Rolls so many more {@code times} on the events. */
    record Again(@Nullable Integer times) implements TableEffect {
        public Again {
            Bounds.check("times", times, 1, 20);
        }
    }
}
