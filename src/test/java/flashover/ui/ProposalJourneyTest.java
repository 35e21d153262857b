package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.play.FireCommand;
import flashover.play.RosterCommand;
import flashover.play.TurnPlanner;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.storage.Scenes;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Five characters, four orcs and two hell hounds in a room full of smoke. The players roll their own d20s, as they do by default. */
class ProposalJourneyTest extends Journey {
    private static final List<String> PARTY = List.of("Ayla", "Bram", "Cy", "Dell", "Eve");

    private int inputs;

    @BeforeEach
    void start() {
        gm.interact(() -> {
            Session session = gm.session();
            session.navigation().openNew(() -> Scenes.quickRoom(80, 60, 1, 7));
            for (int i = 0; i < PARTY.size(); i++) {
                add(Sheet.of(PARTY.get(i)).withHp(90).withAc(14), new Square(4, 1 + 2 * i), 9 - i, 1);
            }
            add(session.rules().bestiary().find("orc").sheet(), new Square(8, 3), 18, 4);
            add(session.rules().bestiary().find("hell-hound").sheet(), new Square(9, 8), 15, 2);
            session.play(new FireCommand.Ignite(new Square(15, 11), Size.MEDIUM));
        });
        gm.keys(KeyCode.V, KeyCode.SPACE);
        while (!gm.encounter().turn().belongsTo(gm.creature("Orc 1"))) {
            press(KeyCode.SPACE);
        }
        inputs = 0;
    }

    private void add(Sheet sheet, Square at, int initiative, int count) {
        gm.session().play(new RosterCommand.Add(sheet, at, initiative, null, count, true));
    }

    private void press(KeyCode key) {
        gm.keys(key);
        inputs++;
        while (gm.session().game().question() != null) {
            type("17");
        }
    }

    private void type(String value) {
        gm.enter(value);
        inputs++;
    }

    private void click(Creature creature) {
        gm.click(creature.at().toString());
        inputs++;
    }

    @Test
    void aRoundInSmokeTakesAtMostThirtyInputs() {
        int round = gm.encounter().turn().round();
        assertThat(gm.encounter().creatures())
                .allMatch(it -> gm.encounter().smoke().rooms().contains(it.at()));
        do {
            List<Creature> acting = gm.encounter().active();
            if (!acting.isEmpty() && acting.get(0).side() == Side.PARTY) {
                click(gm.creature("Hell Hound 1"));
                type("4 slashing");
            } else if (!acting.isEmpty()) {
                press(KeyCode.G);
                press(KeyCode.ENTER);
                assertThat(TurnPlanner.waiting(gm.session().rules(), gm.encounter()))
                        .isEmpty();
            }
            press(KeyCode.SPACE);
        } while (!gm.encounter().turn().belongsTo(gm.creature("Orc 1")));
        assertThat(gm.encounter().turn().round()).isEqualTo(round + 1);
        assertThat(gm.creature("Hell Hound 1").health().hp()).isLessThanOrEqualTo(45 - 5 * 4);
        assertThat(gm.encounter().party()).anyMatch(it -> it.health().hp() < 90);
        assertThat(inputs).isLessThanOrEqualTo(30);
    }

    @Test
    void aProposalChangesNothingUntilEnterAndIsUndoneAtOnce() {
        Encounter before = gm.encounter();
        assertThat(gm.keys(KeyCode.G).sees()).contains("PROPOSED", "Orc 1 moves to", "Orc 4");
        assertThat(gm.keys(KeyCode.ESCAPE).sees()).doesNotContain("PROPOSED");
        gm.keys(KeyCode.ENTER);
        assertThat(gm.encounter()).isSameAs(before);
        assertThat(gm.keys(KeyCode.G, KeyCode.ENTER).sees())
                .contains("Orc 4's Greataxe")
                .doesNotContain("PROPOSED");
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).encounter()).isEqualTo(before);
    }

    @Test
    void aSelectedMonsterIsPlayedWithoutItsRow() {
        click(gm.creature("Orc 2"));
        gm.keys(KeyCode.G, KeyCode.ENTER);
        assertThat(TurnPlanner.waiting(gm.session().rules(), gm.encounter()))
                .map(Creature::name)
                .containsExactly("Orc 1", "Orc 3", "Orc 4");
    }
}
