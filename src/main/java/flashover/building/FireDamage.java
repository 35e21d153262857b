package flashover.building;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.effect.Conditions;
import flashover.effect.EffectInterpreter;
import flashover.effect.MonsterTraits;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollPurpose;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.Immunity;
import flashover.rules.Rules;
import flashover.rules.Trigger;
import java.util.List;
import java.util.function.Predicate;

/** What fire does to creatures, and what water does to fire. */
public final class FireDamage {
    private FireDamage() {}

    /** The tier that the GM picked, or else the one for the party's level. */
    public static BuildingRules.Danger danger(Rules rules, Encounter encounter) {
        BuildingRules.Danger chosen = Lists.first(
                rules.dangers(),
                danger -> danger.id().equals(encounter.settings().danger()));
        return chosen != null ? chosen : rules.dangerAt(encounter.partyLevel());
    }

    /** The worst dice anywhere on the map. */
    public static Dice dice(Rules rules, Encounter encounter) {
        return dice(rules, encounter, encounter.building().stage());
    }

    /** The dice in these squares, which are larger in an engulfed structure. */
    public static Dice dice(Rules rules, Encounter encounter, Area squares) {
        return dice(rules, encounter, encounter.building().stage(squares));
    }

    private static Dice dice(Rules rules, Encounter encounter, Structure.Stage stage) {
        BuildingRules.Danger danger = danger(rules, encounter);
        return stage == Structure.Stage.STANDING ? danger.dice() : danger.engulfed();
    }

    /** The burning squares whose flames reach this creature's height. In an engulfed structure they reach any. */
    public static Area reaching(Rules rules, Encounter encounter, Creature creature) {
        Area burning = encounter.fire().burning();
        return above(rules, creature) ? burning.within(encounter.building().engulfed()) : burning;
    }

    private static boolean above(Rules rules, Creature creature) {
        return creature.elevation() > rules.fire().flameHeight();
    }

    /** The blaze spares what it has summoned, even a creature that other fire would hurt. */
    public static boolean immune(Rules rules, Creature creature) {
        return creature.sheet().summoned()
                || creature.has(Immunity.to(rules.fire().damage()), rules);
    }

    /** For a creature that starts its turn where it stands, or has just come there on its turn. */
    public static void affect(Step step, int id) {
        Rules rules = step.rules();
        Creature creature = step.creature(id);
        Area squares = creature.squares(step.board());
        if (creature.dead()
                || !step.fire()
                        .burnsIn(
                                above(rules, creature)
                                        ? squares.within(step.building().engulfed())
                                        : squares)
                || !step.firstThisTurn(id, RollPurpose.FIRE_SAVE)) {
            return;
        }
        Damage damage =
                Damage.of(dice(rules, step.encounter(), squares), rules.fire().damage());
        new EffectInterpreter(step, Cause.of(Source.FIRE))
                .on(creature)
                .sparing((it, type) -> immune(rules, it))
                .run(CreatureEffect.SavingThrow.forHalf(rules.fire().save(), damage));
    }

    /** As the turn of a creature that is on fire starts. A fire that came with dice of its own burns by those instead. */
    public static void burnIfOnFire(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.statuses().stream()
                .anyMatch(it -> it.condition().equals(Condition.ON_FIRE)
                        && it.triggers().isEmpty())) {
            new EffectInterpreter(step, Cause.of(Source.ON_FIRE))
                    .on(creature)
                    .run(CreatureEffect.DealDamage.of(
                            step.rules().drama().onFire(), step.rules().fire().damage()));
        }
    }

    /** Water puts out a creature that is on fire, if any of its squares is wet. */
    public static void putOutIfWet(Step step, Creature creature, Predicate<Square> wet) {
        if (creature.has(Condition.ON_FIRE)
                && !creature.squares(step.board()).filter(wet).isEmpty()) {
            Conditions.end(step, creature, Condition.ON_FIRE);
        }
    }

    /** Water thrown on whoever is in these squares. */
    public static void drench(Step step, Area area) {
        for (Creature creature : step.encounter().livingIn(area)) {
            putOutIfWet(step, creature, area::contains);
            MonsterTraits.trigger(step, creature.id(), Trigger.Moment.WET);
        }
    }

    /** Puts out whatever and whoever is burning in an area. */
    public static void quench(Step step, Area area) {
        Area burning = area.within(step.fire().burning());
        if (!burning.isEmpty()) {
            douse(step, burning, LogEntry.of(LogKind.DOUSED));
        }
        FireLeap.rainOn(step, area);
        drench(step, area.minus(Area.union(step.encounter().livingIn(burning), it -> it.squares(step.board()))));
    }

    /** Puts out burning squares and raises their plumes. The entry says who did it. */
    public static void douse(Step step, Area squares, LogEntry entry) {
        Area plume = SmokeSpread.raisePlume(step, squares);
        FireGrowth.notePutOut(step, squares);
        step.set(step.fire().doused(squares));
        step.log(entry.withWhere(squares)
                .withParts(
                        plume.isEmpty()
                                ? List.of()
                                : List.of(LogEntry.of(LogKind.PLUME).withWhere(plume))));
        drench(step, squares);
        if (!step.fire().alight()) {
            step.log(LogEntry.of(LogKind.FIRE_OUT));
        }
    }
}
