package flashover.ui.kit;

import static java.util.Objects.requireNonNull;

import flashover.dice.Dice;
import flashover.encounter.Answer;
import flashover.encounter.RollRequest;
import flashover.narration.RollPrompt;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Where the table types one roll: a number or a sum and Enter, or P to pass, F to fail, S to skip and R to have it rolled. */
public final class RollField extends TextField {
    private final Consumer<Answer> answered;
    private final Consumer<String> objected;
    private @Nullable RollRequest request;
    private @Nullable Answer doubted;

    public RollField(Consumer<Answer> answered, Consumer<String> objected) {
        this.answered = answered;
        this.objected = objected;
        Ui.whole(Ui.styled(this, "roll-field"));
        setOnAction(event -> enter());
        addEventFilter(KeyEvent.KEY_TYPED, this::keyTyped);
    }

    public void askFor(RollRequest wanted, String prompt) {
        request = wanted;
        doubted = null;
        clear();
        setPromptText(prompt);
        setAccessibleText(RollPrompt.label(wanted) + ", " + RollPrompt.hint(wanted));
    }

    public void give(Answer answer) {
        String problemWith = answer.problemWith(requireNonNull(request));
        if (problemWith == null) {
            answered.accept(answer);
        } else {
            selectAll();
            objected.accept(problemWith.replaceFirst("^this", "This") + ".");
        }
    }

    /** The number in the field, if the dice could give it. */
    public @Nullable Answer typed() {
        Answer answer = number();
        return answer == null || answer.problemWith(requireNonNull(request)) != null ? null : answer;
    }

    private @Nullable Answer number() {
        Dice sum;
        try {
            sum = Dice.parse(getText());
        } catch (IllegalArgumentException unreadable) {
            return null;
        }
        if (!sum.fixed()) {
            return null;
        }
        int number = sum.constant();
        return requireNonNull(request).wantsFaces() ? Answer.faces(number) : Answer.total(number);
    }

    private void enter() {
        Answer answer = number();
        if (answer == null) {
            selectAll();
            objected.accept(
                    getText().isBlank()
                            ? "Type the roll first, or press R to have it rolled."
                            : "Type what the dice showed, such as 14 or 11+3, or press R to have them rolled.");
        } else if (answer.kind() == Answer.Kind.TOTAL
                && answer.value() <= requireNonNull(request).added()
                && !answer.equals(doubted)) {
            // A player who calls out the face instead of the total would otherwise fail unnoticed.
            doubted = answer;
            selectAll();
            objected.accept("%d is below the lowest total, %d. Add the bonus, or press Enter again to keep it."
                    .formatted(answer.value(), request.added() + 1));
        } else {
            give(answer);
        }
    }

    private void keyTyped(KeyEvent event) {
        String key = event.getCharacter().toLowerCase(Locale.ROOT);
        // Whatever belongs in dice is let in, since dropping the d of 2d6 would leave 26.
        if (Dice.withPlainMinus(key).matches("[-+*x×()d%khl\\d]") || event.isShortcutDown()) {
            return;
        }
        event.consume();
        switch (key) {
            case "p" -> give(Answer.PASS);
            case "f" -> give(Answer.FAIL);
            case "s" -> give(Answer.SKIP);
            case "r" -> give(Answer.ROLL);
            default -> {}
        }
    }
}
