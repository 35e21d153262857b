package flashover.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.storage.BadFile;
import java.text.Bidi;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @ParameterizedTest
    @ValueSource(strings = {"🔥", "👨‍👩‍👧", "🇧🇷", "👍🏽", "e\u0301", "1\uFE0F\u20E3", "\u1112\u1161\u11AB"})
    void textIsNeverCutInsideAGrapheme(String one) {
        String text = one.repeat(6);
        for (int length = 2; length < text.length(); length++) {
            assertThat(Graphemes.cut(text, length)).isEqualTo(one.repeat(length / one.length()));
            assertThat(Graphemes.abbreviate(text, length)).isEqualTo(one.repeat((length - 1) / one.length()) + "…");
            assertThat(Graphemes.abbreviateMiddle(text, length).replace(one, ""))
                    .isEqualTo("…");
        }
        assertThat(Graphemes.abbreviate(text, text.length())).isEqualTo(text);
        assertThat(Graphemes.last(text)).isEqualTo(one);
        assertThat(Graphemes.first(text, 2)).isEqualTo(one + one);
        assertThat(Names.unknown("spell", "x" + one.repeat(70), List.of()).replace(one, ""))
                .isEqualTo("unknown spell \"x…\"");
        assertThat(new BadFile("x" + one.repeat(900) + "y").getMessage().replace(one, ""))
                .isEqualTo("x…y");
    }

    @ParameterizedTest
    @ValueSource(strings = {"שרה", "ليلى 2", "Orc \u202Eon", "\u2069שרה"})
    void aRightToLeftNameLeavesTheRestOfItsLineInOrder(String name) {
        String rest = ": 12 + 3 = 15";
        String line = Names.isolated(name) + rest;
        Bidi order = new Bidi(line, Bidi.DIRECTION_LEFT_TO_RIGHT);
        for (int i = line.length() - rest.length(); i < line.length(); i++) {
            assertThat(order.getLevelAt(i)).isZero();
        }
        assertThat(Names.isolated(Names.isolated(name))).isEqualTo(Names.isolated(name));
    }

    @Test
    void aLeftToRightNameIsUnchanged() {
        assertThat(Names.isolated("José 🔥 2")).isEqualTo("José 🔥 2");
    }
}
