package flashover.building;

import flashover.dice.Dice;
import flashover.effect.Harm;
import flashover.effect.Saves;
import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Interruption;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Burning;
import flashover.rules.Immunity;
import flashover.rules.Rules;

/** What fire does to creatures, and what water does to fire. */
public final class Flames {
    private Flames() {}

    /** The tier that the GM picked, or else the one for the party's level. */
    public static Burning.Danger danger(Rules rules, Encounter encounter) {
        return rules.dangers().stream()
                .filter(danger -> danger.id().equals(encounter.settings().danger()))
                .findFirst()
                .orElseGet(() -> rules.dangerAt(encounter.partyLevel()));
    }

    public static Dice dice(Rules rules, Encounter encounter) {
        Burning.Danger danger = danger(rules, encounter);
        return encounter.blaze().engulfed() ? danger.engulfed() : danger.dice();
    }

    /** The burning squares whose flames reach this creature's height. */
    public static Area reaching(Rules rules, Encounter encounter, Creature creature) {
        boolean above = creature.elevation() > rules.fire().flameHeight()
                && !encounter.blaze().engulfed();
        return above ? Area.NONE : encounter.blaze().burning();
    }

    public static boolean immune(Rules rules, Creature creature) {
        return creature.sheet().immune().contains(Immunity.to(rules.fire().damage()));
    }

    /** For a creature that starts its turn where it stands, or has just come there on its turn. */
    public static void expose(Step step, int id) {
        Rules rules = step.rules();
        Creature creature = step.creature(id);
        if (creature.dead()
                || !creature.squares(step.board()).overlaps(reaching(rules, step.encounter(), creature))
                || !step.firstThisTurn(id, Purpose.FIRE_SAVE)) {
            return;
        }
        boolean immune = immune(rules, creature);
        Dice dice = dice(rules, step.encounter());
        Call call = Saves.call(rules, creature, Purpose.FIRE_SAVE, rules.fire().save());
        Roll save = Saves.roll(step, call.risking(dice).unaskedIf(immune));
        Entry entry = Entry.of(Happening.BURNED, creature).rolling(save);
        if (save.skipped()) {
            step.log(entry);
            return;
        }
        Roll damage = step.roll(
                Call.of(Purpose.FIRE_DAMAGE, dice).concerning(creature.name()).unaskedIf(immune));
        if (!immune) {
            Harm.afterSave(step, id, save, damage.amount(), rules.fire().damage(), entry.rolling(damage));
        }
    }

    /** Puts out one square and raises its plume. The entry says who did it. */
    public static void douse(Step step, Square at, Entry entry) {
        if (!step.blaze().burning().contains(at)) {
            throw new Interruption.Refusal(at + " is not burning.");
        }
        Area plume = Smokiness.raisePlume(step, at);
        step.set(step.blaze().doused(Area.of(at)));
        step.log(entry.at(Area.of(at)).about(plume.isEmpty() ? null : plume.toString()));
        if (!step.blaze().alight()) {
            step.log(Entry.of(Happening.FIRE_OUT));
        }
    }
}
