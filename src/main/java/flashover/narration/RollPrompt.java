package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.encounter.LogKind;
import flashover.encounter.Question;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.rules.Rules;
import org.apache.commons.lang3.StringUtils;

/** How the table is asked for a roll: what is happening, and what hangs on it. */
public record RollPrompt(String title, String detail) {
    public static RollPrompt of(Rules rules, Question question) {
        RollRequest request = question.asks().get(0).request();
        boolean several = question.asks().size() > 1;
        String who = several ? "Each of these" : Names.isolated(requireNonNullElse(request.roller(), ""));
        String about = Names.isolated(requireNonNullElse(request.about(), ""));
        String stakes = new EffectWords(rules, question.draft().partyLevel()).stakes(question.stakes());
        // Each row of a question says its own disadvantage, which they may not share.
        String save = save(request) + (several ? "" : reasons(request)) + stakes;
        return switch (request.purpose()) {
            case INITIATIVE ->
                new RollPrompt(
                        several ? "Roll initiative" : who + " rolls initiative",
                        "Type " + (several ? "each" : "the") + " total, then Enter.");
            case CONCENTRATION ->
                new RollPrompt(who + " is hurt while concentrating", save + " Failing ends the spell.");
            case DEATH_SAVE ->
                new RollPrompt(
                        who + " is dying",
                        "Death save: type the face of the d20. %d or more passes.%s"
                                .formatted(request.dc(), reasons(request)));
            case FIRE_SAVE -> new RollPrompt(who + " is in the fire", save);
            case FUMES_SAVE -> new RollPrompt(who + " breathes smoke", save);
            case REPEAT_SAVE -> new RollPrompt(who + " tries to shake it off", save + " Passing ends: " + about + ".");
            case ATTACK -> new RollPrompt(who + " attacks " + about, "Type the face of the d20." + reasons(request));
            case ACTION_SAVE -> new RollPrompt((several ? "They save" : who + " saves") + " against " + about, save);
            case SAVE -> new RollPrompt(who + " makes a save", save);
            case RECHARGE ->
                new RollPrompt(
                        who + ": does " + about + " recharge?", "Roll a d6. It does on " + request.dc() + " or more.");
            case HEALING -> new RollPrompt("Healing from " + about, "Roll " + request.dice() + ".");
            case CHECK -> new RollPrompt(who + " makes a check", check(request) + stakes);
            case SPREAD -> new RollPrompt("The fire spreads", "A d8 for each fire: 1 is north, and on clockwise.");
            case LEAP ->
                new RollPrompt(
                        "Sparks fly at " + about,
                        "Roll %s. It catches on %d, or on %d downwind."
                                .formatted(
                                        request.dice(),
                                        rules.leap().catchesOn(),
                                        rules.leap().downwindCatchesOn()));
            case FIRE_DAMAGE ->
                new RollPrompt("Fire damage to " + about, "Roll " + request.dice() + ". Any halving is done for you.");
            case FUMES_DAMAGE -> new RollPrompt("Fumes damage to " + about, "Roll " + request.dice() + ".");
            case VISIBILITY ->
                new RollPrompt(
                        "How far can they see?",
                        "Roll %s. Visibility in smoke is %d ft for each point."
                                .formatted(request.dice(), rules.smoke().visibilityFeet()));
            case ENGULF, COLLAPSE ->
                new RollPrompt("The building's clocks", "How long until it is engulfed, and until it falls.");
            case COLLAPSE_SAVE ->
                new RollPrompt(
                        question.draft().log().ofStep(question.draft().steps()).stream()
                                        .anyMatch(it -> it.what() == LogKind.COLLAPSED)
                                ? "The building comes down on " + (several ? "them" : who)
                                : who + " is in the burning rubble",
                        save);
            case ESCAPE -> new RollPrompt(who + " tries to break free", check(request));
            case DASH ->
                new RollPrompt(
                        who + " is out of free dashes",
                        check(request) + " Failing is a level of exhaustion until the scene ends.");
            case CLIMB ->
                new RollPrompt(
                        who + " climbs",
                        check(request) + " Failing gains no height on the way up, and is a fall on the way down.");
            case DIG -> new RollPrompt(who + " digs", check(request));
            case FORCE -> new RollPrompt(who + " forces the door", check(request));
            case BEAM_SAVE, SPELL_SAVE ->
                new RollPrompt(
                        (several ? "They are" : who + " is")
                                + (request.purpose() == RollPurpose.BEAM_SAVE
                                        ? " under the beam"
                                        : " caught by " + about),
                        save);
            case HAZARD_SAVE -> new RollPrompt((several ? "They are" : who + " is") + " in " + about, save);
            case SWIM -> new RollPrompt(who + " swims upstream", check(request));
            case GRAB -> new RollPrompt(who + " grabs at a friend", check(request));
            case TRIGGER -> new RollPrompt(who + " tries to set it off", check(request));
            case SURGE -> new RollPrompt("Does " + who + " surge?", "Roll " + request.dice() + ".");
            case HAZARD_DURATION ->
                new RollPrompt("How long does it last?", "Roll " + request.dice() + " for the " + about + ".");
            case MADNESS, MADNESS_DURATION, CHASE ->
                new RollPrompt(
                        who + ": " + Names.id(request.purpose()).replace('-', ' '), "Roll " + request.dice() + ".");
            case HAZARD_DAMAGE, REMAINS_DAMAGE ->
                new RollPrompt("Damage from " + about, "Roll " + request.dice() + ".");
            case EVENT_CHECK -> {
                int least = question.draft().settings().pace().leastForAnEvent(rules);
                yield new RollPrompt(
                        "Does anything happen?",
                        "Roll %s. A battlefield event comes on %d%s."
                                .formatted(
                                        request.dice(),
                                        least,
                                        least < request.dice().highestTotal() ? " or more" : ""));
            }
            case FIRE_EVENT_CHECK ->
                new RollPrompt(
                        "Does the fire do anything more?",
                        "Roll %s. It does on %d or more."
                                .formatted(
                                        request.dice(), rules.fireEventCheck().eventOn()));
            case FIRE_EVENT ->
                new RollPrompt("What does the fire do?", "Roll " + request.dice() + " on the table of fire events.");
            case EVENT ->
                new RollPrompt(
                        "Something happens: which event?", "Roll " + request.dice() + " on the table of events.");
            case HOLD_STREET -> new RollPrompt(CityWords.leader(request) + " tries to hold the street", check(request));
            case FIREBREAK -> new RollPrompt(CityWords.leader(request) + " pulls down a firebreak", check(request));
            case RALLY -> new RollPrompt(CityWords.leader(request) + " calls on the townsfolk", check(request));
            case TABLE, CITY_FIRE, CHOICE ->
                new RollPrompt(
                        requireNonNullElse(request.about(), Names.title(request.purpose())),
                        "Roll " + request.dice() + ".");
            case EVENT_PICK ->
                new RollPrompt("Event: " + about, "Everyone rolls a plain d20, and it falls on the highest.");
            case EVENT_SAVE -> new RollPrompt("Event: " + about, (several ? "" : who + ": ") + save);
            case EVENT_DAMAGE, ATTACK_DAMAGE, ACTION_DAMAGE ->
                new RollPrompt("Damage from " + about, "Roll " + request.dice() + ". Any halving is done for you.");
            case EVENT_DIRECTION -> new RollPrompt("Which way?", "Roll a d8: 1 is north, and on clockwise.");
            case EVENT_DISTANCE -> new RollPrompt("How far?", "Roll " + request.dice() + " for the squares.");
            case FUMBLE -> new RollPrompt(who + " fumbles", "Roll " + request.dice() + ".");
            case SLEET -> new RollPrompt(who + " steps onto the ice", check(request) + stakes);
            case SUMMON -> new RollPrompt("What comes out of the flames?", "Roll " + request.dice() + ".");
            case SUMMON_COUNT -> new RollPrompt(request.about() + ": how many?", "Roll " + request.dice() + ".");
            case COLLAPSE_DAMAGE, FALL_DAMAGE, BEAM_DAMAGE, ON_FIRE_DAMAGE, SPELL_DAMAGE ->
                new RollPrompt(
                        Names.title(request.purpose()), "Roll " + request.dice() + ". Any halving is done for you.");
            case WIND ->
                new RollPrompt(
                        "Wind clears the smoke", "Roll " + request.dice() + " for the rounds that it stays clear.");
        };
    }

