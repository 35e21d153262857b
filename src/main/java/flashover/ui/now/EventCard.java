package flashover.ui.now;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import flashover.battlefield.Events;
import flashover.encounter.Answer;
import flashover.encounter.Choice;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.narration.Line;
import flashover.rules.Event;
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
    private boolean changeable;

    EventCard(Session session) {
        this.session = session;
        Ui.styled(this, "now-card", "event-card");
        Ui.show(this, false);
    }

    void refresh() {
        Encounter encounter = session.encounter();
        boolean waiting = session.game().question() != null;
        List<Entry> wanted = waiting
                ? Lists.minus(encounter.log().ofStep(encounter.steps()), entry -> entry.what() != Happening.EVENT)
                : encounter.log().eventOfStep(encounter.steps());
        boolean open = waiting || (!wanted.isEmpty() && session.game().canRevise(wanted.get(0)));
        Ui.show(this, !wanted.isEmpty());
        if (!wanted.equals(shown) || open != changeable) {
            shown = wanted;
            changeable = open;
            getChildren().clear();
            boolean several = Lists.minus(wanted, entry -> entry.what() != Happening.EVENT)
                            .size()
                    > 1;
            for (int i = 0; i < wanted.size(); i++) {
                if (wanted.get(i).what() == Happening.EVENT) {
                    add(
                            wanted.get(i),
                            wanted.stream()
                                    .skip(i + 1L)
                                    .takeWhile(entry -> entry.what() != Happening.EVENT)
                                    .toList(),
                            several || waiting);
                }
            }
        }
    }

    /** Saves are left to the log, since what follows from them is told. */
    private void add(Entry entry, List<Entry> effects, boolean brief) {
        getChildren().add(Ui.paragraph(Line.of(entry).text(), "headline"));
        for (Event event : session.rules().events()) {
            if (event.id().equals(entry.subject()) && entry.title() != null) {
                getChildren().add(Ui.paragraph(event.text(), "brief"));
                if (!brief || session.encounter().party().isEmpty()) {
                    getChildren().add(Ui.paragraph(event.summary(), "muted", "small"));
                }
            }
        }
        List<Entry> done = Lists.minus(effects, it -> it.what() == Happening.TO_APPLY);
        List<Entry> outcomes = Lists.minus(done, it -> it.what() == Happening.SAVED_AGAINST);
        List<Entry> told = outcomes.isEmpty() ? done : outcomes;
        if (!told.isEmpty()) {
            String more = told.size() > MOST_LINES ? " " + (told.size() - MOST_LINES) + " more in the log." : "";
            getChildren()
                    .add(Ui.paragraph(
                            told.stream()
                                    .limit(MOST_LINES)
                                    .map(it -> Line.of(it).text() + ".")
                                    .collect(joining(" ", "", more)),
                            "small"));
        }
        if (changeable) {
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
