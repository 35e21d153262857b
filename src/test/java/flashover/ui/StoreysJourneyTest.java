package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.encounter.Wind;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.play.StreetCommand;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class StoreysJourneyTest extends Journey {
    private int height(String name) {
        return Storeys.height(gm.encounter().board(), gm.creature(name).at());
    }

    @Test
    void theViewFollowsARescuerUpASchoolAndDownAgainWhenItFalls() {
        gm.choose("New encounter")
                .choose("Add to the party")
                .enter("Ayla")
                .choose("Building")
                .choose("School: three storeys, cellar")
                .choose("Play this");
        assertThat(gm.sees()).contains("Cellar", "Ground floor (1)", "Second floor (2)", "Saved 0 of 19");
        Square foot = gm.encounter().board().stairs().get(0).a();
        Square head = gm.encounter().board().stairs().get(0).b();
        Point2D stairs = gm.at(foot.toString());

        gm.dragOver(gm.creature("Ayla").at().toString(), foot.plus(1, 0).toString(), foot.toString())
                .letGo()
                .click(foot.toString())
                .choose("Go up the stairs");
        assertThat(height("Ayla")).isEqualTo(10);
        assertThat(gm.at(head.toString())).isEqualTo(stairs);

        gm.keys(KeyCode.PAGE_DOWN);
        assertThat(gm.at(foot.toString())).isEqualTo(stairs);
        gm.choose("All");
        assertThat(gm.at(foot.toString())).isNotEqualTo(stairs);

        gm.choose("Second floor (2)").choose("Clocks").choose("Collapse now").keys(KeyCode.P);
        assertThat(height("Pupils")).isZero();
        assertThat(gm.sees()).doesNotContain("Second floor");
        assertThat(gm.at(foot.toString())).isEqualTo(stairs);
    }

    @Test
    void theWindTheCursorAndThePointerKeepToTheStoreyInView() {
        Encounter house = Table.on(
                        "'off': ['events']",
                        Collections.nCopies(12, ",..........,").toArray(String[]::new))
                .play("add-storey", "'at': 'B1'")
                .add("Ayla", "C3", 25, "'hp': 30")
                .encounter();
        gm.interact(() -> gm.session().navigation().openNew(() -> house));
        gm.until(() -> gm.encounter().find("Ayla") != null).choose("Ground floor (1)");
        List<Color> calm = Stream.of("K10", "K11", "K12").map(gm::colourAt).toList();
        gm.interact(() -> gm.session().play(new StreetCommand.SetWind(null, Wind.Strength.STRONG)));
        gm.settle();
        assertThat(Stream.of("K10", "K11", "K12").map(gm::colourAt).toList()).isNotEqualTo(calm);

        Square head = gm.encounter().board().stairs().get(0).b();
        List<Square> picked = new ArrayList<>();
        gm.choose("Upstairs");
        gm.interact(() -> gm.session().requests().pickSquare("Where?", picked::add));
        gm.keys(KeyCode.ENTER);
        assertThat(picked).singleElement().matches(it -> Storeys.height(house.board(), it) == 10);

        gm.click(head.plus(5, 5).toString()).keys(KeyCode.SPACE);
        assertThat(gm.sees()).contains("G6 ·");
    }
}
