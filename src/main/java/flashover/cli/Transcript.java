package flashover.cli;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Log;
import flashover.narration.Explanations;
import flashover.narration.LogLine;
import flashover.narration.Words;
import flashover.play.Game;
import flashover.play.Outcome;
import java.io.PrintWriter;
import java.util.List;

/** Prints a game for people to read: the log as it grows, then the map and the creatures. */
final class Transcript {
    private final PrintWriter out;
    private int printed;
    private int steps;

    Transcript(PrintWriter out) {
        this.out = out;
    }

    void step(Game game, Outcome outcome) {
        Encounter encounter = game.encounter();
        if (outcome instanceof Outcome.Refused refused) {
            out.println("  Refused: " + refused.reason());
        } else if (encounter.steps() < steps) {
            out.println("  The last step is undone");
        }
        Log log = encounter.log();
        int from = Math.min(printed, log.size());
        LogLine.transcript(
                        log.subList(from, log.size()),
                        from == 0 ? 0 : log.get(from - 1).round())
                .forEach(out::println);
        printed = encounter.log().size();
        steps = encounter.steps();
    }

    void finish(Game game) {
        Encounter encounter = game.encounter();
        out.println();
        if (!encounter.townOnTable()) {
            TextMap.draw(encounter).forEach(out::println);
        }
        Explanations explanations = new Explanations(game.rules(), encounter);
        for (Creature creature : encounter.creatures()) {
            String hp = creature.tracksHitPoints()
                    ? creature.health().hp() + "/" + creature.maxHitPoints(game.rules()) + " hp"
                    : "";
            out.println(Words.joinWithDots(
                    List.of(creature.name(), creature.at().toString(), hp, explanations.statuses(creature))));
        }
    }
}
