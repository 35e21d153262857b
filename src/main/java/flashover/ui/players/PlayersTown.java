package flashover.ui.players;

import flashover.ui.kit.Ui;
import flashover.ui.map.TownMap;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A city fire on the players' screen: the town, framed on the fire, with the hour and its story beside it. */
final class PlayersTown extends BorderPane {

    private final TownMap map = new TownMap(0);
    private final Label hour = Ui.paragraph("", "turn");
    private final Label counts = Ui.paragraph("", "town-counts");
    private final Label scene = Ui.paragraph("");
    private final Label news = Ui.paragraph("", "next-up");
    private final Label facts = Ui.paragraph("", "small", "muted");

    PlayersTown() {
        map.setId("players-town");
        setCenter(map);
        VBox side = Ui.column("sidebar", hour, counts, scene, news, facts);
        side.setMinHeight(0);
        setLeft(side);
        setMinSize(0, 0);
        layoutBoundsProperty().subscribe(size -> map.textSize(0.75 * TextSize.em(size)));
        Ui.show(this, false);
    }

    /** With nothing to tell, it gives way to whatever is under it. */
    void show(@Nullable TownStory story, boolean animated) {
        Ui.show(this, story != null);
        map.animate(story != null && animated);
        if (story != null) {
            map.show(story.view());
            hour.setText(story.headline());
            Ui.fill(counts, story.counts());
            Ui.fill(scene, story.scene());
            Ui.fill(news, story.news());
            Ui.fill(facts, story.facts());
        }
    }
}
