package flashover.building;

import flashover.dice.Dice;
import flashover.effect.Conditions;
import flashover.effect.Harm;
import flashover.effect.Saves;
import flashover.encounter.Blaze;
import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Burning;
import flashover.rules.Condition;
import flashover.rules.Rules;
import java.util.List;
import java.util.function.Predicate;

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
        return above(rules, encounter.blaze(), creature)
                ? Area.NONE
                : encounter.blaze().burning();
    }

    private static boolean above(Rules rules, Blaze blaze, Creature creature) {
        return creature.elevation() > rules.fire().flameHeight() && !blaze.engulfed();
    }

    /** The blaze spares what it has summoned, even a creature that other fire would hurt. */
    public static boolean immune(Rules rules, Creature creature) {
        return creature.sheet().summoned()
                || creature.sheet().immuneTo(rules.fire().damage());
    }

    /** For a creature that starts its turn where it stands, or has just come there on its turn. */
    public static void expose(Step step, int id) {
        Rules rules = step.rules();
        Creature creature = step.creature(id);
        if (creature.dead()
                || above(rules, step.blaze(), creature)
                || !step.blaze().burnsIn(creature.squares(step.board()))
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
            Harm.afterSave(step, id, save, damage.amount(), List.of(rules.fire().damage()), entry.rolling(damage));
        }
    }

    /** As the turn of a creature that is on fire starts. */
    public static void smoulder(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.has(Condition.ON_FIRE)) {
            Roll damage = step.roll(
                    Call.of(Purpose.ON_FIRE_DAMAGE, step.rules().drama().onFire())
                            .concerning(creature.name()));
            Harm.deal(
                    step,
                    id,
                    damage.amount(),
                    List.of(step.rules().fire().damage()),
                    Entry.of(Happening.BURNED, creature).rolling(damage));
        }
    }

    /** Water puts out the creatures in it that are on fire. */
    public static void soak(Step step, Predicate<Square> wet) {
        for (Creature creature : step.encounter().creatures()) {
            if (creature.has(Condition.ON_FIRE)
                    && !creature.squares(step.board()).filter(wet).isEmpty()) {
                Conditions.end(step, creature, Condition.ON_FIRE);
            }
        }
    }

    /** Puts out burning squares and raises their plumes. The entry says who did it. */
    public static void douse(Step step, Area squares, Entry entry) {
        Area plume = Smokiness.raisePlume(step, squares);
        step.set(step.blaze().doused(squares));
        step.log(entry.at(squares).about(plume.isEmpty() ? null : plume.toString()));
        soak(step, squares::contains);
        if (!step.blaze().alight()) {
            step.log(Entry.of(Happening.FIRE_OUT));
        }
    }
}
