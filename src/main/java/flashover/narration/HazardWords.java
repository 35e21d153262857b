package flashover.narration;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.SmokeState;
import flashover.flow.Flow;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Height;
import flashover.outrun.DeepWater;
import flashover.outrun.Grabbing;
import flashover.outrun.HazardPaths;
import flashover.outrun.HazardTurns;
import flashover.rules.Ability;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import java.util.List;
import java.util.stream.Stream;

/** What a hazard does and how it stands, in few enough words for a row or a card. */
public final class HazardWords {
    private HazardWords() {}

    /** "4d10 acid; DC 15 Str against being swept away". */
    public static String terms(Rules rules, HazardTraits traits) {
        EffectWords words = new EffectWords(rules, 1);
        String carrying = words.terms(traits.effect().onCarrying());
        return Stream.of(
                        carrying.isEmpty() ? "" : carrying + " when carried",
                        words.terms(traits.effect().onContact())
                                + (traits.effect().onlyOnArrival() ? ", only as it arrives" : ""),
                        traits.water() && !traits.effect().lingers()
                                ? "difficult over half one's height, swimming over one's head, no air at the ceiling"
                                : "")
                .filter(part -> !part.isEmpty())
                .collect(joining("; "));
    }

    public static String height(Height height) {
        return height.infinite() ? "∞" : height + " ft";
    }

    /** "3 ft deep · 4 next turn, 5 if it surges". */
    public static String depths(Board board, HazardPaths.Reach reach) {
        int now = DeepWater.deepest(board, reach.now());
        int next = DeepWater.deepest(board, reach.next());
        int surged = DeepWater.deepest(board, reach.surged());
        return now + " ft deep"
                + (surged == now
                        ? ""
                        : Words.DOT + next + " next turn" + (surged == next ? "" : ", " + surged + " if it surges"));
    }

    /** What the table is asked when a swept creature passes an ally. */
    static String question(Grabbing.Chance chance) {
        return "%s is swept past %s. A grab takes a reaction and DC %d Athletics. Space lets them go by."
                .formatted(
                        Names.isolated(chance.swept().name()),
                        Names.isolated(chance.ally().name()),
                        chance.dc());
    }

    static String square(Rules rules, Hazard hazard, Height height) {
        HazardTraits.Remains remains = hazard.traits().ending().remains();
        if (hazard.running() || remains == null) {
            return Names.isolated(hazard.name()) + ", " + height(height) + (hazard.rises() ? " deep: " : " high: ")
                    + terms(rules, hazard.traits());
        }
        return Names.isolated(remains.name()) + ": " + remains.damage() + " "
                + kind(hazard.traits().effect())
                + (remains.height() == 0 ? " on falling prone" : " on entering or starting a turn");
    }

    public static String status(Encounter encounter, Hazard hazard) {
        Hazard.Course course = hazard.course();
        HazardTraits traits = hazard.traits();
        Integer left = course.turnsLeft();
        return switch (course.stage()) {
            case ARMED -> "Armed: " + trigger(hazard.trigger());
            case COMING -> "Arrives " + Words.inRounds(HazardTurns.roundsToArrival(encounter, hazard));
            case RUNNING ->
                Words.joinWithDots(List.of(
                        (hazard.rises() ? "Rises " + traits.risePerTurn() : traits.speed()) + " ft, surge "
                                + traits.surge() + "+",
                        course.clearing().stream()
                                .map(SmokeState.Patch::untilRound)
                                .min(Integer::compare)
                                .map(until -> "wind clears it in " + Words.countdown(until - encounter.round()))
                                .orElse(""),
                        left == null ? "" : left == 0 ? "ends next turn" : Words.countdown(left) + " left"));
            case ENDED ->
                traits.ending().remains() == null || hazard.covered().isEmpty()
                        ? "Ended"
                        : traits.ending().remains().name();
        };
    }

    /** The squares of a river's fronts or, for another flow, the far edge of what it has just covered. */
    public static String front(Hazard hazard) {
        Flow flow = hazard.flow();
        Area front = flow.front();
        if (front.isEmpty() && hazard.rises()) {
            return "";
        }
        if (front.isEmpty()
                && hazard.traits().length() != null
                && !hazard.covered().isEmpty()) {
            return "The last of it is in " + Words.blocks(hazard.covered());
        }
        if (front.isEmpty()) {
            return flow.fresh().isEmpty() ? "" : "It stops, having covered " + Words.blocks(flow.fresh());
        }
        return "Its front is at " + Words.blocks(front);
    }

    private static String trigger(Hazard.Trigger trigger) {
        return switch (trigger.kind()) {
            case BUTTON -> "on your word";
            case DAMAGE -> trigger.amount() + " more damage";
            case CHECK ->
                "a DC " + trigger.amount() + " "
                        + requireNonNullElse(trigger.ability(), Ability.STR).fullName() + " check";
            case LEVER -> "the lever at " + trigger.lever();
            case DEATH -> Names.isolated(requireNonNull(trigger.victim())) + "'s death";
        };
    }

    private static String kind(HazardTraits.Contact effect) {
        return effect.type() == null ? "damage" : Names.id(effect.type());
    }
}
