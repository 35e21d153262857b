package flashover.ui.log;

import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.encounter.Answer;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollRequest;
import flashover.narration.LogGroup;
import flashover.narration.LogLine;
import flashover.narration.RollPrompt;
import flashover.narration.Words;
import flashover.ui.fight.RulingMenu;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.RollField;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** One entry of the log, or a group of them with a line for each creature. It opens to show its parts or, in the latest step, to change its rolls. */
final class EntryView extends VBox {
    /** In ems. Plain text of a set width is laid out once, where a wrapping label is measured again on every pass. */
    private static final double TEXT_WIDTH = 17.4;

    /** A spell's whole text would fill the log, so the rest is a click away. */
    private static final int LONGEST_REMINDER = 200;

    private final Session session;
    private final Runnable done;
    private final Text heading = Ui.styled(new Text(), "heading");
    private final Text icon = Ui.styled(Icon.FLAG.node(), "kind");
    private final Text text = Ui.styled(new Text(), "line");
    private final Text detail = Ui.styled(new Text(), "detail");
    private final Text creatures = Ui.styled(new Text(), "creatures");
    private final Button more =
            Ui.button(Icon.MORE, Action.of("Show each part", () -> toggle(this::parts)), "flat", "tiny");
    private final Button change =
            Ui.button(Icon.EDIT, Action.of("Change a roll", this::changeRolls).on("L"), "flat", "tiny", "change-roll");
    private final VBox opened = Ui.column("opened");
    private final VBox buttons = new VBox(change, more);
    private LogEntry entry = LogEntry.of(LogKind.STARTED);
    private LogGroup group = new LogGroup(-1, List.of(entry));
    private @Nullable Button ruling;

    EntryView(Session session, Runnable done) {
        this.session = session;
        this.done = done;
        Ui.styled(this, "entry");
        text.wrappingWidthProperty().bind(session.preferences().map(liked -> liked.textSize() * TEXT_WIDTH));
        icon.wrappingWidthProperty().bind(session.preferences().map(liked -> liked.textSize() * 1.3));
        icon.setTextAlignment(TextAlignment.CENTER);
        detail.wrappingWidthProperty().bind(text.wrappingWidthProperty());
        creatures.wrappingWidthProperty().bind(text.wrappingWidthProperty());
        getChildren()
                .addAll(heading, Ui.styled(new HBox(icon, new VBox(text, detail, creatures), buttons), "main"), opened);
        close();
    }

    /** The newest line of each round carries that round's heading. */
    void show(LogGroup shown, boolean headed) {
        boolean wasChangeable = change.isVisible();
        boolean other = !shown.equals(group);
        group = shown;
        entry = shown.first();
        if (other) {
            LogLine line = group.heading();
            List<String> lines = group.creatureLines();
            creatures.setText(String.join("\n", lines));
            Ui.show(creatures, !lines.isEmpty());
            heading.setText(Words.round(entry.round(), entry.hourly()).toUpperCase(Locale.ROOT));
            icon.setText(Icon.of(entry.what()).glyph());
            text.setText(line.text());
            detail.setText(cutShort() ? Graphemes.abbreviate(line.detail(), LONGEST_REMINDER) : line.detail());
            Ui.show(detail, !line.detail().isEmpty());
            Ui.mark(detail, "pointed-out", entry.notes().stream().anyMatch(LogEntry.Note::bendsARule));
            Ui.show(more, !lines.isEmpty() || entry.parts().size() > 1 || cutShort());
        }
        Ui.show(heading, headed);
        boolean ruled = RulingMenu.hasChoices(session, entry);
        if (ruled && ruling == null) {
            ruling = RulingMenu.button(session, () -> entry);
            buttons.getChildren().add(ruling);
        }
        if (ruling != null) {
            Ui.show(ruling, ruled);
        }
        Ui.show(change, session.game().canRevise(entry) && !rolls().isEmpty());
        if (other || wasChangeable != change.isVisible()) {
            close();
        }
    }

    boolean changeable() {
        return change.isVisible();
    }

    void changeRolls() {
        toggle(this::editors);
        if (opened.isVisible()) {
            opened.applyCss();
            opened.lookup(".roll-field").requestFocus();
        }
    }

    private List<Roll> rolls() {
        return group.rolls().stream()
                .filter(roll -> roll.how() != Roll.How.HELPLESS)
                .toList();
    }

    private void toggle(Supplier<List<Node>> content) {
        if (opened.isVisible()) {
            close();
            done.run();
        } else {
            opened.getChildren().setAll(content.get());
            Ui.show(opened, true);
        }
    }

    private void close() {
        opened.getChildren().clear();
        Ui.show(opened, false);
    }

    private boolean cutShort() {
        return entry.what() == LogKind.REMINDED && LogLine.of(entry).detail().length() > LONGEST_REMINDER;
    }

    private List<Node> parts() {
        if (cutShort()) {
            return List.of(Ui.paragraph(LogLine.of(entry).detail(), "muted", "small"));
        }
        return (group.entries().size() > 1 ? group.entries() : entry.parts())
                .stream()
                        .<Node>map(part -> Ui.paragraph(LogLine.of(part).plain(), "muted", "small"))
                        .toList();
    }

    private List<Node> editors() {
        List<Node> rows = new ArrayList<>();
        for (Roll roll : rolls()) {
            RollRequest request = roll.request();
            Consumer<Answer> revise = answer -> {
                close();
                session.revise(roll.key(), answer.equals(Answer.ROLL) ? Answer::rerolled : was -> answer);
                done.run();
            };
            RollField field = new RollField(revise, session.notices()::warn);
            field.askFor(
                    request,
                    roll.numbered() ? Integer.toString(request.wantsFaces() ? roll.natural() : roll.total()) : "");
            Label label = Ui.grown(Ui.paragraph(
                    Names.isolated(RollPrompt.label(request)) + ", " + RollPrompt.hint(request), "muted", "small"));
            rows.add(Ui.row(
                    "ask",
                    label,
                    field,
                    Ui.button(
                            Icon.DICE,
                            Action.of("Re-roll", () -> field.give(Answer.ROLL)).on("R"))));
        }
        return rows;
    }
}
