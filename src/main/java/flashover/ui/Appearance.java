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
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The theme and the text size. */
public final class Appearance {
    private Appearance() {}

    /** Before JavaFX starts. Stretching cached backgrounds costs more than filling them, with no graphics card. */
    public static void tuneRendering() {
        System.setProperty("prism.lcdtext", "false");
        System.setProperty("prism.disableRegionCaching", "true");
    }

    /** Loads what can be loaded before the preferences are known, and gives every window the icon as it opens. */
    static void prepare() {
        // With no theme in force, the first control would load JavaFX's own.
        theme(Preferences.DEFAULT);
        Image icon = new Image(resource("icon.png"));
        Window.getWindows().subscribe(() -> {
            for (Window window : Window.getWindows()) {
                if (window instanceof Stage stage && stage.getIcons().isEmpty()) {
                    stage.getIcons().add(icon);
                }
            }
        });
    }

    static void apply(Scene scene, Preferences liked) {
        theme(liked);
        if (scene.getStylesheets().isEmpty()) {
            scene.getStylesheets().add(resource("flashover.css"));
        }
        scene.getRoot().setStyle(Fonts.style(liked.textSize()));
        Ui.mark(scene.getRoot(), "light", liked.light());
    }

    private static String resource(String name) {
        return requireNonNull(Appearance.class.getResource(name), name).toExternalForm();
    }

    private static void theme(Preferences liked) {
        Theme theme = liked.light() ? new PrimerLight() : new PrimerDark();
        String sheet = requireNonNullElse(theme.getUserAgentStylesheetBSS(), theme.getUserAgentStylesheet());
        if (!sheet.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(sheet);
        }
    }
}
