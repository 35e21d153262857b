package flashover.ui.library;

import flashover.course.Place;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Settings;
import flashover.forecast.Forecaster;
import flashover.forecast.HeadStartSearch;
import flashover.narration.HazardWords;
import flashover.narration.Percent;
import flashover.narration.Words;
import flashover.prep.ChasePlan;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;

/** A generated course and a hazard on it, with the head start that gives this party the odds that the GM asks for. */
final class ChaseChoices implements SceneChoices {
    private enum Odds {
        EASY("Easy: nineteen in twenty get out", 0.95),
        TENSE("Tense: four in five get out", 0.8),
        HARD("Hard: two in three get out", 2.0 / 3),
        DEADLY("Deadly: half get out", 0.5);

        private final String label;
        private final double share;

        Odds(String label, double share) {
            this.label = label;
            this.share = share;
        }
    }

    private static final double CLOSE_ENOUGH = 0.05;

    private final Session session;
    private final Rules rules;
    private final Runnable changed;
    private final Forecaster forecaster = new Forecaster(Platform::runLater);
    private final ComboBox<HazardTraits.Preset> hazard;
    private final ComboBox<Place> place = Form.choice("Place", List.of(Place.values()), Place.DUNGEON, Place::label);
    private final ComboBox<Odds> odds = Form.choice("How hard", List.of(Odds.values()), Odds.TENSE, it -> it.label);
    private final CheckBox complications = Form.tick("Dashing tires, and complications arise", true);
    private long course = SceneForms.freshSeed();
    private final long seed = SceneForms.freshSeed();

    ChaseChoices(Session session, Rules rules, Runnable changed) {
        this.session = session;
        this.rules = rules;
        this.changed = changed;
        hazard = Form.choice(
                "Running from",
                rules.hazards(),
                rules.hazards().get(0),
                it -> it.traits().name());
        Stream.of(hazard, place, odds).forEach(choice -> choice.valueProperty().addListener(value -> changed.run()));
        complications.selectedProperty().addListener(value -> changed.run());
    }

    @Override
    public Form form() {
        return new Form().fields(List.of(hazard, place)).fields(List.of(odds)).row(complications);
    }

    @Override
    public List<Action> rerolls() {
        return List.of(Action.of("Another course", () -> {
            course = SceneForms.freshSeed();
            changed.run();
        }));
    }

    @Override
    public void make(List<Sheet> party, Settings settings, Consumer<Preview> show) {
        Settings.Chase tiring =
                complications.isSelected() ? new Settings.Chase(place.getValue().complications()) : null;
        ChasePlan plan = new ChasePlan(
                hazard.getValue().traits(), place.getValue(), course, seed, party, settings.withChase(tiring));
        Encounter untuned = plan.make(rules);
        Hazard published = untuned.hazards().get(0);
        ChasePlan complete = plan.withTypicalHitPoints(untuned.partyLevel());
        double wanted = odds.getValue().share;
        show.accept(new Preview(untuned, facts(published), "Finding the head start for this party…", false));
        forecaster.<HeadStartSearch.Result>start(
                (cancelled, report) -> report.accept(
                        new HeadStartSearch(rules, complete.make(rules), cancelled).find(published, wanted)),
                found -> show.accept(new Preview(
                        untuned.withHazards(List.of(found.hazard())),
                        facts(found.hazard()),
                        words(found, published, wanted) + guessed(party),
                        true)),
                session.notices()::reportFault);
    }

    @Override
    public void cancel() {
        forecaster.cancel();
    }

    private String facts(Hazard shown) {
        return HazardWords.terms(rules, shown.traits());
    }

    private static String words(HeadStartSearch.Result found, Hazard published, double wanted) {
        Hazard.Course timing = found.hazard().course();
        String share = Percent.of(found.share()) + " of the party get out if they run for it.";
        if (timing.delay() == 0 && found.share() > wanted + CLOSE_ENOUGH) {
            return "Even with no head start, " + share + " Put monsters in their way, or choose a deadlier hazard.";
        }
        return "With "
                + (timing.delay() == 0 ? "no head start" : "a head start of " + Words.count(timing.delay(), "round"))
                + " and the hazard on initiative " + timing.initiative() + ", " + share
                + (found.hazard().traits().equals(published.traits())
                        ? ""
                        : " It has been made worse than usual, since it would have stopped too few.");
    }

    private static String guessed(List<Sheet> party) {
        if (party.isEmpty()) {
            return " That is for four typical characters: enter your party for its own odds.";
        }
        return party.stream().allMatch(member -> member.hp() != null)
                ? ""
                : " Those with no hit points entered are taken to have what is typical of their level.";
    }
}
