package flashover.ui;

import static java.util.stream.Collectors.toMap;

import flashover.encounter.Answer;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Log;
import flashover.encounter.Question;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.narration.Explanations;
import flashover.narration.LogGroup;
import flashover.narration.RollPrompt;
import flashover.narration.TurnSummary;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.HealthCommand;
import flashover.play.MovementCost;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.Json;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Plays a few turns of a copy of a scene and puts them into words, so that the GM's first commands run code that has run before. */
final class Rehearsal {
    private static final int TURNS = 12;

    private final Rules rules;
    private final Game game;

    private Rehearsal(Rules rules, Encounter scene) {
        this.rules = rules;
        game = new Game(rules, scene.with(Log.EMPTY).with(scene.settings().withDice(Settings.FOR_THE_TABLE.dice())));
    }

    /** Returns the copy as it ends. A command that the scene refuses is passed over. It stops as soon as it is not {@code wanted}. */
    static Encounter of(Rules rules, Encounter scene, BooleanSupplier wanted) {
        Rehearsal rehearsal = new Rehearsal(rules, scene);
        if (wanted.getAsBoolean()) {
            rehearsal.play(new TurnCommand.Start());
        }
        for (int turn = 0; turn < TURNS && wanted.getAsBoolean(); turn++) {
            rehearsal.takeTurn();
        }
        if (wanted.getAsBoolean()) {
            // The first autosave would otherwise compete with the first command's drawing.
            var unused = Json.line(rehearsal.game.encounter());
        }
        return rehearsal.game.encounter();
    }

    private void takeTurn() {
        Encounter now = game.encounter();
        Creature actor = now.turn().actors().isEmpty()
                ? null
                : now.find(now.turn().actors().get(0));
        if (actor != null) {
            List<Square> path = new MovementCost(rules, now, actor)
                    .routesFrom(actor.at(), true)
                    .to(actor.at().plus(0, -2));
            if (path != null && !path.isEmpty()) {
                play(new ActionCommand.Move(actor.name(), path));
            }
            play(new HealthCommand.Damage(actor.name(), 1, null, false));
        }
        now.fire().burning().squares().stream()
                .findFirst()
                .ifPresent(square -> play(new ActionCommand.Douse(square, null)));
        play(new TurnCommand.Next());
    }

    private void play(Command command) {
        game.play(command, Map.of());
        for (Question asked = game.question(); asked != null; asked = game.question()) {
            var unused = RollPrompt.of(rules, asked);
            game.answer(asked.asks().stream().collect(toMap(Question.Ask::key, ask -> Answer.ROLL)));
        }
        var unused = words(game.encounter());
    }

    private List<?> words(Encounter now) {
        Explanations explanations = new Explanations(rules, now);
        return List.of(
                new TurnSummary(rules, now).summary(null),
                now.creatures().stream()
                        .distinct()
                        .map(explanations::briefStatuses)
                        .toList(),
                LogGroup.latest(now.log(), 4).stream()
                        .distinct()
                        .map(group -> List.of(group.heading(), group.creatureLines(), group.rolls()))
                        .toList());
    }
}
