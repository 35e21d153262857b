package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.TownView;
import flashover.cityfire.CityClock;
import flashover.cityfire.CityFire;
import flashover.cityfire.Fate;
import flashover.encounter.Answer;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.encounter.Settings;
import flashover.faults.Workout;
import flashover.grid.Area;
import flashover.narration.Aftermath;
import flashover.narration.CityWords;
import flashover.prep.CityPlan;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.storage.Table;
import flashover.town.Town;
import flashover.town.TownGenerator;
import flashover.town.Towns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CityCommandTest {
    private static final Rules RULES = Table.RULES;
    private static final int ORIGIN = 55;

    private final Game game = new Game(RULES, town(1));

    private static Encounter town(long seed) {
        return CityPlan.generated(
                RULES,
                new TownGenerator.Generated("Grid", Towns.grid(10, 10), List.of(new Town.Landmark(ORIGIN, "The Mill"))),
                City.UNLIT.withOrigin(ORIGIN),
                seed,
                List.of(Sheet.of("Ayla").withHp(20)),
                Settings.FOR_SCRIPTS);
    }

    private City city() {
        return game.encounter().city();
    }

    private Outcome hour(int... faces) {
        Map<RollKey, Answer> answers = new HashMap<>();
        for (int i = 0; i < faces.length; i++) {
            answers.put(RollKey.inOrder(RollPurpose.CITY_FIRE, "", i), Answer.faces(faces[i]));
        }
        return game.play(new CityCommand.NextHour(), answers);
    }

    private Outcome check(Command command, RollPurpose purpose, Answer answer) {
        return game.play(command, Map.of(RollKey.inOrder(purpose, "Ayla", 0), answer));
    }

    private Outcome rally(Answer answer) {
        return check(new CityCommand.Rally(null), RollPurpose.RALLY, answer);
    }

    private Outcome play(Command command) {
        return game.play(command, Map.of());
    }

    private int burnOut() {
        while (!city().out()) {
            hour();
        }
        return city().hour();
    }

    private Outcome goIn(int building) {
        return play(CityPlan.goIn(RULES, game.encounter(), building));
    }

    private Fate fate(int building) {
        return Fate.ofAll(RULES.cityMap(), game.encounter().town(), city()).get(building);
    }

    @Test
    void theFirstDieFallsAtTheStartAndTheOthersAsTheFirstHourEnds() {
        hour(8);
        assertThat(city().rolls()).containsExactly(8);
        assertThat(CityClock.result(RULES, city())).isNull();

        hour(9, 4);
        assertThat(city().rolls()).containsExactly(8, 9, 4);
        assertThat(burnOut()).isEqualTo(4);
        assertThat(hour()).isEqualTo(new Outcome.Refused("The fire is out."));
    }

    @Property(tries = 40, seed = "1")
    void leftAloneItBurnsForTheHoursThatTheQuickRollGivesTheSameDice(
            @ForAll @IntRange(min = -6, max = 0) int modifier, @ForAll boolean onlyEscalates, @ForAll long seed) {
        game.jumpTo(RULES, town(seed));
        play(new CityCommand.PrepareCity(null, modifier, onlyEscalates));
        CityFire published = new CityFire(RULES, modifier, onlyEscalates);

        assertThat(burnOut()).isEqualTo(published.result(city().rolls()));
        assertThat(published.goesOn(city().rolls())).isFalse();
        published.mustAllow(city().rolls());
    }

    @Test
    void theOddsAfterAFirstEightAreThoseOfTheDiceStillToFall() {
        CityFire.Odds odds = new CityFire(RULES, 0, false).odds(List.of(8));

        assertThat(odds.outOf()).isEqualTo(144);
        assertThat(odds.ways())
                .extracting(it -> it.intValue())
                .containsExactly(16, 16, 16, 16, 16, 16, 16, 16, 4, 4, 4, 4);
    }

    @Test
    void whatThePlayersSeeOfAnHourIsTheSameWhateverTheResult() {
        List<List<Object>> seen = new ArrayList<>();
        for (int second : List.of(3, 12)) {
            game.jumpTo(RULES, town(1));
            hour(12);
            hour(second);
            hour();
            seen.add(List.of(TownView.of(RULES, game.encounter()), CityWords.scene(RULES, city())));
        }

        assertThat(seen.get(0)).isEqualTo(seen.get(1));
    }

    @Test
    void ralliesTakeAnHourOffEachTwiceAtMostAndOnceAnHour() {
        hour(9);
        rally(Answer.FAIL);
        assertThat(rally(Answer.PASS)).isEqualTo(new Outcome.Refused("The party has acted this hour."));
        hour(9);
        rally(Answer.PASS);
        hour();
        rally(Answer.PASS);
        hour();

        assertThat(rally(Answer.PASS)).isInstanceOf(Outcome.Refused.class);
        assertThat(burnOut()).isEqualTo(7);
    }

    @Test
    void aRallyNeverTakesTheResultBelowTheHourReached() {
        hour(2);
        hour();
        rally(Answer.PASS);

        assertThat(CityClock.result(RULES, city())).isEqualTo(2);
        assertThat(burnOut()).isEqualTo(2);
    }

    @Test
    void holdingAndPullingDownTakeACheckAndActingAgainGivesUpTheStreet() {
        hour(5);
        check(new CityCommand.HoldStreet(3, null), RollPurpose.HOLD_STREET, Answer.faces(12));
        assertThat(city().held()).isNull();
        hour();
        check(new CityCommand.HoldStreet(3, null), RollPurpose.HOLD_STREET, Answer.faces(13));
        hour();
        assertThat(city().held()).isEqualTo(3);

        check(new CityCommand.PullDown(58, null), RollPurpose.FIREBREAK, Answer.faces(14));
        assertThat(city().held()).isNull();
        assertThat(fate(58)).isEqualTo(Fate.UNTOUCHED);
        hour();
        check(new CityCommand.PullDown(58, null), RollPurpose.FIREBREAK, Answer.faces(15));
        assertThat(fate(58)).isEqualTo(Fate.PULLED_DOWN);
    }

    @Test
    void aBuildingIsFurtherGoneEachHourUntilItCanNoLongerBeEntered() {
        hour(5);
        List<Integer> roundsLeft = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            goIn(ORIGIN);
            roundsLeft.add(game.encounter().building().structures().get(0).roundsToEngulf());
            game.undo();
            hour();
        }

        assertThat(roundsLeft).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
        assertThat(goIn(ORIGIN)).isEqualTo(new Outcome.Refused("That building is too far gone to enter."));
        assertThat(goIn(0)).isEqualTo(new Outcome.Refused("That building is not alight."));
    }

    @Test
    void comingOutBringsBackTheWoundsTheSavedAndWhetherItStands() {
        hour(7);
        hour(7);
        while (city().hour() < 6) {
            hour();
        }
        int house = city().caught().get(5).get(0);
        goIn(house);
        assertThat(game.encounter().building().structures().get(0).size()).isEqualTo("small-shop");
        play(new RosterCommand.Place("Cat", game.encounter().find("Ayla").at()));
        play(new HealthCommand.Damage("Ayla", 7, DamageType.FIRE, false));
        play(new FireCommand.ClearFire(Area.NONE));
        play(new CityCommand.ComeOut());

        assertThat(city().visits()).containsExactly(new City.Visit(house, City.Left.PUT_OUT, 1, 3));
        assertThat(game.encounter().creatures())
                .extracting(it -> it.health().hp())
                .containsExactly(13);
        assertThat(burnOut()).isEqualTo(7);
        assertThat(fate(house)).isEqualTo(Fate.DAMAGED);
        assertThat(Aftermath.of(RULES, game.encounter()).text("Grid").replaceAll("\\p{Cf}", ""))
                .contains("Of 100 buildings, 4 lost and 1 damaged", "About 20 are left homeless", "saved 1 of the 3")
                .contains("The Mill (burnt out)", "No sign is left");
    }

    @Test
    void aTimedConditionRunsOutAsTheHoursPass() {
        Condition poisoned = new Condition("poisoned");
        Condition deafened = new Condition("deafened");
        hour(8);
        goIn(ORIGIN);
        play(new HealthCommand.SetCondition("Ayla", poisoned, null, 10, null, null));
        play(new HealthCommand.SetCondition("Ayla", deafened, null, 900, null, null));
        play(new CityCommand.ComeOut());
        assertThat(game.encounter().find("Ayla").conditions()).containsExactlyInAnyOrder(poisoned, deafened);

        hour(9, 4);
        assertThat(game.encounter().find("Ayla").conditions()).containsExactly(deafened);
        hour();
        assertThat(game.encounter().find("Ayla").conditions()).isEmpty();
    }

    @Test
    void puttingOutTheOnlyBuildingThatHasCaughtEndsTheFire() {
        hour(12);
        goIn(ORIGIN);
        play(new FireCommand.ClearFire(Area.NONE));
        play(new CityCommand.ComeOut());

        assertThat(city().out()).isTrue();
        assertThat(Aftermath.of(RULES, game.encounter()).facts()).contains("The signs of arson are plain to anyone.");
    }

    @Test
    void turnsAndSquaresWaitForABuilding() {
        assertThat(play(new TurnCommand.Start())).isInstanceOf(Outcome.Refused.class);
        assertThat(play(new CityCommand.HoldStreet(100, null)))
                .isEqualTo(new Outcome.Refused("The town's buildings are numbered from 0 to 99."));
    }

    @Test
    void anyPlayIsPutIntoWordsSavedAndOpenedAgain(@TempDir Path folder) throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            Workout.give(RULES, town(seed), new Random(seed), folder);
        }
    }
}
