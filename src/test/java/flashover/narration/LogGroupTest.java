package flashover.narration;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.TurnCommand;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LogGroupTest {
    private final Table table = Table.on(
                    "'off': ['fumes']", Collections.nCopies(3, ",".repeat(12)).toArray(String[]::new))
            .add("Cora", "A1", 20, "'hp': 30")
            .add("Ogre", "K1", 5, "'side': 'enemy', 'hp': 59, 'resist': ['fire']")
            .add("Rat", "K2", 4, "'side': 'enemy', 'hp': 1")
            .play("start");

    private LogGroup latestOf(LogKind kind) {
        return LogGroup.latest(table.encounter().log(), 99).stream()
                .filter(it -> it.first().what() == kind)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aFireballIsOneEntryWithItsDiceOnceAndALineACreature() {
        table.play(
                "cast",
                "'who': 'Cora', 'from': 'fireball', 'at': 'K2', 'dc': 15, 'dice': {'spell-save:Ogre': [17], 'spell-save:Rat': [3], 'spell-damage': [28]}");
        LogGroup fireball = latestOf(LogKind.CAST);
        assertThat(fireball.heading().text()).startsWith("Cora casts Fireball");
        assertThat(fireball.heading().detail()).isEqualTo("DC 15 Dex · 8d6: 28");
        assertThat(fireball.creatureLines())
                .containsExactly("Ogre: saves (17), 7 fire (resistant)", "Rat: fails (3), 28 fire, dies");
        assertThat(fireball.rolls()).hasSize(3);
    }

    @Test
    void whatBefallsOneCreatureStaysInFullSentences() {
        table.play("damage", "'who': 'Rat', 'amount': 5");
        assertThat(LogGroup.latest(table.encounter().log(), 2).subList(0, 2))
                .extracting(it -> it.heading().text())
                .containsExactly("Rat dies", "Rat takes 5 damage");
    }

    @Property(tries = 25, seed = "5")
    void everyEntryIsInExactlyOneGroupOfItsOwnStep(@ForAll long seed) {
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        gm.play(new TurnCommand.Start());
        for (int i = 0; i < 60; i++) {
            gm.play(gm.command());
        }
        List<LogEntry> told = new ArrayList<>();
        for (LogGroup group : LogGroup.latest(game.encounter().log(), Integer.MAX_VALUE)) {
            assertThat(group.entries())
                    .allMatch(it -> it.step() == group.first().step());
            assertThat(group.heading().text()).isNotBlank();
            assertThat(group.creatureLines()).noneMatch(it -> it.endsWith(": "));
            told.addAll(0, group.entries());
        }
        assertThat(told).containsExactlyElementsOf(game.encounter().log());
    }
}
