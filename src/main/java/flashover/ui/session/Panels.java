package flashover.ui.session;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The one card that floats over the map. Play goes on around it. */
public final class Panels {
    public record Panel(String title, Region content) {}

    private final ObjectProperty<@Nullable Panel> panel = new SimpleObjectProperty<>();

    public ReadOnlyObjectProperty<@Nullable Panel> current() {
        return panel;
    }

    public void show(String title, Region content) {
        panel.set(new Panel(title, content));
    }

    public void close() {
        panel.set(null);
    }
}