    /** What tells one row of a question from the next. */
    public static String label(RollRequest request) {
        if (request.purpose() == RollPurpose.SPREAD) {
            return "Fire at " + request.about();
        }
        return requireNonNullElse(request.roller(), Names.title(request.purpose()));
    }

    /** What to type: "total (+2)", or the dice whose faces are wanted. */
    public static String hint(RollRequest request) {
        return request.wantsFaces()
                ? new Dice(request.dice().pools(), 0).toString().replaceFirst("^1d", "d")
                : "d20" + Words.signed(request.added())
                        + request.addedDice().stream().map(Words::signed).collect(joining())
                        + (request.advantage() == null
                                ? ""
                                : request.advantage() == Advantage.ADVANTAGE ? " adv." : " dis.");
    }

    private static String save(RollRequest request) {
        return request.ability() == null ? "" : request.ability().fullName() + " save" + dc(request);
    }

    private static String dc(RollRequest request) {
        return request.dc() == null ? "." : ", DC " + request.dc() + ".";
    }

    private static String check(RollRequest request) {
        return request.about() + " check" + dc(request) + reasons(request);
    }

    private static String reasons(RollRequest request) {
        String reasons = RollWords.reasons(request.reasons());
        return reasons.isEmpty() ? "" : " " + StringUtils.capitalize(reasons) + ".";
    }
}
