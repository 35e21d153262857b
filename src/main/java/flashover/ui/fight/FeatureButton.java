package flashover.ui.fight;

import flashover.effect.FeatureUses;
import flashover.narration.FeatureWords;
import flashover.narration.Words;
import flashover.rules.Feature;
import flashover.ui.kit.Clicks;
import flashover.ui.kit.Ui;
import java.util.List;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One feature to click: its key, its name, what it costs, and its numbers in brief. */
final class FeatureButton extends HBox {
    private final Label key = Ui.whole(Ui.label("", "keycap"));
    private final Label name = Ui.label("", "name");
    private final Label uses = Ui.whole(Ui.label("", "uses"));
    private final Label brief = Ui.paragraph("", "numbers");
    private Runnable effect = () -> {};

    FeatureButton() {
        Ui.styled(this, "feature");
        setAccessibleRole(AccessibleRole.BUTTON);
        setFocusTraversable(true);
        setMinHeight(USE_PREF_SIZE);
        VBox body = Ui.grown(new VBox(Ui.row("heading", name, Ui.spacer(), uses), brief));
        body.setMinWidth(0);
        getChildren().addAll(key, body);
        Ui.withTooltip(name, "");
        Ui.withTooltip(brief, "");
        setOnMouseClicked(event -> {
            if (Clicks.isLeft(event)) {
                effect.run();
            }
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                effect.run();
            }
        });
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.FIRE) {
            effect.run();
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }

    /** Leaves only its name and its cost, while it is unlikely to be wanted. */
    void shrink(boolean small) {
        Ui.show(brief, !small);
        Ui.mark(this, "small", small);
    }

    /** With no {@code number}, it has no key. */
    void show(FeatureWords words, Feature feature, String number, Runnable use) {
        effect = use;
        Ui.fill(key, number);
        name.setText(feature.name());
        uses.setText(words.uses(feature));
        brief.setText(words.brief(feature));
        name.setAccessibleHelp(feature.text());
        brief.setAccessibleHelp(feature.text());
        setAccessibleText(Words.joinWithDots(List.of(feature.name(), uses.getText(), brief.getText())));
        Ui.mark(this, "spent", !FeatureUses.available(words.user(), feature));
    }
}
