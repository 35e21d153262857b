package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Dice;
import flashover.encounter.Answer;
import flashover.encounter.Call;
import flashover.encounter.Purpose;
import org.junit.jupiter.api.Test;

class TypedTextTest {
    @Test
    void aLongNameIsCutBetweenGraphemesToMakeRoomForItsNumber() {
        assertThat(Arrivals.freeNames(name -> false, "🇧🇷".repeat(15), 1, true))
                .containsExactly("🇧🇷".repeat(13) + " 1");
    }

    @Test
    void doubledDiceCannotShowAnOddNumber() {
        Call call = Call.of(Purpose.TABLE, Dice.parse("2d6*2"));
        assertThat(Answer.faces(8).objection(call)).isNull();
        assertThat(Answer.faces(7).objection(call)).contains("4 to 24 in steps of 2");
    }
}
