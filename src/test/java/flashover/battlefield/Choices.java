package flashover.battlefield;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Answer;
import flashover.encounter.GmChoice;
import flashover.grid.Square;
import flashover.play.Outcome;
import flashover.storage.Table;

/** Changing what the latest step chose by default, as the GM does on an event's card. */
public final class Choices {
    private Choices() {}

    public static GmChoice offered(Table table, String label) {
        return table.encounter().log().ofStep(table.encounter().steps()).stream()
                .flatMap(entry -> entry.choices().stream())
                .filter(choice -> choice.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    public static Table choose(Table table, String label, String option) {
        GmChoice choice = offered(table, label);
        assertThat(choice.options()).contains(option);
        return answer(table, choice, choice.options().indexOf(option));
    }

    static Table moveTo(Table table, String square) {
        return answer(table, offered(table, "Where"), GmChoice.number(Square.parse(square)));
    }

    private static Table answer(Table table, GmChoice choice, int value) {
        assertThat(table.game().revise(choice.key(), was -> Answer.faces(value)))
                .isInstanceOf(Outcome.Done.class);
        return table;
    }
}
