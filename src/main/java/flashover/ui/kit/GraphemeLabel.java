package flashover.ui.kit;

import flashover.common.Graphemes;
import javafx.scene.control.Label;
import javafx.scene.control.Skin;
import javafx.scene.control.skin.LabelSkin;
import javafx.scene.text.Text;

/** A label that is cut short only between graphemes. JavaFX's own puts its ellipsis inside a flag or a joined emoji. */
final class GraphemeLabel extends Label {
    GraphemeLabel(String text) {
        super(text);
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        LabelSkin skin = new LabelSkin(this);
        // The text comes after any graphic.
        if (!skin.getChildren().isEmpty()
                && skin.getChildren().get(skin.getChildren().size() - 1) instanceof Text shown) {
            shown.textProperty().subscribe((was, now) -> shown.setText(cutBetweenGraphemes(now)));
        }
        return skin;
    }

    private String cutBetweenGraphemes(String shown) {
        String ellipsis = getEllipsisString();
        int kept = shown == null ? -1 : shown.length() - ellipsis.length();
        boolean cutShort = kept > 0
                && shown.endsWith(ellipsis)
                && !shown.equals(getText())
                && getText().regionMatches(0, shown, 0, kept);
        return cutShort ? Graphemes.cut(getText(), kept) + ellipsis : shown;
    }
}
