package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.rules.ConditionRule;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.storage.Table;
import flashover.ui.map.MapPoint;
import flashover.ui.map.TokenPainter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TokenTest {
    private final Table table = Table.room("");

    private List<Token> tokens() {
        return Token.of(Table.RULES, table.encounter(), it -> true);
    }

    @Test
    void eightHeroesHaveEightColours() {
        for (String name : List.of("Ayla", "Bram", "Cora", "Dain", "Eve", "Finn", "Gus", "Hal")) {
            table.add(name, "A1", 1, "");
        }
        assertThat(tokens()).extracting(it -> it.face().colour()).hasSize(8).doesNotHaveDuplicates();
    }

    @Test
    void bothScreensShowTheSameFacesWhoeverIsHidden() {
        table.add("Cook", "A2", 5, "'side': 'bystander'")
                .add("Cora", "A1", 9, "'characterClass': 'Wizard 5'")
                .play("add", "'from': 'goblin', 'at': 'D4', 'count': 2, 'initiative': 3")
                .play("condition", "'who': 'Goblin 1', 'add': 'hidden'")
                .play("start");
        List<TokenFace> gms =
                tokens().stream().filter(it -> !it.hidden()).map(Token::face).toList();
        assertThat(gms).extracting(TokenFace::label).containsExactlyInAnyOrder("Co", "Ck", "Go2");
        assertThat(PlayersViewFilter.of(Table.RULES, table.encounter()).tokens())
                .extracting(Token::face)
                .containsExactlyInAnyOrderElementsOf(gms);
    }

    @Test
    void anEmblemGoesByClassThenNameThenType() {
        Sheet wolf = Sheet.token("Dire Wolf 2", Side.ENEMY, Size.LARGE, 9).withType("beast");
        assertThat(List.of(wolf.withCharacterClass("Druid"), wolf, wolf.withName("Elk"), Sheet.of("Ayla")))
                .extracting(Emblem::of)
                .doesNotHaveDuplicates();
        assertThat(Emblem.of(wolf.withName("Giant Elk"))).isEqualTo(Emblem.of(wolf.withName("Elk")));
    }

    @Test
    void everyBuiltInConditionHasAnIcon() {
        assertThat(Table.RULES.conditions())
                .extracting(ConditionRule::id)
                .filteredOn(id -> Emblem.ofCondition(id).equals(Emblem.ofCondition("a-house-rule")))
                .containsExactly("reminder");
    }

    @Test
    void theWorstConditionComesFirst() {
        table.add("Bram", "A1", 9, "'hp': 40");
        for (String condition : List.of("raging", "holding-breath", "poisoned", "paralyzed")) {
            table.play("condition", "'who': 'Bram', 'add': '" + condition + "'");
        }
        assertThat(tokens().get(0).badges())
                .extracting(Badge::name)
                .containsExactly("Paralyzed", "Poisoned", "Holding breath", "Raging");
    }

    @Test
    void eachOfThoseWhoShareASquareIsFoundAtItsOwnMiddle() {
        table.add("Giant", "B2", 1, "'size': 'huge'");
        for (int i = 1; i <= 9; i++) {
            table.add("Rat " + i, "A7", 1, "").play("place", "'who': 'Rat " + i + "', 'at': 'C3'");
            for (Token token : Lists.minus(tokens(), it -> it.squares().size() > 1)) {
                assertThat(TokenPainter.at(
                                        table.encounter(),
                                        new MapPoint(
                                                token.disc().x(), token.disc().y()))
                                .id())
                        .isEqualTo(token.id());
            }
            assertThat(TokenPainter.at(table.encounter(), new MapPoint(1.5, 2.5))
                            .name())
                    .isEqualTo("Giant");
        }
    }
}
