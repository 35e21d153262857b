package flashover.ui.city;

import static java.util.Objects.requireNonNull;

import flashover.cityfire.Fate;
import flashover.cityfire.PartyActs;
import flashover.common.Lists;
import flashover.encounter.City;
import flashover.narration.CityWords;
import flashover.narration.Words;
import flashover.rules.CityMapRules;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The Now card of a city fire: what to read aloud this hour, the building in hand, and what the party can do. */
final class CityCard extends VBox {
    private static final String ANYONE = "Whoever is best at it leads";

    private final Session session;
    private final CityActions actions;
    private final Label headline = Ui.paragraph("", "headline");
    private final Label scene = Ui.paragraph("");
    private final Label building = Ui.paragraph("", "headline");
    private final Label about = Ui.paragraph("", "muted");
    private final Label advice = Ui.paragraph("", "muted");
    private final Map<Action, Button> buttons = new LinkedHashMap<>();
    private final ComboBox<String> leader = Form.choice("Who leads the check", List.of(ANYONE), ANYONE, it -> it);

    /** {@code pointing} hears which action's button the pointer is on, so that the map can show its reach. */
    CityCard(Session session, CityActions actions, Consumer<@Nullable Action> pointing) {
        this.session = session;
        this.actions = actions;
        Ui.styled(this, "city-card");
        for (Action action : Lists.minus(actions.all(), actions.comeOut::equals)) {
            Button button = Ui.button(action, "chip");
            button.hoverProperty().subscribe((was, over) -> pointing.accept(over ? action : null));
            buttons.put(action, button);
        }
        leader.valueProperty().subscribe(name -> actions.leader(ANYONE.equals(name) ? null : name));
        getChildren()
                .addAll(
                        Ui.column("now-card", headline, scene),
                        Ui.column("city-building", building, about),
                        Ui.styled(new FlowPane(buttons.values().toArray(Button[]::new)), "chips"),
                        Ui.grown(leader),
                        advice);
        VBox.setVgrow(leader, null);
    }

    void refresh() {
        City city = actions.city();
        Integer selected = actions.selected().get();
        if (city.hour() == 0) {
            headline.setText(city.origin() == null ? "Where does it start?" : "Ready to burn");
            scene.setText(
                    city.origin() == null
                            ? "Click the first building on the map."
                            : "Space rolls the first die. Until then, a click moves the first spark.");
        } else {
            List<String> counts = CityWords.counts(Fate.ofAll(actions.rules(), actions.town(), city));
            headline.setText((city.out() ? "It is out" + Words.DOT : "") + Words.joinWithDots(counts));
            scene.setText(CityWords.scene(session.rules(), city));
        }
        Ui.show(building.getParent(), selected != null);
        if (selected != null) {
            building.setText(actions.title(selected));
            about.setText(actions.about(selected));
        }
        boolean free = PartyActs.whyNotAct(city) == null;
        buttons.forEach((action, button) -> {
            boolean act = !action.equals(actions.naming) && !action.equals(actions.showAftermath);
            Ui.show(button, act ? free : action.enabled());
            button.setDisable(!action.enabled());
        });
        explain();
        offerLeaders(free);
        Ui.fill(
                advice,
                free ? advice(city, selected) : city.burning() ? "The party has acted. Space ends the hour." : "");
    }

    private void explain() {
        CityMapRules rules = actions.rules();
        Map.of(
                        actions.hold,
                        CityWords.check(rules.hold()) + ". Nothing within " + rules.holdFeet()
                                + " ft of this building catches until the party does something else.",
                        actions.firebreak,
                        CityWords.check(rules.firebreak()) + ". Clears a line " + rules.firebreakFeet()
                                + " ft long through this building, which the fire is slow to cross.",
                        actions.rally,
                        CityWords.check(rules.rally()) + ". Takes an hour off the fire, up to " + rules.mostRallies()
                                + " in all.",
                        actions.goIn,
                        "Plays the building as a burning-building encounter, with people trapped inside.")
                .forEach((action, tip) -> requireNonNull(buttons.get(action)).setAccessibleHelp(tip));
    }

    private String advice(City city, @Nullable Integer selected) {
        if (selected == null) {
            return "The party does one thing each hour. Click a building to hold the street there, or to pull it down.";
        }
        String closed = Fate.stage(actions.rules(), city, selected) == 0
                ? null
                : PartyActs.whyNotGoIn(actions.rules(), city, selected);
        return closed != null ? closed : "The party does one thing each hour.";
    }

    private void offerLeaders(boolean free) {
        List<String> names = new ArrayList<>(List.of(ANYONE));
        session.encounter().party().forEach(member -> names.add(member.name()));
        if (!names.equals(leader.getItems())) {
            leader.getItems().setAll(names);
            leader.setValue(ANYONE);
        }
        Ui.show(leader, free && names.size() > 2);
    }
}
