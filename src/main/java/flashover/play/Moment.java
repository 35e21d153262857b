package flashover.play;

import flashover.encounter.Encounter;
import flashover.rules.Rules;

/** A state that a scene was in, with the rules that it was then played by. */
public record Moment(Rules rules, Encounter encounter) {
    public int step() {
        return encounter.steps();
    }
}
