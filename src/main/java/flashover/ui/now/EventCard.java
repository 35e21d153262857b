package flashover.ui.now;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import flashover.battlefield.Events;
import flashover.encounter.Answer;
import flashover.encounter.Choice;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.narration.Line;
import flashover.ui.kit.Action;
import flashover.ui.kit.Segments;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;

/** An event of the latest step: its line to read aloud, what it did, and the GM's choices, each one click from being changed. */
final class EventCard extends VBox {
    private static final int MOST_BUTTONS = 3;
    private static final int MOST_LINES = 6;

    private final Session session;
    private List<Entry> shown = List.of();

    EventCard(Session session) {
        this.session = session;
        Ui.styled(this, "now-card", "event-card");
        Ui.show(this, false);
    }

    void refresh() {
        Encounter encounter = session.encounter();
        List<Entry> entries = encounter.log().ofStep(encounter.steps()).stream()
                .dropWhile(entry -> entry.what() != Happening.EVENT)
                .toList();
        List<Entry> wanted = session.game().question() == null ? entries : List.of();
        Ui.show(this, !wanted.isEmpty());
        if (!wanted.equals(shown)) {
            shown = wanted;
            getChildren().clear();
            boolean several = wanted.stream()
                            .filter(entry -> entry.what() == Happening.EVENT)
                            .count()
                    > 1;
            wanted.forEach(entry -> add(entry, several));
            String did = wanted.stream()
                    .filter(entry -> entry.what() != Happening.EVENT && entry.what() != Happening.VISIBILITY)
                    .limit(MOST_LINES)
                    .map(entry -> Line.of(entry).text() + ".")
                    .collect(joining(" "));
            getChildren().add(Math.min(several ? 0 : 3, getChildren().size()), Ui.paragraph(did, "small"));
        }
    }

    private void add(Entry entry, boolean brief) {
        if (entry.what() == Happening.EVENT) {
            getChildren().add(Ui.paragraph(Line.of(entry).text(), "headline"));
            session.rules().events().stream()
                    .filter(event -> event.id().equals(entry.subject()) && entry.title() != null && !brief)
                    .forEach(event -> getChildren()
                            .addAll(
                                    Ui.paragraph(event.text(), "brief"),
                                    Ui.paragraph(event.summary(), "muted", "small")));
        }
        if (session.game().canRevise(entry)) {
            entry.choices().stream()
                    .sorted(comparing(choice -> choice.label().equals(Events.WHICH)))
                    .forEach(choice -> getChildren().add(controls(entry, choice)));
        }
    }

    private Node controls(Entry entry, Choice choice) {
        IntConsumer choose = index -> session.revise(choice.key(), was -> Answer.total(index));
        if (choice.place()) {
            return Ui.button(
                    "At " + choice.square() + ": move it",
                    () -> session.pickSquare().accept(square -> choose.accept(Choice.number(square))),
                    "chip");
        }
        List<Action> options = IntStream.range(0, choice.options().size())
                .mapToObj(i -> Action.of(choice.options().get(i), () -> choose.accept(i))
                        .tickedIf(() -> i == choice.chosen()))
                .toList();
        if (options.size() <= MOST_BUTTONS) {
            return Ui.styled(new Segments(options), "small");
        }
        boolean which = choice.label().equals(Events.WHICH);
        MenuButton menu = Ui.styled(
                new MenuButton(
                        which ? "Pick" : choice.options().get(choice.chosen()),
                        null,
                        options.stream().map(Action::item).toArray(MenuItem[]::new)),
                "inline-menu",
                "small");
        menu.setMnemonicParsing(false);
        if (!which) {
            return menu;
        }
        Runnable reroll = () -> entry.rolls().stream()
                .filter(roll -> roll.call().purpose() == Purpose.EVENT)
                .findFirst()
                .ifPresentOrElse(
                        roll -> session.revise(roll.key(), Answer::rerolled),
                        () -> choose.accept(ThreadLocalRandom.current().nextInt(options.size() - 1)));
        return Ui.row(
                "answers",
                Ui.button("Veto", () -> choose.accept(options.size() - 1), "chip"),
                Ui.button("Re-roll", reroll, "chip"),
                menu);
    }
}
