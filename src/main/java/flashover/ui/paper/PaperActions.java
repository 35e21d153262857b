package flashover.ui.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import flashover.narration.Recap;
import flashover.narration.Words;
import flashover.storage.ExportFiles;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.library.FileDialogs;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Opens the recap, as it does by itself when the encounter ends, and the form for printing. */
public final class PaperActions {
    private static final int MOST_LINES = 8;

    private final Session session;
    private final FileDialogs dialogs;
    private Encounter before;
    private @Nullable Form shown;

    public PaperActions(Session session, FileDialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
        before = session.game().encounter();
        session.navigation().onOpen(() -> before = session.game().encounter());
        session.watch(this::follow);
    }

    public Action recap() {
        return Action.of("Recap…", this::showRecap)
                .when(() -> session.encounter().turn().phase() != Turn.Phase.PREP)
                .offeredIf(() -> session.encounter().turn().phase() == Turn.Phase.ENDED);
    }

    public List<Action> all() {
        return List.of(
                recap(),
                Action.of("Print the map…", () -> new PrintForm(session, dialogs, false).open()),
                Action.of("Print the scene's sheet…", () -> new PrintForm(session, dialogs, true).open()));
    }

    private void follow() {
        Encounter was = before;
        Encounter now = session.game().encounter();
        before = now;
        Panels.Panel panel = session.panels().current().get();
        if (was.turn().playing()
                && !now.townOnTable()
                && now.turn().phase() == Turn.Phase.ENDED
                && now.seed() == was.seed()
                && now.steps() == was.steps() + 1) {
            showRecap();
        } else if (now.steps() != was.steps()
                && panel != null
                && panel.content().equals(shown)) {
            session.panels().close();
        }
    }

    private void showRecap() {
        Recap recap = new Recap(session.game().encounter());
        List<Recap.Section> sections = recap.sections();
        Form form = Ui.styled(new Form(), "wide");
        form.note(Names.isolated(recap.encounter().name())
                + Words.DOT
                + Words.count(recap.encounter().round(), "round"));
        for (int i = 0; i < sections.size(); i += 2) {
            form.getChildren()
                    .add(Ui.styled(
                            new HBox(sections.subList(i, Math.min(i + 2, sections.size())).stream()
                                    .map(PaperActions::card)
                                    .toArray(Node[]::new)),
                            "recap-row"));
        }
        if (sections.isEmpty()) {
            form.note("Nobody fell, and nothing burned.");
        }
        form.submit(
                "Done",
                session.panels()::close,
                Ui.button("Copy as Markdown", () -> copy(recap)),
                Ui.button("Save as Markdown…", () -> save(recap)));
        shown = form;
        session.panels().show("Recap", form);
    }

    private static VBox card(Recap.Section section) {
        VBox card = Ui.grown(Ui.column(
                "recap-card",
                Ui.label(section.heading().toUpperCase(Locale.ROOT), "title"),
                Ui.label(section.headline(), "headline")));
        card.setPrefWidth(0);
        section.lines().stream()
                .limit(MOST_LINES)
                .forEach(line -> card.getChildren().add(Ui.paragraph(line)));
        if (section.lines().size() > MOST_LINES) {
            card.getChildren()
                    .add(Ui.paragraph(
                            "And " + (section.lines().size() - MOST_LINES) + " more, in the Markdown.", "muted"));
        }
        return card;
    }

    private void copy(Recap recap) {
        ClipboardContent text = new ClipboardContent();
        text.putString(recap.markdown());
        Clipboard.getSystemClipboard().setContent(text);
        session.notices().say("The recap and the log are on the clipboard.");
    }

    private void save(Recap recap) {
        Path chosen = dialogs.save(ExportFiles.name(recap.encounter().name(), ".md"));
        if (chosen != null) {
            session.notices().attempt(() -> {
                Path file = ExportFiles.file(chosen, ".md");
                ExportFiles.write(file, recap.markdown().getBytes(UTF_8));
                session.notices().say("Saved to " + file);
            });
        }
    }
}
