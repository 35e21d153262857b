package flashover.outrun;

import static java.util.Comparator.comparing;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.SavesAndChecks;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import flashover.rules.Save;
import flashover.rules.Side;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.List;

/** Catching a friend who is swept past. The chance lasts until the hazard's turn ends, so going on without an answer is no. */
public final class Grabbing {
    /** An ally who could grab a swept creature now. */
    public record Chance(Hazard hazard, Creature ally, Creature swept, int dc) {}

    private Grabbing() {}

    /** Notes each ally outside the flow whose reach the creature's path has come within. */
    static void offer(Step step, Hazard hazard, Creature swept, List<Square> path) {
        if (step.quiet()
                || swept.dead()
                || HazardContact.saveAgainstHold(hazard).isEmpty()) {
            return;
        }
        Board board = step.board();
        int reach = step.rules().outrun().grabFeet();
        Area passed = Area.union(path, at -> swept.squaresAt(board, at)).within(hazard.path());
        for (Creature ally : step.encounter().creatures()) {
            if ((ally.side() == Side.ENEMY) == (swept.side() == Side.ENEMY)
                    && ally.id() != swept.id()
                    && able(step.rules(), board, hazard, ally)) {
                int feet = board.floor(ally.at()) + ally.elevation();
                int steps = reach / Square.FEET;
                Area around =
                        Area.block(ally.at().plus(-steps, -steps), ally.span() + 2 * steps, ally.span() + 2 * steps);
                Area highEnough = passed.within(around)
                        .filter(it ->
                                board.floor(it) + hazard.heightAt(board, it).feet() + reach >= feet);
                if (ally.reaches(board, highEnough, reach)) {
                    Hazard.Grab grab = new Hazard.Grab(ally.id(), swept.id());
                    step.changeHazard(
                            hazard.id(),
                            it -> it.withCourse(
                                    it.course().withGrabs(Lists.plus(it.course().grabs(), grab))));
                }
            }
        }
    }

    /** Those that are still open, in the order in which they came. */
    public static List<Chance> chances(Rules rules, Encounter encounter) {
        InitiativeRow row = encounter.turn().row();
        List<Chance> chances = new ArrayList<>();
        for (Hazard hazard : encounter.hazards()) {
            for (Hazard.Grab grab :
                    row != null && row.isOf(hazard) ? hazard.course().grabs() : List.<Hazard.Grab>of()) {
                Creature ally = encounter.find(grab.ally());
                Creature swept = encounter.find(grab.swept());
                if (ally != null
                        && swept != null
                        && able(rules, encounter.board(), hazard, ally)
                        && HazardContact.holds(hazard, swept)) {
                    HazardContact.saveAgainstHold(hazard)
                            .map(Save::dc)
                            .ifPresent(dc -> chances.add(new Chance(hazard, ally, swept, dc)));
                }
            }
        }
        return chances;
    }

    /** A reaction, and an Athletics check against the hazard's DC. */
    public static void grab(Step step, Creature ally, Creature swept) {
        Chance chance = chances(step.rules(), step.encounter()).stream()
                .filter(it -> it.ally().id() == ally.id() && it.swept().id() == swept.id())
                .findFirst()
                .orElseThrow(
                        () -> new Interruption.Refusal(
                                Names.isolated(ally.name()) + " can't grab " + Names.isolated(swept.name())
                                        + ". That takes a reaction, from outside the flow, on the turn that it carries them within reach."));
        Roll check =
                step.roll(SavesAndChecks.check(step.rules(), ally, RollPurpose.GRAB, chance.dc(), Skill.ATHLETICS));
        step.change(ally.id(), it -> it.withUsed(it.used().withReaction(true)));
        step.log(LogEntry.of(LogKind.GRABBED, ally).withSubject(swept.name()).plus(check));
        if (check.succeeded()) {
            Square place = beside(step.encounter(), chance);
            step.change(
                    swept.id(),
                    it -> it.without(status -> status.heldBy(chance.hazard().id()))
                            .withAt(place));
        }
    }

    private static boolean able(Rules rules, Board board, Hazard hazard, Creature ally) {
        return !ally.downOrDead() && ally.canReact(rules) && !hazard.touches(board, ally);
    }

    /** Out of the flow if there is room, and then as level with the ally as can be. With no free square, it shares the ally's. */
    private static Square beside(Encounter encounter, Chance chance) {
        Board board = encounter.board();
        Creature ally = chance.ally();
        Creature swept = chance.swept();
        Area taken = encounter.inTheWayOf(swept).plus(board.where(Terrain::blocks));
        return swept.footprint().over(ally.squares(board).grown()).squares().stream()
                .filter(at -> board.contains(at)
                        && swept.footprint().squeezed().fits(board, at)
                        && !swept.squaresAt(board, at).overlaps(taken)
                        && ally.reaches(board, swept.squaresAt(board, at), Square.FEET))
                .min(comparing((Square at) -> chance.hazard().touches(board, swept.withAt(at)))
                        .thenComparingInt(at -> Math.abs(board.floor(at) - board.floor(ally.at())))
                        .thenComparingDouble(ally.at()::distanceTo))
                .orElse(swept.footprint().squeezed().fits(board, ally.at()) ? ally.at() : swept.at());
    }
}
