package flashover.forecast;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import flashover.encounter.Turn;
import flashover.play.Command;
import flashover.play.Engine;
import flashover.play.HazardCommand;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import java.util.Map;
import java.util.function.Consumer;

/** One way that things could go, played on the real engine. Its dice depend on its number alone, so they tell nothing of the game's. */
final class Simulation {
    private static final long FIRST_SEED = 0x666F726563617374L;

    private final ForecastStart premise;
    private Encounter now;
    private Consumer<LogEntry> reader = entry -> {};

    Simulation(ForecastStart premise, int number) {
        this.premise = premise;
        now = premise.encounter().withNewSeed(FIRST_SEED + number);
    }

    Encounter now() {
        return now;
    }

    /** Hands over each log entry as it is made. None is kept. */
    void readBy(Consumer<LogEntry> other) {
        reader = other;
    }

    /** Starts an encounter that is not in play, and returns whether it had to. In prep, that sets off every armed hazard. */
    boolean begin() {
        if (now.turn().phase() == Turn.Phase.PREP) {
            for (Hazard hazard : now.hazards()) {
                if (hazard.stage() == Hazard.Stage.ARMED) {
                    play(new HazardCommand.SetOff(hazard.name()));
                }
            }
        }
        return !now.turn().playing() && play(new TurnCommand.Start());
    }

    void next() {
        if (!play(new TurnCommand.Next())) {
            throw new IllegalStateException("the engine refused a future its next turn");
        }
    }

    /** Returns false if the command was refused. */
    boolean play(Command command) {
        premise.stopIfCancelled();
        if (Engine.step(premise.rules(), now, command, Map.of()) instanceof Outcome.Done done) {
            done.encounter().log().forEach(reader);
            now = done.encounter().with(Log.EMPTY);
            return true;
        }
        return false;
    }

    void dismiss(Creature creature) {
        now = now.without(creature);
    }
}
