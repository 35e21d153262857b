package flashover.ui.map;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.grid.Art;
import flashover.ui.kit.Meter;
import flashover.ui.kit.Ui;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.session.Session;
import javafx.beans.Observable;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** On the hint line: how the map's art is coming along, or why it is missing. */
public final class ArtStatus extends HBox {
    private final Session session;
    private final Label text = Ui.whole(Ui.label("", "muted", "small"));
    private final Meter meter = new Meter();
    private final Button button;

    public ArtStatus(Session session) {
        this.session = session;
        Ui.styled(this, "row", "art-status");
        button = Ui.button("", this::press, "chip");
        getChildren().addAll(Ui.column("clock-body", text, meter), button);
        session.artLoader().statuses().addListener((Observable changed) -> refresh());
        session.navigation().onOpen(session.artLoader()::retry);
        session.watch(this::refresh);
    }

    private @Nullable Art art() {
        return session.encounter().board().extras().art();
    }

    private ArtLoader.Status status() {
        Art art = art();
        return art == null
                ? ArtLoader.Status.QUIET
                : session.artLoader().statuses().getOrDefault(art.id(), ArtLoader.Status.QUIET);
    }

    private void press() {
        if (status().problem() == null) {
            session.artLoader().cancel(requireNonNull(art()).id());
        } else {
            session.notices().warn("The art could not be shown. " + status().problem() + ". Trying again.");
            session.artLoader().retry();
        }
    }

    private void refresh() {
        ArtLoader.Status status = status();
        Ui.show(this, !status.equals(ArtLoader.Status.QUIET));
        text.setText(status.problem() == null ? "Preparing the art…" : "The art is not shown");
        button.setText(status.problem() == null ? "Cancel" : "Try again");
        Ui.withTooltip(
                text, requireNonNullElse(status.problem(), "You can play meanwhile. Next time it opens at once."));
        meter.set(status.progress());
    }
}
