package flashover.ui.library;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Structures;
import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.Structure;
import flashover.encounter.Wind;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.narration.Explanations;
import flashover.narration.Words;
import flashover.prep.EncounterPlan;
import flashover.rules.Hook;
import flashover.rules.Pace;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Site;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Randomness;
import flashover.ui.kit.Ui;
import flashover.ui.scene.SceneForms;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** A generated building, street, farm or ship, and the fire in it. */
final class FireChoices implements SceneChoices {
    private static final List<Integer> HEAD_STARTS = List.of(0, 2, 5, 10, 30, 50, 100);

    /** A size of building, or a site. The wind matters where there is open ground for the fire to cross. */
    private record Place(String id, String name, boolean windy) {}

    private final Rules rules;
    private final Runnable changed;
    private final ComboBox<Optional<Place>> structure;
    private final ComboBox<Optional<Hook>> hook;
    private final ComboBox<Pace.Preset> pace;
    private final ComboBox<Integer> burned =
            Form.choice("Burning for", HEAD_STARTS, 0, rounds -> rounds == 0 ? "Just lit" : Words.duration(rounds));
    private final ComboBox<Wind.Strength> wind =
            Form.choice("Wind, from the west", List.of(Wind.Strength.values()), Wind.Strength.MODERATE, Names::title);
    private final Node windCell = Form.captioned(wind);
    private final TextField origins = Form.number("Origins in each room", null, "");
    private final FlowPane rooms = Ui.styled(new FlowPane(), "chips");
    private long plan = SceneForms.freshSeed();
    private long seed = SceneForms.freshSeed();
    private @Nullable List<Square> alight;
    private List<Room> allRooms = List.of();
    private List<Room> burning = List.of();

    FireChoices(Rules rules, Runnable changed) {
        this.rules = rules;
        this.changed = changed;
        List<Place> places = Stream.concat(
                        rules.structures().stream().map(it -> new Place(it.id(), it.name(), false)),
                        rules.sites().stream()
                                .map(it -> new Place(it.id(), it.name(), it.layout() != Site.Layout.BUILDING)))
                .toList();
        structure = Form.optionalChoice("Building", places, "A blank map, to draw on", Place::name);
        structure.setValue(Optional.of(places.get(rules.structures().size() / 2)));
        structure.setVisibleRowCount(places.size() + 1);
        hook = Form.optionalChoice("Why run in?", hooks(), "No hook", Hook::name);
        hook.setValue(hooks().stream().findFirst());
        Ui.show(windCell, false);
        pace = Form.choice("Pace", rules.paces(), rules.paces().get(0), Pace.Preset::name);
        structure.valueProperty().addListener(value -> placeChanged());
        pace.valueProperty().addListener(value -> alight = null);
        Stream.<Observable>of(
                        structure.valueProperty(),
                        pace.valueProperty(),
                        hook.valueProperty(),
                        burned.valueProperty(),
                        wind.valueProperty(),
                        origins.textProperty())
                .forEach(choice -> choice.addListener(value -> changed.run()));
    }

    @Override
    public Form form() {
        Action draw = Action.of(
                "Draw a hook", () -> hook.setValue(Optional.of(hooks().get(Randomness.below(hooks().size())))));
        return new Form()
                .row(Form.captioned(structure), windCell)
                .fields(List.of(pace, burned))
                .row(Form.captioned(hook), Ui.button(Icon.DICE, draw))
                .row(Ui.grown(
                        Ui.column("form-cell", Ui.label("Rooms alight: click here or on the map", "caption"), rooms)))
                .fields(List.of(origins));
    }

    @Override
    public List<Action> rerolls() {
        return List.of(
                Action.of("Another building", () -> {
                    plan = SceneForms.freshSeed();
                    alight = null;
                    changed.run();
                }),
                Action.of("Another fire", () -> {
                    seed = SceneForms.freshSeed();
                    changed.run();
                }));
    }

    @Override
    public void make(List<Sheet> party, Settings settings, Consumer<Preview> show) {
        Encounter lit = plan(party, settings, 0).make(rules);
        allRooms = lit.board().rooms().all();
        burning = lit.board().rooms().holding(lit.fire().burning());
        Encounter made = burned.getValue() == 0
                ? lit
                : plan(party, settings, burned.getValue()).make(rules);
        origins.setPromptText(Objects.toString(pace.getValue().pace().origins(), "one for each character"));
        // A whole street has too many rooms to list, so the others are lit on the map.
        Area listed = lit.fire().alight()
                ? Area.union(Structures.burning(lit), Structure::squares)
                : lit.board().all();
        rooms.getChildren().clear();
        for (Room room : Lists.minus(allRooms, it -> !it.burns() || !listed.overlaps(it.area()))) {
            Button chip = Ui.button(room.name(), () -> toggle(room), "chip", "room-chip");
            Ui.mark(chip, "chosen", burning.contains(room));
            rooms.getChildren().add(chip);
        }
        Explanations words = new Explanations(rules.in(settings.playsBy()), made);
        String facts = structure.getValue().isEmpty()
                ? "Draw rooms with the Map tool"
                : Words.joinWithDots(List.of("Fire: " + words.fireTerms(), words.clocks()));
        show.accept(new Preview(made, facts, requireNonNullElse(made.brief(), ""), true));
    }

    @Override
    public void clicked(Square square) {
        allRooms.stream()
                .filter(room -> room.burns() && room.area().contains(square))
                .findFirst()
                .ifPresent(this::toggle);
    }

    /** A site comes with its own hook, which no other place keeps. */
    private void placeChanged() {
        alight = null;
        Ui.show(windCell, windy());
        List<Hook> offered = hooks();
        Optional<Hook> was = chosenHook();
        hook.getItems()
                .setAll(Stream.concat(
                                Stream.of(Optional.<Hook>empty()),
                                offered.stream().map(Optional::of))
                        .toList());
        boolean keeps =
                was.stream().allMatch(offered::contains) && offered.stream().allMatch(it -> it.site() == null);
        hook.setValue(keeps ? was : offered.stream().findFirst());
    }

    private List<Hook> hooks() {
        String place = structure.getValue().map(Place::id).orElse("");
        return rules.hooks().stream()
                .filter(it -> it.site() == null || it.site().equals(place))
                .sorted(Comparator.comparing(it -> it.site() == null))
                .toList();
    }

    /** The box has no value for a moment while its list is replaced. */
    private Optional<Hook> chosenHook() {
        return requireNonNullElse(hook.getValue(), Optional.empty());
    }

    private boolean windy() {
        return structure.getValue().map(Place::windy).orElse(false);
    }

    private void toggle(Room room) {
        List<Room> chosen = burning.contains(room) ? Lists.minus(burning, room::equals) : Lists.plus(burning, room);
        alight = chosen.stream().map(it -> it.area().first()).sorted().toList();
        changed.run();
    }

    private EncounterPlan plan(List<Sheet> party, Settings settings, int burnedRounds) {
        Integer count = Form.optional(origins);
        Bounds.check("the number of origins", count, 1, 1000);
        return new EncounterPlan(
                structure.getValue().map(Place::id).orElse(null),
                plan,
                seed,
                party,
                settings.withPace(pace.getValue().pace())
                        .withWind(windy() ? new Wind(Direction.EAST, wind.getValue()) : null),
                alight,
                count,
                burnedRounds,
                chosenHook().orElse(null));
    }
}
