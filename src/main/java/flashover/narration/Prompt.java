package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.encounter.Call;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Question;
import flashover.rules.Names;
import flashover.rules.Rules;
import org.apache.commons.lang3.StringUtils;

/** How the table is asked for a roll: what is happening, and what hangs on it. */
public record Prompt(String title, String detail) {
    public static Prompt of(Rules rules, Question question) {
        Call call = question.asks().get(0).call();
        boolean several = question.asks().size() > 1;
        String who = several ? "Each of these" : Names.isolated(requireNonNullElse(call.roller(), ""));
        String about = Names.isolated(requireNonNullElse(call.about(), ""));
        String stakes = new EffectWords(rules, question.draft().partyLevel()).stakes(question.stakes());
        // Each row of a question says its own disadvantage, which they may not share.
        String save = save(call) + (several ? "" : reasons(call)) + stakes;
        return switch (call.purpose()) {
            case INITIATIVE ->
                new Prompt(
                        several ? "Roll initiative" : who + " rolls initiative",
                        "Type " + (several ? "each" : "the") + " total, then Enter.");
            case CONCENTRATION -> new Prompt(who + " is hurt while concentrating", save + " Failing ends the spell.");
            case DEATH_SAVE ->
                new Prompt(
                        who + " is dying",
                        "Death save: type the face of the d20. %d or more passes.%s"
                                .formatted(call.dc(), reasons(call)));
            case FIRE_SAVE -> new Prompt(who + " is in the fire", save);
            case FUMES_SAVE -> new Prompt(who + " breathes smoke", save);
            case REPEAT_SAVE -> new Prompt(who + " tries to shake it off", save + " Passing ends: " + about + ".");
            case CHECK -> new Prompt(who + " makes a check", check(call) + stakes);
            case SPREAD -> new Prompt("The fire spreads", "A d8 for each fire: 1 is north, and on clockwise.");
            case FIRE_DAMAGE ->
                new Prompt("Fire damage to " + about, "Roll " + call.dice() + ". Any halving is done for you.");
            case FUMES_DAMAGE -> new Prompt("Fumes damage to " + about, "Roll " + call.dice() + ".");
            case VISIBILITY ->
                new Prompt(
                        "How far can they see?",
                        "Roll %s. Visibility in smoke is %d ft for each point."
                                .formatted(call.dice(), rules.smoke().visibilityFeet()));
            case ENGULF, COLLAPSE ->
                new Prompt("The building's clocks", "How long until it is engulfed, and until it falls.");
            case COLLAPSE_SAVE ->
                new Prompt(
                        question.draft().log().ofStep(question.draft().steps()).stream()
                                        .anyMatch(it -> it.what() == Happening.COLLAPSED)
                                ? "The building comes down on " + (several ? "them" : who)
                                : who + " is in the burning rubble",
                        save);
            case ESCAPE -> new Prompt(who + " heaves at the wreckage", check(call));
            case DIG -> new Prompt(who + " digs", check(call));
            case FORCE -> new Prompt(who + " forces the door", check(call));
            case BEAM_SAVE, SPELL_SAVE ->
                new Prompt(
                        (several ? "They are" : who + " is")
                                + (call.purpose() == Purpose.BEAM_SAVE ? " under the beam" : " caught by " + about),
                        save);
            case HAZARD_SAVE -> new Prompt((several ? "They are" : who + " is") + " in " + about, save);
            case SWIM -> new Prompt(who + " swims upstream", check(call));
            case TRIGGER -> new Prompt(who + " tries to set it off", check(call));
            case SURGE -> new Prompt("Does " + who + " surge?", "Roll " + call.dice() + ".");
            case HAZARD_DURATION ->
                new Prompt("How long does it last?", "Roll " + call.dice() + " for the " + about + ".");
            case MADNESS, MADNESS_DURATION, CHASE ->
                new Prompt(who + ": " + Names.id(call.purpose()).replace('-', ' '), "Roll " + call.dice() + ".");
            case HAZARD_DAMAGE, REMAINS_DAMAGE -> new Prompt("Damage from " + about, "Roll " + call.dice() + ".");
            case EVENT_CHECK -> {
                int least = question.draft().settings().pace().leastForAnEvent(rules);
                yield new Prompt(
                        "Does anything happen?",
                        "Roll %s. A battlefield event comes on %d%s."
                                .formatted(
                                        call.dice(), least, least < call.dice().highestTotal() ? " or more" : ""));
            }
            case EVENT ->
                new Prompt("Something happens: which event?", "Roll " + call.dice() + " on the table of events.");
            case TABLE, CITY_FIRE, CHOICE ->
                new Prompt(requireNonNullElse(call.about(), Names.title(call.purpose())), "Roll " + call.dice() + ".");
            case EVENT_PICK ->
                new Prompt("Event: " + about, "Everyone rolls a plain d20, and it falls on the highest.");
            case EVENT_SAVE -> new Prompt("Event: " + about, (several ? "" : who + ": ") + save);
            case EVENT_DAMAGE ->
                new Prompt("Damage from " + about, "Roll " + call.dice() + ". Any halving is done for you.");
            case EVENT_DIRECTION -> new Prompt("Which way?", "Roll a d8: 1 is north, and on clockwise.");
            case EVENT_DISTANCE -> new Prompt("How far?", "Roll " + call.dice() + " for the squares.");
            case FUMBLE -> new Prompt(who + " fumbles", "Roll " + call.dice() + ".");
            case SLEET -> new Prompt(who + " steps onto the ice", check(call) + stakes);
            case SUMMON -> new Prompt("What comes out of the flames?", "Roll " + call.dice() + ".");
            case SUMMON_COUNT -> new Prompt(call.about() + ": how many?", "Roll " + call.dice() + ".");
            case COLLAPSE_DAMAGE, FALL_DAMAGE, BEAM_DAMAGE, ON_FIRE_DAMAGE, SPELL_DAMAGE ->
                new Prompt(Names.title(call.purpose()), "Roll " + call.dice() + ". Any halving is done for you.");
            case WIND ->
                new Prompt("Wind clears the smoke", "Roll " + call.dice() + " for the rounds that it stays clear.");
        };
    }

    /** What tells one row of a question from the next. */
    public static String label(Call call) {
        if (call.purpose() == Purpose.SPREAD) {
            return "Fire at " + call.about();
        }
        return requireNonNullElse(call.roller(), Names.title(call.purpose()));
    }

    /** What to type: "total (+2)", or the dice whose faces are wanted. */
    public static String hint(Call call) {
        return call.wantsFaces()
                ? new Dice(call.dice().pools(), 0).toString().replaceFirst("^1d", "d")
                : "d20" + Words.signed(call.added())
                        + call.addedDice().stream().map(Words::signed).collect(joining())
                        + (call.advantage() == null ? "" : call.advantage() == Advantage.ADVANTAGE ? " adv." : " dis.");
    }

    private static String save(Call call) {
        return call.ability() == null ? "" : call.ability().fullName() + " save, DC " + call.dc() + ".";
    }

    private static String check(Call call) {
        return call.about() + " check, DC " + call.dc() + "." + reasons(call);
    }

    private static String reasons(Call call) {
        String reasons = RollWords.reasons(call.reasons());
        return reasons.isEmpty() ? "" : " " + StringUtils.capitalize(reasons) + ".";
    }
}
