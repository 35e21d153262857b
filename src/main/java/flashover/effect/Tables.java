package flashover.effect;

import flashover.encounter.Call;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.rules.RollTable;

/** Rolling on a table, into the log. */
public final class Tables {
    private Tables() {}

    public static void roll(Step step, RollTable table) {
        Roll roll = step.roll(Call.of(Purpose.TABLE, table.dice()).concerning(table.name()));
        if (!roll.skipped()) {
            step.log(Entry.of(Happening.LOOKED_UP)
                    .told(table.name())
                    .about(table.result(roll.total()).text())
                    .rolling(roll));
        }
    }
}
