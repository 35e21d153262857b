package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Dice;
import flashover.encounter.Answer;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import org.junit.jupiter.api.Test;

class TypedTextTest {
    @Test
    void aLongNameIsCutBetweenGraphemesToMakeRoomForItsNumber() {
        assertThat(CreatureAdding.freeNames(name -> false, "🇧🇷".repeat(15), 1, true))
                .containsExactly("🇧🇷".repeat(13) + " 1");
    }

    @Test
    void doubledDiceCannotShowAnOddNumber() {
        RollRequest request = RollRequest.of(RollPurpose.TABLE, Dice.parse("2d6*2"));
        assertThat(Answer.faces(8).problemWith(request)).isNull();
        assertThat(Answer.faces(7).problemWith(request)).contains("4 to 24 in steps of 2");
    }
}
