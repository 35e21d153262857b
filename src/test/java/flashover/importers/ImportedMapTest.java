package flashover.importers;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.Sheet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportedMapTest {
    @ParameterizedTest
    @ValueSource(strings = {"🔥", "👨‍👩‍👧", "🇧🇷", "👍🏽", "e\u0301"})
    void aLongTitleIsCutBetweenGraphemes(String one) {
        for (String start : new String[] {"", "a", "ab", "abc"}) {
            String title = ImportedMap.line(start + one.repeat(Sheet.LONGEST_NAME));
            assertThat(title).hasSizeLessThanOrEqualTo(Sheet.LONGEST_NAME);
            assertThat(title.replace(one, "")).isEqualTo(start + "…");
        }
    }
}
