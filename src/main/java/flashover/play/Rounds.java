package flashover.play;

import static java.util.Objects.requireNonNull;

import flashover.battlefield.Events;
import flashover.building.Clocks;
import flashover.building.Flames;
import flashover.building.Fumes;
import flashover.building.Rescue;
import flashover.building.Rubble;
import flashover.building.Smokiness;
import flashover.building.Spread;
import flashover.effect.Concentration;
import flashover.effect.Conditions;
import flashover.effect.Dying;
import flashover.effect.Saves;
import flashover.effect.Suffocation;
import flashover.effect.Zones;
import flashover.encounter.Blaze;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Expiry;
import flashover.encounter.Happening;
import flashover.encounter.Hazard;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Row;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Terrain;
import flashover.outrun.Chase;
import flashover.outrun.Hazards;
import flashover.outrun.Perils;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.MapEffect;
import flashover.rules.Side;
import flashover.rules.Trigger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What happens as rounds and turns begin and end, in order. */
final class Rounds {
    private Rounds() {}

    /** Ends this turn and begins the next, in a new round if need be. */
    static void advance(Step step) {
        Turn ending = step.turn();
        for (Creature creature : step.encounter().active()) {
            Zones.act(step, creature.id(), Trigger.Moment.TURN_END);
            Conditions.act(step, creature.id(), Trigger.Moment.TURN_END);
        }
        expire(step, expiry -> expiry.dueOnTurn(ending.round(), ending.actors(), true));
        step.encounter().active().forEach(creature -> Chase.complicate(step, creature));
        Row next = Order.after(step.rules(), step.encounter(), ending.row());
        if (next == null) {
            beginRound(step);
        } else {
            takeUp(step, next);
        }
    }

    /** All that a round starts with, short of its first turn. Skipped time is not {@code eventful}. */
    static void openRound(Step step, boolean eventful) {
        int round = step.encounter().round() + 1;
        step.set(Turn.idle(Turn.Phase.PLAYING, round));
        expire(step, expiry -> expiry.dueAsRoundStarts(round));
        forgetStrikes(step);
        Zones.reset(step, MapEffect.LastingArea.Once.A_ROUND);
        Hazards.clear(step);
        Clocks.run(step, round > 1);
        if (eventful) {
            Zones.roam(step);
            Events.check(step);
            Smokiness.drift(step);
        }
        settle(step);
    }

    static void expire(Step step, Predicate<Expiry> due) {
        if (step.encounter().roster().soonestExpiry() <= step.encounter().round() || due.test(Expiry.ENCOUNTER_END)) {
            Conditions.expire(step, due);
            Concentration.endLapsed(step);
        }
        Zones.expire(step, due);
        Rubble.fallIn(step, due);
    }

    static void beginRound(Step step) {
        openRound(step, true);
        Row first = Order.after(step.rules(), step.encounter(), null);
        if (first != null) {
            takeUp(step, first);
        }
    }

    /** What holds at every moment, whichever command or rule disturbed it. */
    static void settle(Step step) {
        if (!step.blaze().alight() && !step.blaze().collapsed()) {
            step.set(step.blaze().withStage(Blaze.Stage.STANDING));
        }
        Smokiness.fillBurningRooms(step);
        Rubble.loosen(step);
        Perils.release(step);
        Rescue.follow(step);
        Concentration.endLapsed(step);
        step.encounter().creatures().forEach(creature -> findRelief(step, creature.id()));
    }

    /** Water puts a creature out, and clean air ends its suffocating. */
    private static void findRelief(Step step, int id) {
        Flames.soak(step, step.creature(id), square -> step.board().terrain(square) == Terrain.WATER);
        Fumes.relieve(step, step.creature(id));
    }

    /** The dangers of the squares that a creature has just entered on its own turn. */
    static void enter(Step step, int id) {
        Rescue.follow(step);
        Area under = step.creature(id).squares(step.board());
        Hazards.triggerIf(
                step,
                trigger -> trigger.kind() == Hazard.Trigger.Kind.LEVER
                        && step.creature(id).elevation() == 0
                        && under.contains(requireNonNull(trigger.lever())));
        Perils.release(step);
        Perils.expose(step, id);
        Zones.enter(step, id, true);
        faceFire(step, id);
    }

