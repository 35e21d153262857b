package flashover.cityfire;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.effect.SavesAndChecks;
import flashover.encounter.City;
import flashover.encounter.Creature;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.rules.CityMapRules;
import flashover.rules.Rules;
import flashover.rules.Skill;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the party does with its hour. Whatever it does, it gives up the street that it held. */
public final class PartyActs {
    private PartyActs() {}

    /** Why the party can't act now, or null if it can. Each of the tests below includes this one. */
    public static @Nullable String whyNotAct(City city) {
        if (!city.burning()) {
            return city.out() ? "The fire is out." : "The fire has not started.";
        }
        return city.acted() ? "The party has acted this hour." : null;
    }

    public static @Nullable String whyNotFirebreak(CityMapRules rules, City city, int building) {
        return Fate.stage(rules, city, building) > 0 || city.pulledDown().contains(building)
                ? "A firebreak needs a standing building that has not caught."
                : whyNotAct(city);
    }

    public static @Nullable String whyNotRally(CityMapRules rules, City city) {
        return city.rallies() >= rules.mostRallies() ? "The townsfolk are doing all that they can." : whyNotAct(city);
    }

    public static @Nullable String whyNotGoIn(CityMapRules rules, City city, int building) {
        int stage = Fate.stage(rules, city, building);
        if (stage == 0 || city.visits().stream().anyMatch(it -> it.building() == building)) {
            return stage == 0 ? "That building is not alight." : "The party has been in that building already.";
        }
        return stage > rules.goingIn().percentGone().size()
                ? "That building is too far gone to enter."
                : whyNotAct(city);
    }

    /** Throws the refusal, if there is one. */
    public static City spendHour(City city, @Nullable String refusal) {
        if (refusal != null) {
            throw new Interruption.Refusal(refusal);
        }
        return city.withActed(true).withHeld(null);
    }

    public static void hold(Step step, City before, int building, @Nullable String who) {
        City city = spendHour(before, whyNotAct(before));
        LogEntry entry = check(
                step,
                LogKind.HELD_STREET,
                RollPurpose.HOLD_STREET,
                step.rules().cityMap().hold(),
                who);
        CityClock.set(step, passed(entry) ? city.withHeld(building) : city);
        step.log(entry.withSubject(city.nameOf(building)));
    }

    public static void firebreak(Step step, City before, int building, @Nullable String who) {
        CityMapRules rules = step.rules().cityMap();
        City city = spendHour(before, whyNotFirebreak(rules, before, building));
        City.Firebreak cut = CitySpread.firebreakThrough(
                rules, requireNonNull(step.encounter().town()), city, building);
        LogEntry entry = check(step, LogKind.FIREBREAK, RollPurpose.FIREBREAK, rules.firebreak(), who);
        CityClock.set(step, passed(entry) ? city.withFirebreaks(Lists.plus(city.firebreaks(), cut)) : city);
        step.log(entry.withAmount(cut.buildings().size()));
    }

    public static void rally(Step step, City before, @Nullable String who) {
        CityMapRules rules = step.rules().cityMap();
        City city = spendHour(before, whyNotRally(rules, before));
        LogEntry entry = check(step, LogKind.RALLIED, RollPurpose.RALLY, rules.rally(), who);
        CityClock.set(step, passed(entry) ? city.withRallies(city.rallies() + 1) : city);
        step.log(entry);
    }

    private static boolean passed(LogEntry entry) {
        return entry.rolls().get(0).succeeded();
    }

    /** With nobody named it falls to whoever is best at it, and with no party on the map it is a plain d20 for the players. */
    private static LogEntry check(
            Step step, LogKind kind, RollPurpose purpose, CityMapRules.Check check, @Nullable String who) {
        Rules rules = step.rules();
        Skill[] skills = check.skills().toArray(Skill[]::new);
        List<Creature> able = Lists.minus(
                who == null ? step.encounter().party() : List.of(step.creature(who)), it -> !it.canAct(rules));
        if (able.isEmpty() && !step.encounter().party().isEmpty()) {
            throw new Interruption.Refusal(
                    who == null ? "Nobody in the party can act." : Names.isolated(who) + " can't act.");
        }
        Creature leader = able.stream()
                .max(comparingInt(it -> SavesAndChecks.check(rules, it, purpose, check.dc(), skills)
                        .added()))
                .orElse(null);
        RollRequest request = leader != null
                ? SavesAndChecks.check(rules, leader, purpose, check.dc(), skills)
                : RollRequest.of(purpose, Dice.D20)
                        .withHand(RollRequest.Hand.PLAYER)
                        .withBonus(0)
                        .withDc(check.dc())
                        .using(skills[0]);
        return LogEntry.of(kind, leader).plus(step.roll(request));
    }
}
