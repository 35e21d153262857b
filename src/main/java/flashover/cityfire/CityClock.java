package flashover.cityfire;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.rules.CityFireRules;
import flashover.rules.Rules;
import flashover.town.Town;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A city fire on a map, from the first spark to the last hour. */
public final class CityClock {
    private CityClock() {}

    /** The published roll that this fire goes by. */
    public static CityFire dice(Rules rules, City city) {
        return CityFire.capped(rules, city.modifier(), city.onlyEscalates());
    }

    /** The hours that it burns, with the rallies taken off. Null while a die is still to be rolled. */
    public static @Nullable Integer result(Rules rules, City city) {
        if (city.out()) {
            return city.hour();
        }
        CityFire dice = dice(rules, city);
        return dice.goesOn(city.rolls()) ? null : Math.max(city.hour(), dice.result(city.rolls()) - city.rallies());
    }

    /** The row of the table for the hour that it has reached. */
    public static CityFireRules.Result row(Rules rules, int hour) {
        return rules.cityResults().get(Math.min(hour, rules.cityResults().size()) - 1);
    }

    public static void start(Step step, City city) {
        if (city.origin() == null) {
            throw new Interruption.Refusal("Click the building where the fire starts.");
        }
        Roll first = roll(step, city, dice(step.rules(), city).modifier());
        begin(step, city.withRolls(List.of(first.natural())), List.of(first));
    }

    /** The dice after the first are rolled as the first hour ends. */
    public static void endHour(Step step, City before) {
        City city = before;
        List<Roll> rolls = new ArrayList<>();
        while (dice(step.rules(), city).goesOn(city.rolls())) {
            rolls.add(roll(step, city, 0));
            city = city.withRolls(
                    Lists.plus(city.rolls(), rolls.get(rolls.size() - 1).natural()));
        }
        if (city.hour() < requireNonNull(result(step.rules(), city))) {
            begin(step, city, rolls);
        } else {
            goOut(step, city, rolls);
        }
    }

    public static void goOut(Step step, City city, List<Roll> rolls) {
        set(step, city.withOut(true).withHeld(null));
        step.log(LogEntry.of(LogKind.CITY_FIRE)
                .withAmount(city.hour())
                .withTitle(row(step.rules(), city.hour()).name())
                .withRolls(rolls));
    }

    public static void set(Step step, City city) {
        step.set(step.encounter().withCity(city).with(city.turn()));
    }

    private static void begin(Step step, City before, List<Roll> rolls) {
        Encounter encounter = step.encounter();
        City city = new CitySpread(step.rules().cityMap(), requireNonNull(encounter.town()), before, encounter.seed())
                .nextHour()
                .withActed(false);
        set(step, city);
        List<Integer> catching = city.caught().get(city.hour() - 1);
        step.log(LogEntry.of(LogKind.CITY_HOUR)
                .listing(city.landmarks().stream()
                        .filter(it -> catching.contains(it.building()))
                        .map(Town.Landmark::name)
                        .toList())
                .withAmount(catching.size())
                .withRolls(rolls));
    }

    private static Roll roll(Step step, City city, int modifier) {
        Roll roll = step.roll(RollRequest.of(
                RollPurpose.CITY_FIRE, new Dice(dice(step.rules(), city).die().pools(), modifier)));
        if (roll.skipped()) {
            throw new Interruption.Refusal("The fire can't go on without this die. Esc takes the step back.");
        }
        return roll;
    }
}
