package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollKey;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.storage.Json;
import flashover.storage.Table;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work is counted in the bytes that it allocates or writes, which don't depend on how busy the machine is. */
class GrowthTest {
    private static long allocatedBy(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static long idleRound(int creatures) {
        Encounter crowd = Table.idleCrowd(creatures);
        Runnable round = () -> assertThat(Engine.step(Table.RULES, crowd, new TurnCommand.NextRound(), Map.of()))
                .isInstanceOf(Outcome.Done.class);
        round.run();
        return allocatedBy(round);
    }

    @Test
    void aRoundInWhichNothingHappensGrowsWithItsTurns() {
        assertThat(idleRound(100) * 12).isGreaterThan(idleRound(1000));
    }

    @Test
    void skippedTimeIsNotPlayedAgainWhenTheTableAnswers() {
        Table table = Table.on("", Collections.nCopies(60, ".".repeat(60)).toArray(String[]::new))
                .add("Ayla", "B2", 25, "'hp': 500")
                .play("ignite", "'at': 'B2'")
                .play("start");
        Encounter typed = table.encounter().with(table.encounter().settings().withDice(Settings.DiceMode.PLAYERS));
        Game game = new Game(Table.RULES, typed);
        long asking = allocatedBy(() -> game.play(new TurnCommand.Skip(600), Map.of()));
        Map<RollKey, Answer> answers = new HashMap<>();
        long answering = 0;
        while (game.question() != null) {
            game.question().asks().forEach(ask -> answers.put(ask.key(), Answer.ROLL));
            answering += allocatedBy(() -> game.answer(answers));
        }
        assertThat(answering).isPositive().isLessThan(asking / 4);
        assertThat(((Outcome.Done) Engine.step(Table.RULES, typed, new TurnCommand.Skip(600), answers)).encounter())
                .isEqualTo(game.encounter());
    }

    @ParameterizedTest
    @ValueSource(strings = {"'engulfIn': 5000", "'engulfIn': 3, 'collapseIn': 777"})
    void oneLongSkipEndsWhereManyShortOnesDo(String clocks) {
        List<Encounter> ends = Stream.of(70, 1)
                .map(minutes -> {
                    Table table = Table.room("")
                            .add("Ayla", "G7", 5, "'immune': ['fire', 'poison'], 'needsNoAir': true")
                            .play("ignite", "'at': 'B2'")
                            .play("set-clocks", clocks)
                            .play("start")
                            .play(
                                    "hazard",
                                    "'kind': 'poison-mist', 'origin': 'A1', 'effect': {'save': null}, 'dice': {'hazard-duration': [2]}")
                            .play("condition", "'who': 'Ayla', 'add': 'charmed', 'rounds': 333")
                            .play("condition", "'who': 'Ayla', 'add': 'deafened', 'rounds': 701");
                    while (table.encounter().round() < 700) {
                        table.play(
                                "skip",
                                "'minutes': "
                                        + Math.min(
                                                minutes,
                                                (710 - table.encounter().round()) / 10));
                    }
                    return table.encounter();
                })
                .toList();
        assertThat(ends.get(0).round()).isGreaterThan(699);
        assertThat(ends.get(0))
                .usingRecursiveComparison()
                .comparingOnlyFields("turn.round", "building.structures")
                .isEqualTo(ends.get(1));
        assertThat(ends.get(0).hazards().get(0).course().turnsLeft())
                .isEqualTo(ends.get(1).hazards().get(0).course().turnsLeft());
        assertThat(ends.get(0).smoke().filled()).isEqualTo(ends.get(1).smoke().filled());
        assertThat(ends.get(0).log())
                .filteredOn(it -> it.what() == LogKind.LOST)
                .map(LogEntry::round)
                .startsWith(334);
    }

    @Test
    void aRoundOfManyFiresIsLoggedInAboutTheSquaresThatCaught() {
        Table table = Table.on("", Collections.nCopies(90, ".".repeat(90)).toArray(String[]::new));
        for (int i = 0; i < 225; i++) {
            table.play("ignite", "'at': '" + new Square(i % 15 * 6, i / 15 * 6) + "'");
        }
        Encounter after = table.play("start").rounds(1).encounter();
        assertThat(Json.line(after.log().ofStep(after.steps())).length())
                .isLessThan(10 * after.fire().fresh().size() + 1000);
    }
}
