package flashover.play;

import flashover.encounter.Encounter;
import flashover.encounter.Question;
import flashover.encounter.Roll;
import java.util.List;

/** What came of a command. */
public sealed interface Outcome {
    record Done(Encounter encounter, List<Roll> rolls) implements Outcome {}

    /** Run the same command again, with these rolls answered too. */
    record Asked(Question question) implements Outcome {}

    record Refused(String reason) implements Outcome {}

    /** An answer that its dice can't give. */
    record Misanswered(String reason) implements Outcome {}
}
