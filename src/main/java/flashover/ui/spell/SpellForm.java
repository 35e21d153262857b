package flashover.ui.spell;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.narration.EffectWords;
import flashover.narration.Words;
import flashover.play.SpellCommand;
import flashover.rules.Spell;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds a spell by its name or its text, shows it as printed, and starts aiming it. */
final class SpellForm {
    private final List<Spell> spells;
    private final TextField search = Ui.field("Search names and text", "", 20);
    private final ListView<Spell> list = Ui.styled(new ListView<>(), "dense", "bestiary");

    private SpellForm(Session session) {
        spells = session.rules().spellbook().spells().stream()
                .map(Spell.Preset::spell)
                .sorted(comparing(Spell::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    static void open(Session session) {
        session.offer("Cast a spell", new SpellForm(session).build(session));
    }

    private Form build(Session session) {
        ComboBox<Optional<String>> caster = Form.optionalChoice(
                "Caster",
                session.encounter().creatures().stream()
                        .filter(it -> !it.dead())
                        .map(Creature::name)
                        .toList(),
                "Nobody",
                Names::isolated);
        caster.setValue(Optional.ofNullable(session.selection().focus()).map(Creature::name));
        search.setPromptText("such as web, oil, or douse");
        list.setAccessibleText("Spells");
        list.setPlaceholder(Ui.label("No spell fits.", "muted"));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Spell spell, boolean empty) {
                super.updateItem(spell, empty);
                setText(spell == null ? null : Words.joinWithDots(List.of(Names.isolated(spell.name()), level(spell))));
            }
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        Node page = page(session);
        search.textProperty().subscribe(this::filter);
        return Ui.styled(new Form(), "widest")
                .fields(List.of(search, caster))
                .row(list, page)
                .submit("Cast", () -> {
                    Spell spell = list.getSelectionModel().getSelectedItem();
                    if (spell == null) {
                        throw new IllegalArgumentException("pick a spell first");
                    }
                    session.panels().close();
                    session.requests()
                            .castSpell(SpellCommand.Cast.of(
                                    spell, null, null, caster.getValue().orElse(null)));
                });
    }

    private Node page(Session session) {
        Label name = Ui.paragraph("", "headline");
        Label facts = Ui.paragraph("", "muted");
        Label text = Ui.paragraph("");
        Label carried = Ui.paragraph("", "terms");
        ScrollPane page =
                Ui.grown(Ui.styled(Ui.scrolling(Ui.column("spell-page", name, facts, carried, text)), "bestiary-page"));
        list.getSelectionModel().selectedItemProperty().subscribe(spell -> {
            Spell.Printed printed = spell == null ? null : spell.printed();
            Ui.fill(name, spell == null ? "" : Names.isolated(spell.name()));
            Ui.fill(facts, printed == null ? "" : facts(spell, printed));
            Ui.fill(
                    carried,
                    spell == null
                            ? ""
                            : printed == null
                                    ? new EffectWords(
                                                    session.rules(),
                                                    session.encounter().partyLevel())
                                            .terms(spell.allEffects())
                                    : coverage(spell));
            Ui.fill(
                    text,
                    printed == null
                            ? ""
                            : (printed.text()
                                            + (printed.higherLevels() == null
                                                    ? ""
                                                    : "\nAt higher levels. " + printed.higherLevels()))
                                    .replace("\n", "\n\n"));
            page.setVvalue(0);
        });
        return page;
    }

    /** The very name comes first, then names that start so, then names that hold it, and last the texts that do. */
    private void filter(String typed) {
        String wanted = Spell.id(typed);
        String words = typed.strip().toLowerCase(Locale.ROOT);
        List<Predicate<Spell>> ranks = List.of(
                it -> Spell.id(it.name()).equals(wanted),
                it -> Spell.id(it.name()).startsWith(wanted),
                it -> Spell.id(it.name()).contains(wanted),
                it -> it.printed() != null
                        && it.printed().text().toLowerCase(Locale.ROOT).contains(words));
        list.getItems()
                .setAll(ranks.stream()
                        .flatMap(rank -> spells.stream().filter(rank))
                        .distinct()
                        .toList());
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
    }

    /** The arrows move through the list while the keys stay in the search field. */
    private void steer(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
            int next = Math.max(
                    0, list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.DOWN ? 1 : -1));
            list.getSelectionModel().select(next);
            list.scrollTo(Math.max(0, next - 3));
            event.consume();
        }
    }

    private static String level(Spell spell) {
        return spell.level() == null ? "" : spell.level() == 0 ? "cantrip" : "level " + spell.level();
    }

    private static String facts(Spell spell, Spell.Printed printed) {
        return StringUtils.capitalize(Words.joinWithDots(List.of(
                level(spell),
                requireNonNullElse(printed.school(), ""),
                printed.castingTime(),
                printed.range(),
                printed.duration(),
                requireNonNullElse(printed.components(), ""))));
    }

    private static String coverage(Spell spell) {
        return spell.complete()
                ? "Flashover carries it out."
                : spell.everyEffect().findAny().isPresent()
                        ? "Flashover carries out part of it, and shows its text when it is cast."
                        : "Flashover shows its text when it is cast, for you to apply.";
    }
}
