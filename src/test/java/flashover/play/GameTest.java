package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.Question;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final RollKey SAVE = new RollKey(RollPurpose.FIRE_SAVE, "Ayla", "", 0);
    private static final RollKey DAMAGE = new RollKey(RollPurpose.FIRE_DAMAGE, "", "Ayla", 0);
    private static final Command WALK = new ActionCommand.Move("Ayla", List.of(Square.parse("B1"), Square.parse("C1")));

    private final Table table = Table.room("'off': ['smoke'], 'partyLevel': 20")
            .add("Ayla", "A1", 25, "'hp': 99, 'saves': {'dex': 4}")
            .play("ignite", "'at': 'B1'")
            .play("ignite", "'at': 'F6'")
            .play("start");
    private final Game game = table.game();

    private void mode(Settings.DiceMode mode) {
        game.play(new TurnCommand.Configure(game.encounter().settings().withDice(mode), null), Map.of());
    }

    @Test
    void aPlayersRollPausesTheStepWithTheTokenStandingInTheFire() {
        mode(Settings.DiceMode.PLAYERS);
        Encounter before = game.encounter();
        game.play(WALK, Map.of());
        assertThat(game.question().asks()).map(Question.Ask::key).containsExactly(SAVE);
        assertThat(game.question().draft().find("Ayla").at()).hasToString("B1");
        assertThat(game.encounter()).isSameAs(before);
        game.answer(Map.of(SAVE, Answer.total(13)));
        assertThat(game.question()).isNull();
        assertThat(table.said()).contains("Ayla is singed", "Dex 13 against DC 13", "moves 10 ft to C1");
    }

    @Test
    void undoTakesBackAnOpenQuestionAndNothingElse() {
        mode(Settings.DiceMode.PLAYERS);
        Encounter before = game.encounter();
        game.play(WALK, Map.of());
        game.undo();
        assertThat(game.question()).isNull();
        assertThat(game.encounter()).isSameAs(before);
    }

    @Test
    void whenEveryDieIsTypedTheFiresAreOneQuestionWithARowEach() {
        mode(Settings.DiceMode.TYPED);
        game.play(new TurnCommand.Next(), Map.of());
        List<RollKey> keys =
                game.question().asks().stream().map(Question.Ask::key).toList();
        assertThat(game.answer(Map.of(keys.get(0), Answer.faces(9), keys.get(1), Answer.SKIP)))
                .isInstanceOf(Outcome.Misanswered.class);
        game.answer(Map.of(keys.get(0), Answer.faces(5), keys.get(1), Answer.SKIP));
        assertThat(table.fire()).isEqualTo("B1:B2 F6");
    }

    @Test
    void aSkippedSaveDoesNoHarm() {
        game.play(WALK, Map.of(SAVE, Answer.SKIP));
        assertThat(table.hp("Ayla")).isEqualTo(99);
    }

    @Test
    void changingOneRollLeavesTheOthersAndCanBeUndone() {
        game.play(WALK, Map.of(SAVE, Answer.FAIL));
        int full = 99 - table.hp("Ayla");
        game.revise(SAVE, was -> Answer.PASS);
        assertThat(99 - table.hp("Ayla")).isEqualTo(full / 2);
        game.undo();
        assertThat(99 - table.hp("Ayla")).isEqualTo(full);
    }

    @Test
    void undoingAndPlayingAgainGivesTheSameDiceButARerollDoesNot() {
        game.play(WALK, Map.of(SAVE, Answer.FAIL));
        Encounter first = game.encounter();
        game.undo();
        game.play(WALK, Map.of(SAVE, Answer.FAIL));
        assertThat(game.encounter()).isEqualTo(first);
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < 5; i++) {
            game.revise(DAMAGE, Answer::rerolled);
            seen.add(table.said());
        }
        assertThat(seen).hasSize(5);
    }

    @Test
    void onePersonsSaveNeverMovesAnothersDamage() {
        Table smoky = Table.room("'partyLevel': 20, 'off': ['spread']")
                .add("A", "A1", 9, "'hp': 99")
                .add("B", "B1", 8, "'hp': 99")
                .play("ignite", "'at': 'G7'")
                .play("start");
        smoky.play("next-round", "'dice': {'fumes-save:A': [20], 'fumes-save:B': [1]}");
        int spared = smoky.hp("B");
        smoky.play("undo").play("next-round", "'dice': {'fumes-save:A': [1], 'fumes-save:B': [1]}");
        assertThat(smoky.hp("B")).isEqualTo(spared).isLessThan(99);
    }

    @Test
    void undoStepsBackThroughAStepsQuestions() {
        mode(Settings.DiceMode.TYPED);
        game.play(WALK, Map.of());
        game.answer(Map.of(SAVE, Answer.FAIL));
        assertThat(game.question().asks()).map(Question.Ask::key).containsExactly(DAMAGE);
        game.undo();
        assertThat(game.question().asks()).map(Question.Ask::key).containsExactly(SAVE);
    }

    @Test
    void theLogShowsWhichDiceWereKept() {
        assertThat(Table.room("'seed': 1")
                        .play("roll", "'expression': '2d20kh1 + 3'")
                        .said())
                .containsPattern("2d20kh1\\+3: (\\d+) \\(of (\\1, \\d+|\\d+, \\1)\\) \\+ 3");
    }
}
