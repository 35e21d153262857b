package flashover.narration;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.grid.Area;
import flashover.rules.Side;
import flashover.rules.StatBlock;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;

class RecapTest {
    private static Table hall() {
        return Table.on("'off': ['spread', 'fumes']", "......");
    }

    @Test
    void theXpOfDefeatedFoesIsSharedByTheParty() {
        Encounter fought = hall().add("Ayla", "A1", 20, "'hp': 9")
                .add("Bram", "B1", 19, "'hp': 9")
                .add("Orc", "C1", 10, "'side': 'enemy', 'hp': 5")
                .add("Ogre", "D1", 9, "'side': 'enemy', 'hp': 5")
                .add("Rat", "E1", 8, "'side': 'enemy', 'hp': 5")
                .play("start")
                .play("damage", "'who': 'Orc', 'amount': 40")
                .play("damage", "'who': 'Rat', 'amount': 40")
                .play("remove", "'who': 'Rat'")
                .play("damage", "'who': 'Bram', 'amount': 9")
                .encounter();
        StatBlock block = new StatBlock(0.125, 25, Map.of(), null, List.of());
        Recap recap = new Recap(fought.withCreatures(Lists.changed(
                fought.creatures(),
                it -> it.side() == Side.ENEMY,
                it -> it.withSheet(it.sheet().withStatBlock(block)))));
        assertThat(recap.markdown())
                .contains(
                        "At 0 hit points: Bram",
                        "Foes defeated: Orc\n",
                        "**25 XP**",
                        "12 XP each",
                        "no longer on the map: Rat");
    }

    @Test
    void aFireAloneTellsOnlyWhatBurned() {
        Recap recap = new Recap(hall().encounter().withFire(FireState.NONE.withScorched(Area.parse("A1:B1"))));
        assertThat(recap.sections())
                .containsExactly(new Recap.Section(
                        "What burned", "2 squares", List.of("The fire is out.", "Room at A1: 2 of 6 squares")));
    }

    @Test
    void aNameStaysTextInMarkdown() {
        String name = "1. <b>*a*</b> [b](c) `d` &amp; \\ _e_ #";
        String markdown = new Recap(hall().encounter().withName(name)).markdown();
        assertThat(TextContentRenderer.builder()
                        .build()
                        .render(Parser.builder().build().parse(markdown)))
                .startsWith(name);
    }
}
