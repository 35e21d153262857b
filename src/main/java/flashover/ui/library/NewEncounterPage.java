package flashover.ui.library;

import static java.util.Objects.requireNonNull;

import flashover.common.Names;
import flashover.encounter.Settings;
import flashover.encounter.TimeOfDay;
import flashover.narration.Words;
import flashover.rules.Edition;
import flashover.rules.Rules;
import flashover.ui.creature.PartyList;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapPicture;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One page of choices, beside a preview that follows them. What is previewed is exactly what is played. */
final class NewEncounterPage extends VBox {
    enum Kind {
        FIRE("Fire"),
        CHASE("Chase"),
        CITY("City fire");

        private final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    private final Session session;
    private final Runnable opened;
    private final Map<Kind, SceneChoices> kinds = new EnumMap<>(Kind.class);
    private final Map<Kind, Button> tabs = new EnumMap<>(Kind.class);
    private final HBox rerolls = Ui.row("rerolls");
    private final VBox ownChoices = Ui.column("own-choices");
    private final TextField level = Form.number("Party level", null, "");
    private final ComboBox<TimeOfDay> time =
            Form.choice("Time of day", List.of(TimeOfDay.values()), TimeOfDay.DAY, Names::title);
    private final ComboBox<Edition> edition;
    private final ComboBox<Settings.DiceMode> dice;
    private final PartyList party;
    private final MapPicture picture;
    private final Label name = Ui.label("", "headline");
    private final Label facts = Ui.paragraph("", "muted");
    private final Label brief = Ui.paragraph("", "brief");
    private final Label problem = Ui.paragraph("", "problem");
    private SceneChoices choices;
    private SceneChoices.@Nullable Preview shown;
    private boolean playWhenReady;

    /** {@code opened} runs once the encounter is on the table. */
    NewEncounterPage(LibraryActions libraryActions, Kind first, Runnable opened) {
        this.opened = opened;
        session = libraryActions.session();
        Rules rules = session.folderRules();
        picture = Ui.grown(new MapPicture(
                rules, session.artLoader(), session.preferences().get().textSize()));
        party = new PartyList(session, this::partyChanged);
        session.panels()
                .current()
                .when(party.sceneProperty().map(scene -> true).orElse(false))
                .subscribe((was, now) -> party.catchUp());
        Settings usual = session.preferences().get().newSettings();
        edition = SceneForms.editionChoice(usual.playsBy());
        edition.valueProperty().addListener(changed -> SceneForms.rememberEdition(session, edition.getValue()));
        dice = Form.choice("Dice", List.of(Settings.DiceMode.values()), usual.dice(), Settings.DiceMode::label);
        dice.valueProperty()
                .addListener(changed ->
                        session.preferences().set(session.preferences().get().withDice(dice.getValue())));
        choices = new FireChoices(rules, this::remake);
        kinds.put(Kind.FIRE, choices);
        kinds.put(Kind.CHASE, new ChaseChoices(session, rules, this::remake));
        kinds.put(Kind.CITY, new CityChoices(libraryActions, rules, this::remake));
        Stream.<Observable>of(time.valueProperty(), edition.valueProperty(), dice.valueProperty(), level.textProperty())
                .forEach(value -> value.addListener(changed -> remake()));
        picture.setOnMouseClicked(event -> choices.clicked(picture.squareAt(event.getX(), event.getY())));
        sceneProperty().addListener(changed -> {
            if (getScene() == null) {
                playWhenReady = false;
                choices.cancel();
            }
        });
        Ui.styled(this, "page");
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && key.isShortcutDown()) {
                key.consume();
                play();
            }
        });
        Platform.runLater(() -> {
            // Until its scroll pane has a skin, a field is not in the scene and can't take the keys.
            applyCss();
            (party.party().isEmpty() ? party : ownChoices.lookup(".combo-box")).requestFocus();
        });
        getChildren().addAll(header(libraryActions), Ui.grown(Ui.styled(new HBox(form(), preview()), "two-columns")));
        choose(first);
    }

    private Node header(LibraryActions libraryActions) {
        for (Kind kind : Kind.values()) {
            tabs.put(kind, Ui.button(kind.label, () -> choose(kind), "flat", "kind"));
        }
        return Ui.row(
                "page-header",
                Ui.button(Icon.BACK, Action.of("Back to the library", libraryActions::showLibrary), "flat"),
                Ui.label("New encounter", "page-title"),
                Ui.row("kinds", tabs.values().toArray(Node[]::new)),
                Ui.spacer(),
                rerolls,
                Ui.next(Action.of("Play this", this::play).on("Shortcut+Enter")));
    }

    private Node form() {
        Form form = new Form()
                .row(Ui.grown(ownChoices))
                .row(Ui.grown(
                        Ui.column("form-cell", Ui.label("The party, kept for every encounter", "caption"), party)))
                .fields(List.of(level, time))
                .fields(List.of(edition, dice))
                .row(problem);
        return Ui.styled(Ui.scrolling(form), "choices");
    }

    private Node preview() {
        return Ui.grown(Ui.column("preview", Ui.row("preview-heading", Ui.whole(name), facts), picture, brief));
    }

    private void choose(Kind kind) {
        choices.cancel();
        choices = requireNonNull(kinds.get(kind));
        tabs.forEach((its, tab) -> Ui.mark(tab, "chosen", its == kind));
        ownChoices.getChildren().setAll(choices.form());
        rerolls.getChildren().clear();
        for (Action reroll : choices.rerolls()) {
            Button button = Ui.button(reroll);
            button.setGraphic(Icon.DICE.node());
            rerolls.getChildren().add(button);
        }
        remake();
    }

    private void partyChanged() {
        edition.setValue(session.preferences().get().newSettings().playsBy());
        remake();
    }

    private void remake() {
        playWhenReady = false;
        choices.cancel();
        try {
            Settings settings = Settings.FOR_THE_TABLE
                    .withEdition(edition.getValue())
                    .withParty(session.home().parties().idInUse())
                    .withDice(dice.getValue())
                    .withTime(time.getValue())
                    .withPartyLevel(Form.optional(level));
            choices.make(party.party(), settings, this::show);
            party.offerLevel(Form.optional(level));
            Ui.fill(problem, "");
        } catch (IllegalArgumentException wrong) {
            Ui.fill(problem, Words.sentence(wrong));
        }
    }

    private void show(SceneChoices.Preview preview) {
        shown = preview;
        picture.show(preview.encounter());
        name.setText(preview.encounter().name());
        facts.setText(preview.facts());
        Ui.fill(brief, preview.text());
        level.setPromptText(Integer.toString(preview.encounter().partyLevel()));
        if (playWhenReady) {
            play();
        }
    }

    private void play() {
        party.addTyped();
        SceneChoices.Preview preview = shown;
        if (preview == null || problem.isVisible()) {
            return;
        }
        playWhenReady = !preview.ready();
        if (playWhenReady) {
            Ui.fill(brief, preview.text() + " It will open in a moment.");
            return;
        }
        session.navigation().openNew(preview::encounter);
        if (session.atTable()) {
            opened.run();
        }
    }
}
