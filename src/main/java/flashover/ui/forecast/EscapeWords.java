package flashover.ui.forecast;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Turn;
import flashover.forecast.Escape;
import flashover.forecast.EscapeOdds;
import flashover.narration.Percent;
import flashover.narration.Words;
import java.util.List;

/** The escape odds, in words. */
final class EscapeWords {
    static final String NO_PARTY = "Add the party to see.";

    private EscapeWords() {}

    /** On a map with no exits nobody gets out, and it speaks of getting clear outdoors. */
    static String verdict(EscapeOdds odds, boolean exits) {
        String out = exits ? "out" : "clear";
        List<Escape> running = Lists.minus(
                odds.escapes(),
                it -> it.prospect() == Escape.Prospect.ALREADY_OUT
                        || it.prospect() == Escape.Prospect.ALREADY_CLEAR
                        || it.prospect() == Escape.Prospect.DOWN);
        boolean anyDown = odds.escapes().stream().anyMatch(it -> it.prospect() == Escape.Prospect.DOWN);
        if (running.isEmpty()) {
            return odds.escapes().isEmpty()
                    ? NO_PARTY
                    : anyDown
                            ? "Nobody inside is on their feet."
                            : exits
                                    ? "The party is out."
                                    : "The party is clear. Put one of them inside to see the chances.";
        }
        if (running.stream().allMatch(it -> it.prospect() == Escape.Prospect.NO_WAY_OUT)) {
            return "There is no way " + (exits ? "out" : "outdoors") + ". Mark an exit that they can reach.";
        }
        if (running.stream().allMatch(it -> it.chance() == 0)) {
            return "None of the party gets " + out + ".";
        }
        if (odds.everyone() == 0) {
            return "Somebody is lost in every future.";
        }
        return (anyDown ? "Each of the party who is standing " : "The whole party ")
                + (running.stream().anyMatch(EscapeWords::uncertain)
                        ? (exits ? "reaches an exit " : "reaches the outdoors ")
                        : "gets " + out + " ")
                + (odds.everyone() == 1 ? "every time." : "in " + Percent.of(odds.everyone()) + " of futures.");
    }

    static String assumption(Encounter encounter, boolean rollWaiting) {
        boolean armed = encounter.hazards().stream().anyMatch(it -> it.stage() == Hazard.Stage.ARMED);
        return (encounter.party().isEmpty()
                        ? "If nobody interferes"
                        : "If each dashes for the exit and does nothing else")
                + ", with no foes or events."
                + (!armed
                        ? ""
                        : encounter.turn().phase() == Turn.Phase.PREP
                                ? " Armed hazards go off at the start."
                                : " Armed hazards wait, unless a runner treads on a lever.")
                + (rollWaiting ? " As before this roll." : "");
    }

    /** With no hit points, nobody can say whether the damage would drop it. */
    static boolean uncertain(Escape escape) {
        return !escape.creature().tracksHitPoints() && escape.damage() > 0 && escape.chance() > 0;
    }

    static String chance(Escape escape) {
        return switch (escape.prospect()) {
            case ALREADY_OUT -> "Out";
            case ALREADY_CLEAR -> "Clear";
            case DOWN -> escape.creature().dead() ? "Dead" : "Down";
            case RUNS, RUNS_TO_EXPOSED_GROUND, NO_WAY_OUT -> uncertain(escape) ? "?" : Percent.of(escape.chance());
        };
    }

    static String detail(Escape escape) {
        if (escape.refuge() != null) {
            return "High ground saves " + Percent.of(escape.refuge().chance());
        }
        return switch (escape.prospect()) {
            case ALREADY_OUT -> "Has left the map";
            case ALREADY_CLEAR -> "Clear of danger";

            case DOWN -> escape.creature().tether() == null ? "Has to be carried" : "Being carried";
            case NO_WAY_OUT -> "No way out";
            case RUNS_TO_EXPOSED_GROUND -> damage(escape) + Words.DOT + "still in reach";
            case RUNS -> Words.joinWithDots(List.of(damage(escape), uncertain(escape) ? "no hp set" : turns(escape)));
        };
    }

    static String inFull(Escape escape) {
        Escape.Refuge refuge = escape.refuge();
        return running(escape)
                + (refuge == null
                        ? ""
                        : " The amber route, to high ground at %s, is safe in %s of futures, but is no way out."
                                .formatted(refuge.route().get(refuge.route().size() - 1), Percent.of(refuge.chance())));
    }

    private static String running(Escape escape) {
        String name = Names.isolated(escape.creature().name());
        return switch (escape.prospect()) {
            case ALREADY_OUT -> name + " has got out.";
            case ALREADY_CLEAR -> name + " is on open ground that nothing reaches.";
            case DOWN -> name + " can't run.";
            case NO_WAY_OUT ->
                name
                        + " has no way out but through walls, rubble, windows, secret doors or portcullises. Staying put costs "
                        + damage(escape) + " on average.";
            case RUNS, RUNS_TO_EXPOSED_GROUND ->
                "%s reaches %s%s in %s of futures, for %s on average.%s%s Click to see only this route."
                        .formatted(
                                name,
                                escape.route().get(escape.route().size() - 1),
                                uncertain(escape) ? "" : " standing",
                                Percent.of(escape.chance()),
                                damage(escape),
                                uncertain(escape) ? " Enter hit points to learn whether that would drop them." : "",
                                escape.prospect() == Escape.Prospect.RUNS
                                        ? ""
                                        : " The danger can reach that open ground too.");
        };
    }

    private static String damage(Escape escape) {
        return (escape.damage() == 0 ? "no" : escape.damage() < 1 ? "<1" : Math.round(escape.damage())) + " damage";
    }

    private static String turns(Escape escape) {
        return escape.turns() == 0 ? "" : Words.count((int) Math.round(escape.turns()), "turn");
    }
}
