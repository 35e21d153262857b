package flashover.outrun;

import static java.util.Objects.requireNonNull;

import flashover.effect.Conditions;
import flashover.effect.Harm;
import flashover.effect.Saves;
import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Expiry;
import flashover.encounter.Flood;
import flashover.encounter.Happening;
import flashover.encounter.Hazard;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Status;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Save;
import flashover.rules.Skill;
import flashover.rules.Traits;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a hazard does to the creatures in it. */
public final class Perils {
    private Perils() {}

    /** For a creature that starts its turn where it stands, or has just come there. */
    public static void expose(Step step, int id) {
        for (Hazard each : step.encounter().hazards()) {
            Hazard hazard = step.hazard(each.id());
            Traits.Remains lake = hazard.lake();
            if (hazard.touches(step.board(), step.creature(id))) {
                if (hazard.running()) {
                    strike(step, hazard, List.of(step.creature(id)));
                } else if (lake != null) {
                    hurt(
                            step,
                            hazard,
                            Call.of(Purpose.REMAINS_DAMAGE, lake.damage()),
                            unstruck(step, hazard, List.of(step.creature(id))));
                }
            }
        }
    }

    /** Puddles hurt whoever falls prone in them, however that came about. */
    public static void splash(Step step, int id) {
        for (Hazard hazard : step.encounter().hazards()) {
            Traits.Remains remains = hazard.traits().ending().remains();
            if (hazard.stage() == Hazard.Stage.ENDED
                    && remains != null
                    && remains.height() == 0
                    && hazard.touches(step.board(), step.creature(id))) {
                hurt(step, hazard, Call.of(Purpose.REMAINS_DAMAGE, remains.damage()), List.of(step.creature(id)));
            }
        }
    }

    /** The hazard's effect on creatures at one moment: one roll of damage, then a save each against the rest. */
    static void strike(Step step, Hazard hazard, List<Creature> inside) {
        Traits.Effect effect = hazard.traits().effect();
        List<Creature> targets = unstruck(step, hazard, inside);
        if (effect.damage() != null && !effect.onlyWhenCarried()) {
            hurt(step, hazard, Call.of(Purpose.HAZARD_DAMAGE, effect.damage()), targets);
        }
        Save save = effect.save();
        List<Creature> saving = targets.stream()
                .map(it -> step.creature(it.id()))
                .filter(it -> save != null
                        && !it.dead()
                        && !holds(hazard, it)
                        && !it.sheet().type().equals(effect.spares()))
                .toList();
        List<Roll> saves = Saves.roll(
                step, saving.stream().map(it -> save(step, hazard, it)).toList());
        for (int i = 0; i < saves.size(); i++) {
            Entry entry = Entry.of(Happening.WITHSTOOD, saving.get(i))
                    .about(hazard.name())
                    .rolling(saves.get(i));
            if (!saves.get(i).failed() || !fail(step, hazard, saving.get(i), saves.get(i))) {
                step.log(entry.noting(Entry.Note.IMMUNE, saves.get(i).failed()));
            }
        }
    }

    static void hurt(Step step, Hazard hazard, Call damage, List<Creature> targets) {
        Harm.strike(
                step,
                targets,
                damage.concerning(hazard.name()),
                hazard.traits().effect().types());
    }

    /** Whether the creature is swept or held by this hazard. */
    static boolean holds(Hazard hazard, Creature creature) {
        return creature.statuses().stream()
                .anyMatch(status -> Integer.valueOf(hazard.id()).equals(status.hazard()));
    }

    public static @Nullable Hazard holder(Encounter encounter, Creature creature) {
        return encounter.hazards().stream()
                .filter(hazard -> holds(hazard, creature))
                .findFirst()
                .orElse(null);
    }

    /** An action, the creature's own or an ally's, gives it the save again. */
    public static void escape(Step step, Hazard hazard, Creature held, Creature actor) {
        Roll save = hazard.traits().effect().save() == null ? null : Saves.roll(step, save(step, hazard, held));
        step.log(step.action(
                actor,
                save == null
                        ? Entry.of(Happening.RELEASED, held)
                        : Entry.of(Happening.STRUGGLED, held)
                                .about(hazard.name())
                                .rolling(save)));
        if (save == null || save.succeeded()) {
            step.change(
                    held.id(),
                    it -> it.with(Lists.minus(
                            it.statuses(),
                            status -> Integer.valueOf(hazard.id()).equals(status.hazard()))));
        }
    }

