package flashover.play;

import static java.util.Objects.requireNonNull;

import flashover.building.Rescue;
import flashover.effect.Perception;
import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.FogOfWar;
import flashover.encounter.Interruption;
import flashover.encounter.RollKey;
import flashover.encounter.Step;
import flashover.rules.Rules;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one function that changes an encounter. It is pure: the same arguments always give the same outcome. */
public final class Engine {
    private Engine() {}

    public static Outcome step(Rules rules, Encounter encounter, Command command, Map<RollKey, Answer> answers) {
        return step(rules, encounter, command, answers, null);
    }

    /** The same outcome, sooner, given the checkpoint of a question that this command has just asked. */
    static Outcome step(
            Rules rules,
            Encounter encounter,
            Command command,
            Map<RollKey, Answer> answers,
            Step.@Nullable Checkpoint checkpoint) {
        Step step = new Step(
                rules.in(encounter.settings().playsBy()),
                encounter.with(FogOfWar.of(encounter).atRest()),
                answers,
                new RuleSetWiring(),
                checkpoint);
        try {
            CityCommand.mustSuit(encounter, command);
            command.apply(step);
            Rounds.settle(step);
            Rescue.announce(step, encounter);
            if (GettingOut.leave(step)) {
                Rounds.settle(step);
            }
            Perception.explore(step, step.encounter().party());
            return new Outcome.Done(step.result(), step.rolls());
        } catch (Interruption.Pause pause) {
            return new Outcome.Asked(pause.question());
        } catch (Interruption.Refusal refusal) {
            return new Outcome.Refused(requireNonNull(refusal.getMessage()));
        } catch (Interruption.ImpossibleAnswer impossible) {
            return new Outcome.Misanswered(requireNonNull(impossible.getMessage()));
        }
    }
}
