package flashover.ui;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import flashover.storage.Preferences;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Ui;
import javafx.application.Application;
import javafx.scene.Scene;

/** The theme and the text size. */
public final class Look {
    private Look() {}

    /** Before JavaFX starts. Stretching cached backgrounds costs more than filling them, with no graphics card. */
    public static void tuneRendering() {
        System.setProperty("prism.lcdtext", "false");
        System.setProperty("prism.disableRegionCaching", "true");
    }

    /** Loads what can be loaded before the preferences are known. */
    static void prepare() {
        Fonts.family();
    }

    static void apply(Scene scene, Preferences liked) {
        Theme theme = liked.light() ? new PrimerLight() : new PrimerDark();
        String sheet = requireNonNullElse(theme.getUserAgentStylesheetBSS(), theme.getUserAgentStylesheet());
        if (!sheet.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(sheet);
        }
        if (scene.getStylesheets().isEmpty()) {
            scene.getStylesheets()
                    .add(requireNonNull(Look.class.getResource("flashover.css")).toExternalForm());
        }
        scene.getRoot()
                .setStyle("-fx-font-family: '" + Fonts.family() + "'; -fx-font-size: " + liked.textSize() + "px;");
        Ui.mark(scene.getRoot(), "light", liked.light());
    }
}