    /** A hazard holds only those who are in it, and only while it runs. */
    public static void release(Step step) {
        for (Creature creature : step.encounter().creatures()) {
            if (creature.statuses().isEmpty()) {
                continue;
            }
            Predicate<Status> over = status -> status.hazard() != null
                    && step.encounter().hazards().stream()
                            .noneMatch(it ->
                                    it.id() == status.hazard() && it.running() && it.touches(step.board(), creature));
            if (creature.statuses().stream().anyMatch(over)) {
                step.change(creature.id(), it -> it.with(Lists.minus(it.statuses(), over)));
                step.log(Entry.of(Happening.RELEASED, creature));
            }
        }
    }

    /** A step upstream takes a check, until one is passed on this turn. Returns whether the creature gets there. */
    public static boolean swim(Step step, Creature creature, Square to) {
        for (Hazard hazard : step.encounter().hazards()) {
            Integer dc = hazard.traits().effect().swimDc();
            Flood.Rank here = hazard.flood().rank(creature.at());
            Flood.Rank there = hazard.flood().rank(to);
            if (dc != null
                    && hazard.running()
                    && here != null
                    && there != null
                    && there.step() < here.step()
                    && hazard.touches(step.board(), creature)
                    && !step.turn().effort(creature.id()).faced().contains(Purpose.SWIM)) {
                Roll check = step.roll(Saves.check(step.rules(), creature, Purpose.SWIM, dc, Skill.ATHLETICS));
                step.log(Entry.of(Happening.SWAM, creature).about(hazard.name()).rolling(check));
                if (check.failed()) {
                    return false;
                }
                step.spend(creature.id(), effort -> effort.facing(Purpose.SWIM));
            }
        }
        return true;
    }

    /** Those that it has not yet affected on this turn, who now count as affected. */
    private static List<Creature> unstruck(Step step, Hazard hazard, List<Creature> creatures) {
        List<Creature> fresh =
                Lists.minus(creatures, it -> step.hazard(hazard.id()).struck().contains(it.id()));
        step.changeHazard(
                hazard.id(),
                it -> it.having(Lists.concat(
                        it.struck(), fresh.stream().map(Creature::id).toList())));
        return fresh;
    }

    /** It is harder to keep one's feet in a river that is over one's head. */
    private static Call save(Step step, Hazard hazard, Creature creature) {
        Traits.Effect effect = hazard.traits().effect();
        Call call = Saves.call(step.rules(), creature, Purpose.HAZARD_SAVE, requireNonNull(effect.save()))
                .concerning(hazard.name());
        boolean overhead = effect.failure() == Traits.Failure.SWEPT
                && hazard.depthOn(step.board(), creature)
                        > step.rules().body(creature.sheet().size()).height();
        return overhead ? call.hindered() : call;
    }

    /** Logs what a failed save brings. Returns false if the creature is proof against it. */
    private static boolean fail(Step step, Hazard hazard, Creature creature, Roll save) {
        Traits.Effect effect = hazard.traits().effect();
        Condition condition = effect.failure() == Traits.Failure.CONDITION
                ? requireNonNull(effect.condition())
                : Condition.RESTRAINED;
        if (effect.failure() == Traits.Failure.MADNESS) {
            return Madness.deepen(step, creature, save);
        }
        if (creature.sheet().immuneTo(condition)) {
            return false;
        }
        Status status = Status.of(condition, Status.Source.HAZARD);
        if (effect.failure() == Traits.Failure.CONDITION) {
            step.log(Entry.of(Happening.GAINED, creature)
                    .about(step.rules().condition(condition).name())
                    .rolling(save));
            Conditions.impose(
                    step,
                    creature.id(),
                    status.lasting(effect.rounds() == null ? null : Expiry.after(step.turn(), effect.rounds())));
        } else {
            step.log(Entry.of(effect.failure() == Traits.Failure.SWEPT ? Happening.SWEPT : Happening.HELD, creature)
                    .about(hazard.name())
                    .rolling(save));
            Conditions.impose(step, creature.id(), status.heldBy(hazard));
        }
        return true;
    }
}
