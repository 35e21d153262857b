package flashover.ui.city;

import flashover.audience.Badge;
import flashover.cityfire.CityClock;
import flashover.cityfire.CityFire;
import flashover.cityfire.Fate;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.encounter.Creature;
import flashover.grid.Direction;
import flashover.narration.CityWords;
import flashover.narration.Words;
import flashover.play.CityCommand;
import flashover.play.Command;
import flashover.rules.Rules;
import flashover.ui.creature.QuickEntry;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import flashover.ui.tables.OddsChart;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Beside the town, for the GM alone: the wind, the odds or the result, the party, and the named places. */
final class CitySide extends VBox {
    private final Session session;
    private final CityActions actions;
    private final ComboBox<City.Wind> wind =
            Form.choice("Wind", List.of(City.Wind.values()), City.Wind.CALM, Names::title);
    private final ComboBox<Direction> towards = Form.choice("Towards", Direction.ALL, Direction.EAST, Names::title);
    private final ComboBox<Integer> modifier =
            Form.choice("Modifier", List.of(0), 0, it -> it == 0 ? "No modifier" : "Modifier " + Words.signed(it));
    private final CheckBox escalates = Form.tick("It only escalates", false);
    private final Label result = Ui.paragraph("", "headline");
    private final Label dice = Ui.paragraph("", "muted");
    private final OddsChart odds = new OddsChart();
    private final Label partyTitle = Ui.label("THE PARTY", "title");
    private final VBox party = Ui.column("city-party");
    private final Label placesTitle = Ui.label("NAMED PLACES", "title");
    private final VBox places = Ui.column("city-places");
    private final Runnable done;
    private List<Object> oddsShown = List.of();
    private List<String> placesShown = List.of();
    private boolean refreshing;

    /** {@code done} hands the keys back to the map. */
    CitySide(Session session, CityActions actions, Runnable done) {
        this.session = session;
        this.actions = actions;
        this.done = done;
        Ui.styled(this, "side", "city-side");
        Ui.withTooltip(modifier, "Take up to 2 off for each of wet weather, stone buildings and a quick response.");
        Runnable blow = () -> change(new CityCommand.CityWind(wind.getValue(), towards.getValue()));
        Runnable weigh = () -> change(new CityCommand.PrepareCity(null, modifier.getValue(), escalates.isSelected()));
        wind.valueProperty().subscribe(blow);
        towards.valueProperty().subscribe(blow);
        modifier.valueProperty().subscribe(weigh);
        escalates.selectedProperty().subscribe(weigh);
        modifier.setMaxWidth(Double.MAX_VALUE);
        VBox body = Ui.column(
                "city-side-body",
                new Form().columns(List.of(wind, towards)),
                Ui.label("HOW BAD IT GETS", "title"),
                modifier,
                escalates,
                result,
                dice,
                odds,
                partyTitle,
                party,
                placesTitle,
                places);
        getChildren().addAll(Ui.grown(Ui.scrolling(body)), new QuickEntry(session, done));
    }

    private void change(Command command) {
        if (!refreshing) {
            if (!session.play(command)) {
                Platform.runLater(this::refresh);
            }
            done.run();
        }
    }

    void refresh() {
        Rules rules = session.rules();
        City city = actions.city();
        CityFire roll = CityClock.dice(rules, city);
        refreshing = true;
        wind.setValue(city.wind());
        towards.setValue(city.towards());
        towards.setDisable(city.wind() == City.Wind.CALM);
        List<Integer> modifiers = IntStream.rangeClosed(0, -rules.cityFire().leastModifier())
                .mapToObj(it -> -it)
                .toList();
        if (!modifiers.equals(modifier.getItems())) {
            modifier.getItems().setAll(modifiers);
        }
        modifier.setValue(roll.modifier());
        escalates.setSelected(city.onlyEscalates());
        refreshing = false;
        Ui.show(modifier, city.hour() == 0);
        Ui.show(escalates, city.hour() == 0);
        showDice(rules, city, roll);
        showParty();
        showPlaces(city);
    }

    private void showDice(Rules rules, City city, CityFire roll) {
        Integer hours = CityClock.result(rules, city);
        Ui.fill(
                result,
                hours == null
                        ? ""
                        : "Result " + hours + ": "
                                + Names.isolated(CityClock.row(rules, hours).name()));
        String faces =
                String.join(", ", city.rolls().stream().map(String::valueOf).toList());
        Ui.fill(
                dice,
                city.hour() == 0
                        ? ""
                        : "Rolled " + faces
                                + (roll.modifier() == 0
                                        ? ""
                                        : ", with " + Words.signed(roll.modifier()) + " on the first")
                                + (city.rallies() == 0 ? "" : ", less " + city.rallies() + " for rallying") + ". "
                                + (hours == null
                                        ? "The rest is rolled as this hour ends. The dice's odds:"
                                        : city.out()
                                                ? ""
                                                : "It burns for " + Words.count(hours, "hour")
                                                        + ". The players aren't told."));
        Ui.show(odds, hours == null);
        if (hours == null && !oddsShown.equals(List.of(roll, city.rolls()))) {
            oddsShown = List.of(roll, city.rolls());
            odds.show(rules, roll.odds(city.rolls()).chances());
        }
    }

    /** A click selects a member, whose damage or healing can then be typed. */
    private void showParty() {
        List<Creature> members = session.encounter().party();
        Ui.show(partyTitle, !members.isEmpty());
        if (party.getChildren().size() != members.size()) {
            party.getChildren()
                    .setAll(IntStream.range(0, members.size())
                            .mapToObj(this::memberButton)
                            .toList());
        }
        for (int i = 0; i < members.size(); i++) {
            Button line = (Button) party.getChildren().get(i);
            line.setText(member(members.get(i)));
            Ui.mark(line, "selected", session.selection().has(members.get(i)));
        }
    }

    private Button memberButton(int place) {
        Button line = Ui.button(
                "",
                () -> {
                    session.selection().set(session.encounter().party().get(place));
                    done.run();
                },
                "flat");
        line.setMinWidth(0);
        line.setMaxWidth(Double.MAX_VALUE);
        return line;
    }

    private String member(Creature member) {
        String hitPoints = member.tracksHitPoints() && !member.dead()
                ? member.health().hp() + " / " + member.maxHitPoints(session.rules())
                : "";
        String conditions = Badge.of(session.rules(), session.encounter(), member).stream()
                .map(Badge::name)
                .collect(Collectors.joining(", "));
        return Words.joinWithDots(
                List.of(Names.isolated(member.name()), hitPoints, member.dead() ? "dead" : conditions));
    }

    private void showPlaces(City city) {
        List<Fate> fates = Fate.ofAll(actions.rules(), actions.town(), city);
        List<String> lines = city.landmarks().stream()
                .map(it -> Names.isolated(it.name())
                        + (fates.get(it.building()) == Fate.UNTOUCHED
                                ? ""
                                : Words.DOT + CityWords.fate(fates.get(it.building()))))
                .toList();
        Ui.show(placesTitle, !lines.isEmpty());
        if (!lines.equals(placesShown)) {
            placesShown = lines;
            places.getChildren().clear();
            for (int i = 0; i < lines.size(); i++) {
                int place = i;
                Button line = Ui.button(
                        lines.get(i),
                        () -> actions.choose(
                                actions.city().landmarks().get(place).building()),
                        "flat");
                line.setMinWidth(0);
                Ui.mark(line, "harmed", fates.get(city.landmarks().get(i).building()) != Fate.UNTOUCHED);
                places.getChildren().add(line);
            }
        }
    }
}
