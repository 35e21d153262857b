package flashover.play;

import flashover.building.BucketLine;
import flashover.building.BuildingCollapse;
import flashover.building.DoorsAndWindows;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.SeededRandom;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Turn;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Height;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Condition;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.List;

/** The commands that are accepted only at some moments or places, which squares and names picked at random would seldom hit. */
final class Opportunities {
    private final Rules rules;
    private final Encounter encounter;
    private final SeededRandom random;
    private final List<Command> found = new ArrayList<>();

    private Opportunities(Game game, SeededRandom random) {
        rules = game.rules();
        encounter = game.encounter();
        this.random = random;
    }

    /** Those that the game offers now, with any moves that set them up. */
    static List<Command> in(Game game, SeededRandom random) {
        Opportunities now = new Opportunities(game, random);
        now.encounter.hazards().forEach(now::forHazard);
        now.encounter.zones().forEach(now::forZone);
        if (!now.encounter.creatures().isEmpty()) {
            List<Creature> pinned = Lists.minus(now.encounter.creatures(), it -> !BuildingCollapse.pinned(it));
            now.forCreature(now.any(pinned.isEmpty() ? now.encounter.creatures() : pinned));
        }
        now.forTheFire();
        now.forTheMap();
        return now.found;
    }

    private void forHazard(Hazard hazard) {
        if (hazard.trigger().kind() == Hazard.Trigger.Kind.DAMAGE) {
            found.add(new HazardCommand.Strike(hazard.name(), 1 + random.below(20)));
        }
        if (hazard.trigger().kind() == Hazard.Trigger.Kind.CHECK
                && !encounter.creatures().isEmpty()) {
            found.add(new HazardCommand.Attempt(
                    hazard.name(), any(encounter.creatures()).name()));
        }
        if (hazard.mist()) {
            found.add(new HazardCommand.Gale());
        }
        if (hazard.stage() == Hazard.Stage.ARMED) {
            found.add(new HazardCommand.SetOff(hazard.name()));
        }
        // Left alone until it has flowed, or few would last long enough to be blown away.
        if (hazard.covered().isEmpty()) {
            return;
        }
        found.add(any(List.of(
                new HazardCommand.EndHazard(hazard.name()),
                new HazardCommand.PaintHazard(hazard.name(), hazard.origin().grown(), false))));
        if (hazard.inOrder() && hazard.ends()) {
            found.add(new TurnCommand.WaitOut(hazard.name()));
        }
    }

    /** A shallow river rises under one of the party, with another just over it, and acts first in the next round. */
    private Command sweepingPast(Creature swept, Creature ally) {
        HazardTraits stream = Names.pick("raging-river", "hazard", Table.RULES.hazards(), HazardTraits.Preset::id)
                .traits()
                .withHeight(new Height(3))
                .withKeepsWidth(true)
                .withInitiativeBonus(40);
        return new Several(List.of(
                new RosterCommand.Place(ally.name(), swept.at()),
                new ActionCommand.Elevate(ally.name(), Square.FEET, true),
                new HazardCommand.PlaceHazard(stream, Area.of(swept.at()), any(Direction.STRAIGHT), null, null, 0),
                new TurnCommand.NextRound()));
    }

    private void forTheMap() {
        List<Creature> party = encounter.party();
        if (encounter.turn().playing() && encounter.hazards().isEmpty() && party.size() > 1 && random.below(2) == 0) {
            found.add(sweepingPast(party.get(0), party.get(1)));
        }
        if (!encounter.board().extras().lamps().isEmpty()) {
            found.add(new LightCommand.RemoveLamp(
                    any(encounter.board().extras().lamps()).at()));
        }
    }

    private void forZone(Zone zone) {
        found.add(new TableCommand.Dismiss(zone.name(), null));
        if (!zone.squares().isEmpty()) {
            found.add(new SpellCommand.MoveArea(
                    zone.name(), null, any(zone.squares().squares()).step(any(Direction.ALL))));
        }
    }

    private void forCreature(Creature creature) {
        String who = creature.name();
        found.add(
                creature.has(Condition.ON_FIRE)
                        ? new ActionCommand.PutOut(who)
                        : new HealthCommand.SetCondition(who, Condition.ON_FIRE, null, null, null, null));
        Area windows = DoorsAndWindows.jumpingPlaces(encounter.board());
        if (!windows.isEmpty()) {
            found.add(
                    DoorsAndWindows.window(encounter.board(), creature) != null
                            ? new RescueCommand.Jump(who)
                            : new RosterCommand.Place(who, any(windows.squares())));
        }
        if (BucketLine.buckets(rules, creature) > 0) {
            found.add(new StreetCommand.FormBucketLine(who));
        }
        Area rubble = encounter.board().where(Terrain.RUBBLE::equals);
        if (!rubble.isEmpty()) {
            found.add(new Several(
                    List.of(new RosterCommand.Place(who, any(rubble.squares())), new BuildingCommand.Pin(who))));
        }
        if (BuildingCollapse.pinned(creature)) {
            found.add(new RescueCommand.Dig(who, List.of()));
            found.add(new RescueCommand.Escape(who, null));
        }
        encounter.building().jams().forEach(jam -> found.add(new RescueCommand.Force(who, jam.edge())));
        if (encounter.turn().phase() == Turn.Phase.PREP) {
            found.add(new CarryOver(encounter, List.of(creature.sheet())));
        }
        found.add(new Several(List.of(new HealthCommand.Heal(who, 3, false), new FightCommand.Dodge(who))));
    }

    private void forTheFire() {
        Area unlit = encounter.flammable().minus(encounter.fire().burning());
        if (!encounter.fire().fresh().isEmpty() && !unlit.isEmpty()) {
            found.add(new FireCommand.SwapFire(any(encounter.fire().fresh().squares()), any(unlit.squares())));
        }
        found.add(new BuildingCommand.RollClocks(any(rules.structures()).id(), null));
    }

    private <T> T any(List<T> options) {
        return RandomScenes.any(random, options);
    }
}
