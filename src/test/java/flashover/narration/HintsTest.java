package flashover.narration;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HintsTest {
    private static final String HINT = "F4 · Taproom · Web: " + "sticky strands ".repeat(20)
            + "· fire: DC 13 Dex, 2d4 · dim light · click to douse";

    private static String within(int letters) {
        return Hints.shortened(HINT, text -> text.length() <= letters);
    }

    @Test
    void theGmsNoteIsNeverCut() {
        String note = "“" + "The key is under the mat. ".repeat(10) + "”";
        assertThat(Hints.shortened(note + Words.DOT + HINT, text -> text.length() <= 150))
                .startsWith(note);
    }

    @Test
    void aLongRuleIsCutBeforeAnyPartIsDropped() {
        assertThat(within(1000)).isEqualTo(HINT);
        assertThat(within(150)).hasSizeLessThanOrEqualTo(150).contains("Taproom", "Web: sticky", "…", "dim light");
    }

    @Test
    void rulesOutlastDescriptionAndTheEndsAlwaysStay() {
        assertThat(within(105)).contains("Web: sticky", "fire: DC 13").doesNotContain("dim light");
        assertThat(within(5)).isEqualTo("F4 · click to douse");
    }
}
