package flashover.ui.fight;

import static java.util.Objects.requireNonNull;

import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.narration.LogLine;
import flashover.narration.TurnSummary;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The attacks and reminders of the latest step, each with what the GM can say about it. */
public final class RulingList extends VBox {
    private final Session session;
    private final Rulings rulings;
    private final NodePool<Row> rows = new NodePool<>(this, Row::new);

    private final class Row extends VBox {
        final Label text = Ui.grown(Ui.paragraph(""));
        final Label detail = Ui.paragraph("", "muted", "small");
        LogEntry entry = LogEntry.of(LogKind.STARTED);
        final Button menu = RulingMenu.button(session, () -> entry);
        final Button yes = answerButton("Y", "accent");
        final Button no = answerButton("N");
        final HBox answers = Ui.row("answers", yes, no);

        Row() {
            Ui.styled(this, "ruling");
            no.setText("Miss");
            text.setMinWidth(0);
            getChildren().addAll(Ui.styled(new HBox(text, menu), "ruling-line"), detail, answers);
        }

        void show(LogEntry shown, String remarks, Rulings.@Nullable Prompt keyed) {
            entry = shown;
            LogLine line = LogLine.of(entry);
            boolean open = RulingMenu.hasChoices(session, entry);
            Rulings.Prompt prompt = open ? Rulings.prompt(entry) : null;
            text.setText(line.text());
            Ui.fill(detail, remarks);
            Ui.mark(this, "hit", entry.notes().contains(LogEntry.Note.HIT));
            Ui.mark(this, "asks", entry.what() == LogKind.REMINDED || TurnSummary.undecided(entry));
            Ui.show(menu, open);
            Ui.show(answers, prompt != null);
            if (prompt != null) {
                Integer miss = prompt.no();
                yes.setText(prompt.yesLabel());
                yes.setOnAction(event -> Rulings.choose(session, prompt.choice(), prompt.yes()));
                no.setOnAction(event -> Rulings.choose(session, prompt.choice(), requireNonNull(miss)));
                Ui.show(no, miss != null);
                Stream.of(yes, no)
                        .forEach(it -> it.setContentDisplay(
                                prompt.equals(keyed) ? ContentDisplay.RIGHT : ContentDisplay.TEXT_ONLY));
            }
        }
    }

    public RulingList(Session session, Rulings rulings) {
        this.session = session;
        this.rulings = rulings;
        Ui.styled(this, "rulings");
    }

    public void show(List<LogEntry> entries) {
        Ui.show(this, !entries.isEmpty());
        Rulings.Prompt keyed = entries.isEmpty() ? null : rulings.keyed();
        List<Row> shown = rows.show(entries.size());
        String before = "";
        for (int i = 0; i < entries.size(); i++) {
            LogEntry entry = entries.get(i);
            String remarks = remarks(entry);
            // The attacks of one multiattack mostly have the same reasons, and the log has them all.
            shown.get(i).show(entry, remarks.equals(before) ? "" : remarks, keyed);
            before = remarks;
        }
    }

    private static String remarks(LogEntry entry) {
        return switch (entry.what()) {
            case REMINDED -> LogLine.of(entry).detail();
            case ATTACKED -> LogLine.remarks(entry);
            default -> "";
        };
    }

    private static Button answerButton(String key, String... classes) {
        Button button = Ui.styled(Ui.button("", () -> {}, classes), "chip");
        button.setGraphic(Ui.label(key, "keycap"));
        button.setMinWidth(0);
        return button;
    }
}
