package flashover.ui.players;

import flashover.audience.Story;
import flashover.common.Names;
import flashover.narration.Words;
import flashover.ui.kit.Icon;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** Over the map: the scene's news along the top, and the rolls that are wanted along the bottom. */
final class Banners extends VBox {
    /** The height that one takes up, as the style sheet has it. */
    static final double EMS = 3;

    private static final int MOST = 2;
    private static final int MOST_NAMES = 4;

    private final NodePool<Banner> notices;
    private final NodePool<Banner> rolls;

    Banners() {
        VBox top = Ui.column("banner-column");
        VBox bottom = Ui.column("banner-column");
        notices = new NodePool<>(top, Banner::new);
        rolls = new NodePool<>(bottom, Banner::new);
        Ui.styled(this, "banners");
        setMinSize(0, 0);
        getChildren().addAll(top, Ui.spacer(), bottom);
    }

    static int above(Story story) {
        return Math.min(MOST, story.notices().size());
    }

    static int below(Story story) {
        return Math.min(MOST, story.rolls().size());
    }

    void show(Story story) {
        List<Banner> top = notices.show(above(story));
        for (int i = 0; i < top.size(); i++) {
            Story.Notice notice = story.notices().get(i);
            top.get(i).show(notice.lasts() ? Kind.WARNING : Kind.ALARM, notice.title(), notice.detail());
        }
        List<Banner> bottom = rolls.show(below(story));
        for (int i = 0; i < bottom.size(); i++) {
            Story.WantedRoll wanted = story.rolls().get(i);
            bottom.get(i).show(Kind.ROLL, Words.namesUpTo(MOST_NAMES, wanted.rollers()), wanted.roll());
        }
    }

    private enum Kind {
        WARNING(Icon.CLOCK),
        ALARM(Icon.EVENT),
        ROLL(Icon.DICE);

        private final Icon icon;

        Kind(Icon icon) {
            this.icon = icon;
        }
    }

    private static final class Banner extends HBox {
        private final Text icon = Icon.DICE.node();
        private final Label title = Ui.label("", "name");
        private final Label detail = Ui.whole(Ui.label("", "banner-detail"));

        Banner() {
            Ui.styled(this, "row", "banner");
            setMaxWidth(USE_PREF_SIZE);
            getChildren().addAll(icon, title, detail);
        }

        void show(Kind kind, String headline, String more) {
            icon.setText(kind.icon.glyph());
            title.setText(headline);
            Ui.fill(detail, more);
            for (Kind each : Kind.values()) {
                Ui.mark(this, Names.id(each), each == kind);
            }
        }
    }
}
