package flashover.ui.library;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.TimeOfDay;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.narration.Explanations;
import flashover.narration.Words;
import flashover.prep.EncounterPlan;
import flashover.rules.BuildingRules;
import flashover.rules.Edition;
import flashover.rules.Hook;
import flashover.rules.Pace;
import flashover.rules.Rules;
import flashover.ui.creature.PartyList;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Randomness;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapPicture;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One page of choices, beside a preview that follows them. What is previewed is exactly what is played. */
final class NewEncounterPage extends VBox {
    private static final List<Integer> HEAD_STARTS = List.of(0, 2, 5, 10, 30, 50, 100);

    private final Session session;
    private final Runnable opened;
    private final Rules rules;
    private final ComboBox<Optional<BuildingRules.Structure>> structure;
    private final ComboBox<Optional<Hook>> hook;
    private final ComboBox<Pace.Preset> pace;
    private final ComboBox<Integer> burned =
            Form.choice("Burning for", HEAD_STARTS, 0, rounds -> rounds == 0 ? "Just lit" : Words.duration(rounds));
    private final ComboBox<TimeOfDay> time =
            Form.choice("Time of day", List.of(TimeOfDay.values()), TimeOfDay.DAY, Names::title);
    private final TextField level = Form.number("Party level", null, "");
    private final TextField origins = Form.number("Origins in each room", null, "");
    private final ComboBox<Edition> edition;
    private final ComboBox<Settings.DiceMode> dice;
    private final PartyList party;
    private final FlowPane rooms = Ui.styled(new FlowPane(), "chips");
    private final MapPicture picture;
    private final Label name = Ui.label("", "headline");
    private final Label facts = Ui.paragraph("", "muted");
    private final Label brief = Ui.paragraph("", "brief");
    private final Label problem = Ui.paragraph("", "problem");
    private long plan = SceneForms.freshSeed();
    private long seed = SceneForms.freshSeed();
    private @Nullable List<Square> alight;
    private @Nullable Encounter made;
    private List<Room> burning = List.of();