    static void faceFire(Step step, int id) {
        findRelief(step, id);
        Flames.expose(step, id);
        Fumes.expose(step, id);
    }

    /** Everyone who has no initiative rolls it, at one moment. The bystanders share a roll. */
    static void rollInitiative(Step step) {
        List<Creature> waiting = Lists.minus(step.encounter().creatures(), it -> it.initiative() != null);
        rollInitiative(
                step,
                List.copyOf(waiting.stream()
                        .collect(Collectors.groupingBy(
                                it -> it.side() == Side.BYSTANDER ? 0 : it.id(),
                                LinkedHashMap::new,
                                Collectors.toList()))
                        .values()));
    }

    /** Each inner list shares one roll, its first creature's. */
    static void rollInitiative(Step step, List<List<Creature>> groups) {
        List<Roll> rolls = step.roll(groups.stream()
                .map(group -> Saves.check(step.rules(), group.get(0), Purpose.INITIATIVE, Ability.DEX))
                .toList());
        List<Entry> parts = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            int count = rolls.get(i).total();
            groups.get(i).forEach(creature -> step.change(creature.id(), it -> it.onCount(count, 0)));
            parts.add(Entry.ofGroup(Happening.INITIATIVE, groups.get(i))
                    .withAmount(count)
                    .plus(rolls.get(i)));
        }
        if (!parts.isEmpty()) {
            step.log(
                    parts.size() == 1
                            ? parts.get(0)
                            : Entry.of(Happening.INITIATIVES).withParts(parts));
        }
    }

    /** A hazard that ends on its turn leaves the order, and the next row's turn starts at once. */
    private static void takeUp(Step step, Row row) {
        beginTurn(step, row);
        if (step.encounter().hazards().stream().anyMatch(hazard -> row.isOf(hazard) && !hazard.inOrder())) {
            advance(step);
        }
    }

    private static void forgetStrikes(Step step) {
        step.set(step.encounter()
                .withHazards(Lists.changed(
                        step.encounter().hazards(), it -> !it.struck().isEmpty(), it -> it.withStruck(List.of()))));
    }

    static void beginTurn(Step step, Row row) {
        int round = step.encounter().round();
        List<Integer> actors = Order.yetToAct(step.encounter(), row);
        step.set(step.turn().passedTo(new Row(row.kind(), row.slot(), actors)));
        if (!step.encounter().settings().pace().hazardsOnceARound()) {
            forgetStrikes(step);
        }
        Zones.reset(step, MapEffect.LastingArea.Once.A_TURN);
        if (row.kind() != Row.Kind.CREATURES) {
            expire(step, expiry -> expiry.dueOnTurn(round, row.marks(), false));
        }
        if (row.kind() == Row.Kind.FIRE) {
            Spread.takeTurn(step);
            settle(step);
        } else if (row.kind() == Row.Kind.HAZARD) {
            List<Creature> watching = step.encounter().party();
            Hazards.takeTurn(step, row.slot().added());
            // Whoever it carried off saw it come, from where they stood.
            Perception.explore(
                    step,
                    Lists.minus(
                            watching,
                            it -> it.at().equals(step.creature(it.id()).at())));
            settle(step);
        }
        expire(step, expiry -> expiry.dueOnTurn(round, actors, false) || passedOver(step, expiry, row));
        for (int id : actors) {
            boolean alreadyDying = step.creature(id).has(Condition.DYING);
            Fumes.relieve(step, step.creature(id));
            Suffocation.countDown(step, id);
            if (alreadyDying && step.creature(id).has(Condition.DYING)) {
                Dying.deathSave(step, id);
            }
            Perils.expose(step, id);
            Zones.act(step, id, Trigger.Moment.TURN_START);
            Conditions.act(step, id, Trigger.Moment.TURN_START);
            Flames.burnIfOnFire(step, id);
            Rubble.crush(step, id);
            faceFire(step, id);
            Events.nameTarget(step, step.creature(id));
        }
    }

    /** The turns of the dead are skipped, but whatever was timed by them still ends as play goes past. */
    private static boolean passedOver(Step step, Expiry expiry, Row row) {
        Creature marker = expiry.turnOf() == null ? null : step.encounter().find(expiry.turnOf());
        return marker != null
                && marker.dead()
                && expiry.round() <= step.encounter().round()
                && Row.Slot.of(marker).compareTo(row.slot()) <= 0;
    }
}
