package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
import flashover.storage.Scenes;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The app drops a rehearsal's faults, so only this would show that it had stopped warming anything. */
class RehearsalTest {
    static List<String> scenes() {
        return Scenes.READY_MADE;
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void itPlaysOnIntoTheSecondRound(String id) {
        Rules rules = RulesFiles.builtIn();
        assertThat(Rehearsal.of(rules, Scenes.readyMade(id, rules, 1), () -> true)
                        .round())
                .isGreaterThan(1);
    }

    @Test
    void itPlaysNothingOnceItIsNotWanted() {
        Rules rules = RulesFiles.builtIn();
        Encounter scene = Scenes.readyMade(Scenes.TAVERN, rules, 1);
        assertThat(Rehearsal.of(rules, scene, () -> false).steps()).isEqualTo(scene.steps());
    }
}