    /** {@code opened} runs once the encounter is on the table. */
    NewEncounterPage(LibraryActions libraryActions, Runnable opened) {
        this.opened = opened;
        session = libraryActions.session();
        rules = session.folderRules();
        picture = Ui.grown(new MapPicture(
                rules, session.artLoader(), session.preferences().get().textSize()));
        party = new PartyList(session, this::partyChanged);
        structure = Form.optionalChoice(
                "Building", rules.structures(), "A blank map, to draw on", BuildingRules.Structure::name);
        structure.setValue(Optional.of(rules.structures().get(rules.structures().size() / 2)));
        hook = Form.optionalChoice("Why run in?", rules.hooks(), "No hook", Hook::name);
        hook.setValue(rules.hooks().stream().findFirst());
        pace = Form.choice("Pace", rules.paces(), rules.paces().get(0), Pace.Preset::name);
        Settings usual = session.preferences().get().newSettings();
        edition = SceneForms.editionChoice(usual.playsBy());
        edition.valueProperty().addListener(changed -> SceneForms.rememberEdition(session, edition.getValue()));
        dice = Form.choice("Dice", List.of(Settings.DiceMode.values()), usual.dice(), Settings.DiceMode::label);
        dice.valueProperty()
                .addListener(changed ->
                        session.preferences().set(session.preferences().get().withDice(dice.getValue())));
        structure.valueProperty().addListener(changed -> alight = null);
        pace.valueProperty().addListener(changed -> alight = null);
        Stream.<Observable>of(
                        structure.valueProperty(),
                        pace.valueProperty(),
                        hook.valueProperty(),
                        burned.valueProperty(),
                        time.valueProperty(),
                        edition.valueProperty(),
                        dice.valueProperty(),
                        level.textProperty(),
                        origins.textProperty())
                .forEach(value -> value.addListener(changed -> remake()));
        picture.setOnMouseClicked(
                event -> toggle(requireNonNull(made).board().rooms().at(picture.squareAt(event.getX(), event.getY()))));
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
            (party.party().isEmpty() ? party : structure).requestFocus();
        });
        getChildren()
                .addAll(header(libraryActions), Ui.grown(Ui.styled(new HBox(choices(), preview()), "two-columns")));
        remake();
    }

    private Node header(LibraryActions libraryActions) {
        return Ui.row(
                "page-header",
                Ui.button(Icon.BACK, Action.of("Back to the library", libraryActions::showLibrary), "flat"),
                Ui.label("New encounter", "page-title"),
                Ui.spacer(),
                rolling("Another building", () -> {
                    plan = SceneForms.freshSeed();
                    alight = null;
                }),
                rolling("Another fire", () -> seed = SceneForms.freshSeed()),
                Ui.next(Action.of("Play this", this::play).on("Shortcut+Enter")));
    }

    private Button rolling(String label, Runnable roll) {
        Button button = Ui.button(label, () -> {
            roll.run();
            remake();
        });
        button.setGraphic(Icon.DICE.node());
        return button;
    }

    private Node choices() {
        Action draw = Action.of(
                "Draw a hook",
                () -> hook.setValue(Optional.of(
                        rules.hooks().get(Randomness.below(rules.hooks().size())))));
        Form form = new Form()
                .fields(List.of(structure, time))
                .fields(List.of(pace, burned))
                .row(Form.captioned(hook), Ui.button(Icon.DICE, draw))
                .row(Ui.grown(
                        Ui.column("form-cell", Ui.label("Rooms alight: click here or on the map", "caption"), rooms)))
                .fields(List.of(level, origins))
                .row(Ui.grown(
                        Ui.column("form-cell", Ui.label("The party, kept for every encounter", "caption"), party)))
                .fields(List.of(edition, dice))
                .row(problem);
        return Ui.styled(Ui.scrolling(form), "choices");
    }

    private Node preview() {
        return Ui.grown(Ui.column("preview", Ui.row("preview-heading", Ui.whole(name), facts), picture, brief));
    }

    private void toggle(@Nullable Room room) {
        if (room != null && room.burns()) {
            List<Room> chosen = burning.contains(room) ? Lists.minus(burning, room::equals) : Lists.plus(burning, room);
            alight = chosen.stream().map(it -> it.area().first()).sorted().toList();
            remake();
        }
    }

    private EncounterPlan recipe(int burnedRounds) {
        Integer count = Form.optional(origins);
        Bounds.check("the number of origins", count, 1, 1000);
        Settings settings = Settings.FOR_THE_TABLE
                .withEdition(edition.getValue())
                .withParty(session.home().parties().idInUse())
                .withDice(dice.getValue())
                .withPartyLevel(Form.optional(level))
                .withPace(pace.getValue().pace());
        String size = structure.getValue().map(BuildingRules.Structure::id).orElse(null);
        return new EncounterPlan(
                size,
                plan,
                seed,
                party.party(),
                settings.withTime(time.getValue()),
                alight,
                count,
                burnedRounds,
                hook.getValue().orElse(null));
    }

    private void partyChanged() {
        edition.setValue(session.preferences().get().newSettings().playsBy());
        remake();
    }

    private void remake() {
        try {
            Encounter lit = recipe(0).make(rules);
            burning = lit.board().rooms().holding(lit.fire().burning());
            show(burned.getValue() == 0 ? lit : recipe(burned.getValue()).make(rules));
            Ui.fill(problem, "");
        } catch (IllegalArgumentException wrong) {
            Ui.fill(problem, Words.sentence(wrong));
        }
    }

    private void show(Encounter encounter) {
        made = encounter;
        party.offerLevel(Form.optional(level));
        Explanations words = new Explanations(rules.in(edition.getValue()), encounter);
        picture.show(encounter);
        name.setText(encounter.name());
        facts.setText(
                structure.getValue().isEmpty()
                        ? "Draw rooms with the Map tool"
                        : Words.joinWithDots(List.of("Fire: " + words.fireTerms(), words.clocks())));
        Ui.fill(brief, requireNonNullElse(encounter.brief(), ""));
        level.setPromptText(Integer.toString(encounter.partyLevel()));
        origins.setPromptText(Objects.toString(pace.getValue().pace().origins(), "one for each character"));
        rooms.getChildren().clear();
        for (Room room : Lists.minus(encounter.board().rooms().all(), it -> !it.burns())) {
            Button chip = Ui.button(room.name(), () -> toggle(room), "chip", "room-chip");
            Ui.mark(chip, "chosen", burning.contains(room));
            rooms.getChildren().add(chip);
        }
    }

    private void play() {
        party.addTyped();
        if (made != null && !problem.isVisible()) {

            Encounter played = requireNonNull(made);
            session.navigation().openNew(() -> played);
            if (session.atTable()) {
                opened.run();
            }
        }
    }
}
