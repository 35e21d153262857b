package flashover.play;

import static java.util.Objects.requireNonNull;

import flashover.battlefield.BattlefieldEvents;
import flashover.building.Backdraft;
import flashover.building.BucketLine;
import flashover.building.BuildingClocks;
import flashover.building.BuildingCollapse;
import flashover.building.FireDamage;
import flashover.building.FireSpread;
import flashover.building.FuelFront;
import flashover.building.Fumes;
import flashover.building.GrowingFire;
import flashover.building.Rescue;
import flashover.building.SmokeSpread;
import flashover.building.Structures;
import flashover.building.SummonedDangers;
import flashover.common.Lists;
import flashover.effect.Concentration;
import flashover.effect.Conditions;
import flashover.effect.Dying;
import flashover.effect.Falling;
import flashover.effect.FeatureUses;
import flashover.effect.Holes;
import flashover.effect.MonsterTraits;
import flashover.effect.Perception;
import flashover.effect.SavesAndChecks;
import flashover.effect.Suffocation;
import flashover.effect.ZoneUpkeep;
import flashover.effect.Zones;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Terrain;
import flashover.outrun.ChaseComplications;
import flashover.outrun.DeepWater;
import flashover.outrun.HazardContact;
import flashover.outrun.HazardTurns;
import flashover.outrun.HazardsAndFire;
import flashover.outrun.MistClearing;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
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
            if (!step.creature(creature.id()).dead()) {
                MonsterTraits.trigger(step, creature.id(), Trigger.Moment.TURN_END);
            }
            CreatureSpaces.endTurn(step, creature.id());
            SummonedDangers.endTurn(step, step.creature(creature.id()));
            checkWaterAndAir(step, creature.id());
            Suffocation.exhaust(step, creature.id());
            Conditions.end(step, step.creature(creature.id()), Condition.SURPRISED);
        }
        expire(step, expiry -> expiry.dueOnTurn(ending.round(), ending.actors(), true));
        step.encounter().active().forEach(creature -> ChaseComplications.rollComplication(step, creature));
        InitiativeRow next = InitiativeOrder.after(step.rules(), step.encounter(), ending.row());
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
        MistClearing.clear(step);
        BuildingClocks.run(step, round > 1);
        if (eventful) {
            Zones.roam(step);
            BattlefieldEvents.check(step);
            SmokeSpread.drift(step);
        }
        settle(step);
    }

    static void expire(Step step, Predicate<Expiry> due) {
        if (step.encounter().roster().soonestExpiry() <= step.encounter().round() || due.test(Expiry.ENCOUNTER_END)) {
            Conditions.expire(step, due);
            Concentration.endLapsed(step);
            step.encounter().creatures().forEach(it -> Falling.ifFlightLost(step, step.creature(it.id())));
        }
        Zones.expire(step, due);
        BuildingCollapse.fallIn(step, due);
    }

    static void beginRound(Step step) {
        openRound(step, true);
        InitiativeRow first = InitiativeOrder.after(step.rules(), step.encounter(), null);
        if (first != null) {
            takeUp(step, first);
        }
    }

    /** What holds at every moment, whichever command or rule disturbed it. */
    static void settle(Step step) {
        Holes.dropAll(step);
        FuelFront.flash(step);
        Structures.settle(step);
        GrowingFire.settle(step);
        SmokeSpread.fillBurningRooms(step);
        BuildingCollapse.endLapsedPins(step);
        HazardContact.release(step);
        HazardsAndFire.putOutUnderWater(step);
        Rescue.follow(step);
        Concentration.endLapsed(step);
        ZoneUpkeep.settle(step);
        for (Creature creature : step.encounter().creatures()) {
            Falling.ifFlightLost(step, step.creature(creature.id()));
            Conditions.keepProne(step, step.creature(creature.id()));
            checkWaterAndAir(step, creature.id());
            Conditions.endLapsedGrapples(step, creature);
            // Surprise that costs no turn has done its work once the order is set.
            if (step.turn().playing() && !creature.hasEffect(ConditionEffect.LOSES_TURN, step.rules())) {
                Conditions.end(step, creature, Condition.SURPRISED);
            }
        }
    }

    /** Water puts a creature out, and clean air ends its suffocating. */
    private static void checkWaterAndAir(Step step, int id) {
        DeepWater.settle(step, id);
        Creature creature = step.creature(id);
        if (creature.has(Condition.ON_FIRE)) {
            FireDamage.putOutIfWet(
                    step,
                    creature,
                    square -> creature.has(Condition.UNDERWATER)
                            || DeepWater.wets(step.encounter(), creature)
                            || (step.board().terrain(square) == Terrain.WATER && wades(step, creature)));
        }
        Fumes.endSuffocationIfClear(step, step.creature(id));
        Suffocation.checkBreathing(step, id);
    }

    private static boolean wades(Step step, Creature creature) {
        return creature.elevation() == 0 && !creature.hasEffect(ConditionEffect.WALKS_ON_WATER, step.rules());
    }

    /** The dangers of the squares that a creature has just entered on its own turn. */
    static void enter(Step step, int id) {
        Rescue.follow(step);
        Area under = step.creature(id).squares(step.board());
        HazardTurns.triggerIf(
                step,
                trigger -> trigger.kind() == Hazard.Trigger.Kind.LEVER
                        && step.creature(id).elevation() == 0
                        && under.contains(requireNonNull(trigger.lever())));
        HazardContact.release(step);
        HazardContact.affect(step, id);
        Zones.enter(step, id, true);
        MonsterTraits.enterSpaces(step, id);
        if (wades(step, step.creature(id))
                && !under.filter(square -> step.board().terrain(square) == Terrain.WATER)
                        .isEmpty()) {
            MonsterTraits.trigger(step, id, Trigger.Moment.WET);
        }
        faceFire(step, id);
    }

    static void faceFire(Step step, int id) {
        checkWaterAndAir(step, id);
        FireDamage.affect(step, id);
        Fumes.affect(step, id);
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
                .map(group -> SavesAndChecks.initiative(step.rules(), group.get(0)))
                .toList());
        List<LogEntry> parts = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            int count = rolls.get(i).total();
            groups.get(i).forEach(creature -> step.change(creature.id(), it -> it.atInitiative(count, 0)));
            parts.add(LogEntry.ofGroup(LogKind.INITIATIVE, groups.get(i))
                    .withAmount(count)
                    .plus(rolls.get(i)));
        }
        if (!parts.isEmpty()) {
            step.log(
                    parts.size() == 1
                            ? parts.get(0)
                            : LogEntry.of(LogKind.INITIATIVES).withParts(parts));
        }
    }

    /** A hazard that ends on its turn leaves the order, and the next row's turn starts at once. */
    private static void takeUp(Step step, InitiativeRow row) {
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

    static void beginTurn(Step step, InitiativeRow row) {
        int round = step.encounter().round();
        List<Integer> actors = InitiativeOrder.yetToAct(step.encounter(), row);
        step.set(step.turn().passedTo(new InitiativeRow(row.kind(), row.slot(), actors)));
        if (!step.encounter().settings().pace().hazardsOnceARound()) {
            forgetStrikes(step);
        }
        Zones.reset(step, MapEffect.LastingArea.Once.A_TURN);
        if (row.kind() != InitiativeRow.Kind.CREATURES) {
            expire(step, expiry -> expiry.dueOnTurn(round, row.marks(), false));
        }
        if (row.kind() == InitiativeRow.Kind.FIRE) {
            FireSpread.takeTurn(step);
            settle(step);
        } else if (row.kind() == InitiativeRow.Kind.HAZARD) {
            List<Creature> watching = step.encounter().party();
            HazardTurns.takeTurn(step, row.slot().added());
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
            FeatureUses.refresh(step, id);
            MonsterTraits.trigger(step, id, Trigger.Moment.TURN_START);
            Dying.dieIfStillAtZero(step, id);
            boolean alreadyDying = step.creature(id).has(Condition.DYING);
            Fumes.endSuffocationIfClear(step, step.creature(id));
            Suffocation.countDown(step, id);
            if (alreadyDying && step.creature(id).has(Condition.DYING)) {
                Dying.deathSave(step, id);
            }
            HazardContact.affect(step, id);
            Zones.act(step, id, Trigger.Moment.TURN_START);
            Conditions.act(step, id, Trigger.Moment.TURN_START);
            FireDamage.burnIfOnFire(step, id);
            BuildingCollapse.saveInRubble(step, id);
            faceFire(step, id);
            BucketLine.work(step, step.creature(id));
            Backdraft.touchDoor(step, step.creature(id));
            BattlefieldEvents.nameTarget(step, step.creature(id));
        }
    }

    /** The turns of the dead are skipped, but whatever was timed by them still ends as play goes past. */
    private static boolean passedOver(Step step, Expiry expiry, InitiativeRow row) {
        Creature marker = expiry.turnOf() == null ? null : step.encounter().find(expiry.turnOf());
        return marker != null
                && marker.dead()
                && expiry.round() <= step.encounter().round()
                && InitiativeRow.Slot.of(marker).compareTo(row.slot()) <= 0;
    }
}
