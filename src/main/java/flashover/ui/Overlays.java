package flashover.ui;

import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Notices;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The table or a page in its place, and what floats over either without stopping play: one panel, the latest notice, and any trouble with saving. */
final class Overlays extends StackPane {
    private final Session session;
    private final Runnable done;
    private final VBox messages = Ui.column("messages");
    private final Label unsaved = Ui.paragraph("", "notice", "warning");
    private final Label text = Ui.paragraph("");
    private final Button dismiss;
    private final HBox box;
    private final PauseTransition fading = new PauseTransition(Duration.seconds(4));
    private @Nullable Node panel;

    Overlays(Session session, Node table, Runnable done) {
        this.session = session;
        this.done = done;
        dismiss = Ui.button(
                Icon.CLOSE, Action.of("Dismiss", () -> session.notices().clear()), "flat");
        box = Ui.row("notice", text, dismiss);
        messages.getChildren().addAll(unsaved, box);
        setMinSize(0, 0);
        messages.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        messages.setPickOnBounds(false);
        setAlignment(messages, Pos.BOTTOM_CENTER);
        StackPane under = new StackPane(table);
        under.setMinSize(0, 0);
        getChildren().addAll(under, messages);
        session.navigation().page().subscribe(page -> {
            Ui.show(table, page == null);
            Ui.setChildren(under, page == null ? List.of(table) : List.of(table, page));
        });
        fading.setOnFinished(event -> session.notices().clear());
        session.saving()
                .problem()
                .subscribe(problem -> Ui.fill(
                        unsaved, problem.isEmpty() ? "" : "Not saved. " + problem + ". Flashover keeps trying."));
        session.notices().current().subscribe(this::showNotice);
        session.panels().current().subscribe((before, now) -> showPanel(now));
    }

    private void showNotice(Notices.@Nullable Notice notice) {
        fading.stop();
        Ui.show(box, notice != null);
        if (notice != null) {
            text.setText(notice.text());
            Ui.mark(box, "warning", notice.warning());
            Ui.show(dismiss, notice.lasting());
            box.setMouseTransparent(!notice.lasting());
            if (!notice.lasting()) {
                fading.playFromStart();
            }
        }
    }

    private void showPanel(Panels.@Nullable Panel next) {
        getChildren().remove(panel);
        panel = null;
        if (next == null) {
            done.run();
            return;
        }
        Button close = Ui.button(
                Icon.CLOSE, Action.of("Close", session.panels()::close).on("Esc"), "flat");
        close.setFocusTraversable(false);
        ScrollPane body = Ui.scrollingIfNeedBe(next.content());
        VBox card = Ui.column("panel", Ui.row("header", Ui.grown(Ui.label(next.title(), "headline")), close), body);
        card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        card.setMinSize(0, 0);
        setMargin(card, new Insets(12));
        panel = card;
        getChildren().add(1, card);
        card.applyCss();
        Stream.of(".text-input", ".combo-box", ".form-buttons > .accent", ".list-item")
                .flatMap(kind -> Stream.ofNullable(next.content().lookup(kind)))
                .findFirst()
                // What is only read takes the keys itself, so that the arrows scroll it.
                .orElse(next.content().isFocusTraversable() ? body : close)
                .requestFocus();
    }
}
