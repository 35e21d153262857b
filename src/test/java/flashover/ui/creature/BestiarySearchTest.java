package flashover.ui.creature;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.Monster;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class BestiarySearchTest {
    private final BestiarySearch search =
            new BestiarySearch(Table.RULES.bestiary().monsters());

    private List<String> find(String typed) {
        return search.find(typed, null, 0, 30).stream().map(Monster::name).toList();
    }

    @Test
    void aWordIsFoundAnywhereInANameButOnlyAtTheStartOfAWordOfTheText() {
        assertThat(find("mage")).startsWith("Mage", "Archmage").noneMatch(name -> name.contains("Dragon"));
        assertThat(find("fire brea")).contains("Hell Hound");
        assertThat(find("wolves")).contains("Wolf", "Werewolf");
    }
}
