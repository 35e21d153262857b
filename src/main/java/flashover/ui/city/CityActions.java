package flashover.ui.city;

import static java.util.Objects.requireNonNull;

import flashover.cityfire.Fate;
import flashover.cityfire.PartyActs;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.narration.CityWords;
import flashover.narration.Words;
import flashover.play.CityCommand;
import flashover.play.Command;
import flashover.prep.CityPlan;
import flashover.rules.CityMapRules;
import flashover.town.Town;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.library.FileDialogs;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** What the GM can do in a city fire, and the building and the character that it is done with. */
final class CityActions {
    private final Session session;
    private final AftermathForm aftermath;
    private final ObjectProperty<@Nullable Integer> selected = new SimpleObjectProperty<>();
    private @Nullable String leader;

    final Action hold;
    final Action firebreak;
    final Action rally;
    final Action goIn;
    final Action comeOut;
    final Action naming;
    final Action showAftermath;

    CityActions(Session session, FileDialogs dialogs) {
        this.session = session;
        aftermath = new AftermathForm(session, dialogs);
        session.navigation().onOpen(() -> selected.set(null));
        hold = at("Hold the street", it -> new CityCommand.HoldStreet(it, leader))
                .when(() -> inTown() && PartyActs.whyNotAct(city()) == null);
        firebreak = at("Pull down a firebreak", it -> new CityCommand.PullDown(it, leader))
                .when(() -> inTown()
                        && selected.get() != null
                        && PartyActs.whyNotFirebreak(rules(), city(), building()) == null);
        rally = Action.of("Rally the townsfolk", () -> session.play(new CityCommand.Rally(leader)))
                .when(() -> inTown() && PartyActs.whyNotRally(rules(), city()) == null);
        goIn = Action.of("Go in", this::goIn).when(() -> inTown() && toEnter() != null);
        comeOut = Action.of("Back to the town", () -> session.play(new CityCommand.ComeOut()))
                .when(() -> session.encounter().city() != null && !inTown());
        naming = Action.of("Name the building…", this::name).when(() -> inTown() && selected.get() != null);
        showAftermath = Action.of("The aftermath…", aftermath::open).when(() -> inTown() && city().out());
    }

    List<Action> all() {
        return List.of(hold, firebreak, rally, goIn, comeOut, naming, showAftermath);
    }

    ObjectProperty<@Nullable Integer> selected() {
        return selected;
    }

    /** With null, whoever is best at each check leads it. */
    void leader(@Nullable String name) {
        leader = name;
    }

    boolean inTown() {
        return session.encounter().townOnTable();
    }

    City city() {
        return requireNonNull(session.encounter().city());
    }

    Town town() {
        return requireNonNull(session.encounter().town());
    }

    CityMapRules rules() {
        return session.rules().cityMap();
    }

    /** Before the start, this also puts the first spark there. */
    void choose(int building) {
        selected.set(building);
        if (city().hour() == 0 && !Integer.valueOf(building).equals(city().origin())) {
            session.play(new CityCommand.PrepareCity(building, null, null));
        }
    }

    /** The selected building or, with none, the first that can be entered, a named one if there is one. */
    @Nullable
    Integer toEnter() {
        if (PartyActs.whyNotAct(city()) != null) {
            return null;
        }
        Stream<Integer> wanted = selected.get() != null
                ? Stream.of(building())
                : Stream.of(
                                city().landmarks().stream().map(Town.Landmark::building),
                                city().caught().get(city().hour() - 1).stream(),
                                Stream.ofNullable(city().origin()))
                        .flatMap(numbers -> numbers);
        return wanted.filter(it -> PartyActs.whyNotGoIn(rules(), city(), it) == null)
                .findFirst()
                .orElse(null);
    }

    /** Its name, or else the kind of building that it would be played as. */
    String title(int building) {
        String name = city().nameOf(building);
        return Names.isolated(
                name != null
                        ? name
                        : session.rules()
                                .structure(rules().goingIn()
                                        .structure(town().building(building).area()))
                                .name());
    }

    /** Its district, its size and how it stands. */
    String about(int building) {
        Fate fate = Fate.ofAll(rules(), town(), city()).get(building);
        return Words.joinWithDots(List.of(
                Stream.ofNullable(town().districtOf(building))
                        .map(Names::isolated)
                        .findAny()
                        .orElse(""),
                Math.round(town().building(building).area() / 10) * 10 + " sq ft",
                fate == Fate.UNTOUCHED ? "" : CityWords.fate(fate)));
    }

    private int building() {
        return requireNonNull(selected.get());
    }

    private Action at(String label, IntFunction<Command> command) {
        return Action.of(label, () -> session.play(command.apply(building()))).when(() -> selected.get() != null);
    }

    private void goIn() {
        session.play(CityPlan.goIn(session.rules(), session.game().encounter(), requireNonNull(toEnter())));
    }

    private void name() {
        int building = building();
        TextField field = Ui.field("Its name", Objects.toString(city().nameOf(building), ""), 20);
        field.setPromptText("None");
        session.offer(
                "Name the building",
                new Form()
                        .fields(List.of(field))
                        .note("Both screens show the name, and the aftermath says what became of it.")
                        .submit(
                                "Name it",
                                () -> session.playAndClose(new CityCommand.NameBuilding(
                                        building, field.getText().isBlank() ? null : field.getText()))));
    }
}
