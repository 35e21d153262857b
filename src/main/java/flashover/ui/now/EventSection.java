package flashover.ui.now;

import static java.util.Comparator.comparing;

import flashover.common.Lists;
import flashover.effect.EventPlay;
import flashover.encounter.Answer;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollPurpose;
import flashover.narration.LogLine;
import flashover.narration.StepSummary;
import flashover.rules.Event;
import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Randomness;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;

/** One event: its line to read aloud, what it did, and the GM's choices, each one click from being changed. */
final class EventSection extends VBox {
    private static final int MOST_BUTTONS = 3;
    private static final int MOST_LINES = 6;

    private static final Set<LogKind> LEADING = EnumSet.of(LogKind.PICKED, LogKind.STRIKES, LogKind.PRESSED);

    private final Session session;
    private final Label headline = Ui.paragraph("", "headline");
    private final Label text = Ui.paragraph("", "brief");
    private final Label summary = Ui.paragraph("", "muted", "small");
    private final Label did = Ui.paragraph("", "small");
    private final VBox choices = Ui.column("event-section");
    private final Node veto =
            Ui.button("Veto", () -> choose(which(), which().options().size() - 1), "chip");
    private final Node reroll = Ui.button("Re-roll", this::reroll, "chip");
    private final Node pick = menu("Pick", this::which);
    private final Node answers;
    private LogEntry entry = LogEntry.of(LogKind.EVENT);

    EventSection(Session session) {
        this.session = session;
        answers = Ui.row("answers", veto, reroll, pick);
        Ui.styled(this, "event-section");
        getChildren().addAll(headline, text, summary, did, choices, answers);
    }

    void show(LogEntry shown, List<LogEntry> effects, boolean brief, boolean changeable) {
        entry = shown;
        Optional<Event> event = EventPlay.toldBy(session.rules(), shown);
        headline.setText(LogLine.of(shown).text());
        Ui.fill(text, event.map(Event::text).orElse(""));
        Ui.fill(
                summary,
                brief && !session.encounter().party().isEmpty()
                        ? ""
                        : event.map(Event::summary).orElse(""));
        Ui.fill(did, outcome(effects));
        choices.getChildren()
                .setAll(shown.choices().stream()
                        .filter(choice -> changeable && !choice.label().equals(EventPlay.WHICH))
                        .map(this::control)
                        .toList());
        Ui.show(choices, !choices.getChildren().isEmpty());
        Ui.show(veto, shown.title() != null);
        // What was marked a round ago, like a backdraft, can only happen or not.
        boolean fromATable = !shown.notes().contains(LogEntry.Note.OF_THE_FIRE);
        Ui.show(reroll, fromATable);
        Ui.show(pick, fromATable || shown.title() == null);
        Ui.show(answers, changeable);
    }

    /** Saves are left to the log, since what follows from them is told. */
    private static String outcome(List<LogEntry> effects) {
        List<LogEntry> done = Lists.minus(effects, it -> it.what() == LogKind.TO_APPLY);
        List<LogEntry> outcomes = Lists.minus(done, it -> it.what() == LogKind.SAVED_AGAINST);
        return StepSummary.of(
                outcomes.isEmpty() ? done : outcomes, MOST_LINES, comparing(it -> !LEADING.contains(it.what())));
    }

    private GmChoice which() {
        return entry.choices().stream()
                .filter(choice -> choice.label().equals(EventPlay.WHICH))
                .findFirst()
                .orElseThrow();
    }

    private void choose(GmChoice choice, int index) {
        session.revise(choice.key(), was -> Answer.total(index));
    }

    private void reroll() {
        String before = entry.subject();
        rollAgain();
        if (Objects.equals(before, entry.subject())) {
            session.notices().say("The die fell on the same event again.");
        }
    }

    private void rollAgain() {
        entry.rolls().stream()
                .filter(roll -> roll.request().purpose() == RollPurpose.EVENT
                        || roll.request().purpose() == RollPurpose.FIRE_EVENT)
                .findFirst()
                .ifPresentOrElse(
                        roll -> session.revise(roll.key(), Answer::rerolled),
                        () -> choose(which(), Randomness.below(which().options().size() - 1)));
    }

    private Node control(GmChoice choice) {
        if (choice.place()) {
            return Ui.button(
                    "At " + choice.square() + ": move it",
                    () -> session.requests()
                            .pickSquare("Where instead?", square -> choose(choice, GmChoice.number(square))),
                    "chip");
        }
        return choice.options().size() <= MOST_BUTTONS
                ? Ui.styled(new ButtonRow(options(choice)), "small")
                : menu(choice.options().get(choice.chosen()), () -> choice);
    }

    private List<Action> options(GmChoice choice) {
        return IntStream.range(0, choice.options().size())
                .mapToObj(i -> Action.of(choice.options().get(i), () -> choose(choice, i))
                        .tickedIf(() -> i == choice.chosen()))
                .toList();
    }

    /** It is filled as it opens, and needs one item to open at all. */
    private MenuButton menu(String label, Supplier<GmChoice> choice) {
        MenuButton menu = Ui.styled(new MenuButton(label, null, new MenuItem()), "inline-menu", "small");
        menu.setMnemonicParsing(false);
        menu.setOnShowing(showing -> menu.getItems()
                .setAll(options(choice.get()).stream().map(Action::item).toList()));
        return menu;
    }
}
