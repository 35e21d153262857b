package flashover.ui.city;

import static java.util.Objects.requireNonNull;

import flashover.audience.TownView;
import flashover.encounter.Encounter;
import flashover.encounter.TimeOfDay;
import flashover.narration.Aftermath;
import flashover.storage.ExportFiles;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Form;
import flashover.ui.kit.Png;
import flashover.ui.kit.Ui;
import flashover.ui.library.FileDialogs;
import flashover.ui.map.TownMap;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.nio.file.Path;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the fire has left, as text to copy and a picture to save. It opens by itself as the fire goes out. */
final class AftermathForm {
    private static final int PICTURE_WIDTH = 2200;
    private static final int PICTURE_HEIGHT = 1400;
    private static final int TEXT_SIZE = 26;
    private static final int MOST_DISTRICTS = 9;

    private final Session session;
    private final FileDialogs dialogs;
    private Encounter before;
    private @Nullable Form shown;

    AftermathForm(Session session, FileDialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
        before = session.game().encounter();
        session.watch(this::follow);
    }

    private void follow() {
        Encounter was = before;
        Encounter now = session.game().encounter();
        before = now;
        Panels.Panel panel = session.panels().current().get();
        if (out(now) && !out(was) && now.seed() == was.seed() && now.steps() == was.steps() + 1) {
            open();
        } else if (!out(now) && panel != null && panel.content().equals(shown)) {
            session.panels().close();
        }
    }

    private static boolean out(Encounter encounter) {
        return encounter.city() != null && encounter.city().out();
    }

    void open() {
        Encounter encounter = session.game().encounter();
        Aftermath aftermath = Aftermath.of(session.rules(), encounter);
        Form form = Ui.styled(new Form(), "wide");
        form.getChildren()
                .addAll(
                        Ui.paragraph(aftermath.headline(), "headline"),
                        Ui.paragraph(aftermath.scene(), "brief"),
                        Ui.paragraph(String.join("\n", aftermath.facts())),
                        Ui.label("BY DISTRICT", "title"),
                        Ui.paragraph(String.join("\n", aftermath.districts())));
        form.submit(
                "Done",
                session.panels()::close,
                Ui.button("Copy as text", () -> copy(aftermath.text(encounter.name()))),
                Ui.button("Save the picture…", () -> save(encounter, aftermath)));
        shown = form;
        session.panels().show("The aftermath", form);
    }

    private void copy(String words) {
        ClipboardContent text = new ClipboardContent();
        text.putString(words);
        Clipboard.getSystemClipboard().setContent(text);
        session.notices().say("The aftermath is on the clipboard.");
    }

    private void save(Encounter encounter, Aftermath aftermath) {
        Path chosen = dialogs.save(ExportFiles.name(encounter.name(), " aftermath.png"));
        if (chosen != null) {
            session.notices().attempt(() -> {
                Path file = ExportFiles.file(chosen, ".png");
                ExportFiles.write(file, Png.of(picture(encounter, aftermath)));
                session.notices().say("Saved to " + file);
            });
        }
    }

    /** By daylight, whenever the fire went out. */
    private Image picture(Encounter encounter, Aftermath aftermath) {
        TownMap map = new TownMap(TEXT_SIZE);
        TownView view =
                TownView.of(session.rules(), encounter.with(encounter.settings().withTime(TimeOfDay.DAY)));
        map.show(view);
        VBox words = Ui.column(
                "sidebar",
                Ui.paragraph(encounter.name(), "turn"),
                Ui.paragraph(aftermath.headline(), "town-counts"),
                Ui.paragraph(aftermath.scene()),
                Ui.paragraph(String.join("\n", aftermath.facts()), "small"),
                Ui.paragraph(
                        String.join(
                                "\n",
                                aftermath.districts().stream()
                                        .limit(MOST_DISTRICTS)
                                        .toList()),
                        "small",
                        "muted"));
        words.setMinHeight(0);
        BorderPane page = Ui.styled(new BorderPane(map, null, null, null, words), "players-screen", "aftermath");
        page.setStyle(Fonts.style(TEXT_SIZE));
        Scene scene = new Scene(page, PICTURE_WIDTH, PICTURE_HEIGHT);
        scene.getStylesheets()
                .add(requireNonNull(getClass().getResource("/flashover/ui/players.css"))
                        .toExternalForm());
        return scene.snapshot(null);
    }
}
