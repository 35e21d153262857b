package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Square;
import flashover.grid.Storeys;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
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
}
