package flashover.play;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.Conditions;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.encounter.Used;
import flashover.rules.Condition;
import java.util.List;

/** The party rests, before an encounter or after it. Hit dice are the players' to roll, so a short rest heals nobody by itself. */
public record Rest(Length length) implements Command {
    public enum Length {
        SHORT(1),
        LONG(8);

        private final int hours;

        Length(int hours) {
            this.hours = hours;
        }
    }

    @Override
    public void apply(Step step) {
        if (step.turn().playing()) {
            throw new Interruption.Refusal("End the encounter before the party rests.");
        }
        GettingOut.includingThoseOut(step, () -> rest(step));
    }

    private void rest(Step step) {
        List<Creature> living = Lists.minus(step.encounter().party(), Creature::dead);
        for (Creature member : living) {
            if (member.has(Condition.DYING) || member.has(Condition.SUFFOCATING) || member.has(Condition.ON_FIRE)) {
                throw new Interruption.Refusal(Names.isolated(member.name())
                        + " is dying, suffocating or on fire. See to that before the party rests.");
            }
        }
        for (Creature member : living) {
            passHours(step, member.id(), length.hours);
            if (length == Length.LONG) {
                recover(step, member.id());
            }
        }
    }

    /** Ends a creature's timed conditions that run out in so many hours, and brings the end of the others nearer. */
    static void passHours(Step step, int id, int hours) {
        int rounds = hours * 60 * Turn.ROUNDS_A_MINUTE;
        int end = Math.max(1, step.encounter().round()) + rounds;
        Conditions.end(step, id, it -> it.until() != null && it.until().round() <= end);
        step.change(
                id,
                member -> member.withStatuses(
                        member.statuses().stream().map(it -> sooner(it, rounds)).toList()));
    }

    private static ActiveCondition sooner(ActiveCondition status, int rounds) {
        Expiry until = status.until();
        return until == null || until.equals(Expiry.ENCOUNTER_END)
                ? status
                : status.withUntil(new Expiry(until.round() - rounds, until.turnOf(), until.atTurnEnd()));
    }

    /** Exhaustion goes first, since it can halve the maximum. One who is stable wakes within four hours, and rests from then. */
    private static void recover(Step step, int id) {
        String name = step.creature(id).name();
        if (step.creature(id).exhaustion() > 0) {
            HealthCommand.SetCondition.removing(name, Condition.EXHAUSTION, null)
                    .apply(step);
        }
        Creature member = step.creature(id);
        int missing = member.maxHitPoints(step.rules()) - member.health().hp();
        if (missing > 0 || member.down()) {
            new HealthCommand.Heal(name, Math.max(1, missing), false).apply(step);
        }
        step.change(id, it -> it.withHealth(it.health().withTemporary(0)).withUsed(Used.NOTHING));
    }
}
