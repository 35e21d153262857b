package flashover.play;

import flashover.building.DoorsAndWindows;
import flashover.building.FireDamage;
import flashover.building.FireOrigins;
import flashover.building.FireSpread;
import flashover.building.Rescue;
import flashover.dice.Dice;
import flashover.effect.ZoneUpkeep;
import flashover.effect.Zones;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RuleSetHooks;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.outrun.HazardContact;
import flashover.outrun.HazardTurns;
import flashover.rules.Sheet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one rule set's effects set off in the others. */
final class RuleSetWiring implements RuleSetHooks {
    @Override
    public void fellProne(Step step, int creature) {
        HazardContact.hurtIfInPuddles(step, creature);
    }

    @Override
    public void died(Step step, Creature creature) {
        HazardTurns.triggerIf(step, trigger -> trigger.awaits(creature));
    }

    /** Being pushed into a hazard counts as moving in. Fire and fumes wait for the creature's own turn. */
    @Override
    public void shifted(Step step, int creature) {
        Rescue.follow(step);
        HazardContact.release(step);
        HazardContact.affect(step, creature);
        Zones.enter(step, creature, false);
        if (step.turn().actors().contains(creature)) {
            Rounds.faceFire(step, creature);
        }
    }

    @Override
    public void gust(Step step, @Nullable Direction way) {
        if (way != null && step.on(Settings.Part.SPREAD)) {
            FireSpread.fan(step, way);
        }
        StrongWind.blowIfAnythingToClear(step, step.board().rooms().all());
        ZoneUpkeep.disperse(step, step.board().all());
    }

    @Override
    public void quench(Step step, Area area) {
        FireDamage.quench(step, area);
    }

    @Override
    public void ignite(Step step, Area area) {
        FireOrigins.igniteArea(step, area);
        ZoneUpkeep.burn(step, area);
    }

    @Override
    public Dice fireDice(Step step, Area area) {
        return FireDamage.dice(step.rules(), step.encounter(), area);
    }

    @Override
    public void breakWindows(Step step, Area area) {
        DoorsAndWindows.breakWindows(step, area);
    }

    @Override
    public void setAlight(Step step, List<Room> rooms) {
        new FireCommand.SetAlight(
                        rooms.stream().map(room -> room.area().first()).toList(), null, false)
                .apply(step);
    }

    @Override
    public void breach(Step step, Edge edge, LogKind how) {
        DoorsAndWindows.breach(step, edge, how);
    }

    @Override
    public Area fillIn(Step step, Area squares) {
        Encounter before = step.encounter();
        try {
            MapEditing.apply(step, draft -> draft.ground(squares, Ground.SOLID));
            return squares;
        } catch (Interruption.Refusal noRoom) {
            step.set(before);
            return Area.NONE;
        }
    }

    @Override
    public void wind(Step step, Area area) {
        StrongWind.blowIfAnythingToClear(step, step.board().rooms().holding(area));
        ZoneUpkeep.disperse(step, area);
    }

    @Override
    public Creature arrive(Step step, Sheet sheet, Square near) {
        CreatureAdding.mustHaveRoom(step, 1);
        List<Creature> added = CreatureAdding.add(
                step,
                sheet,
                TokenPlacement.near(step, step.rules().body(sheet.size()).squares(), near, 1, Area.NONE),
                true);
        step.log(LogEntry.of(LogKind.JOINED, added.get(0))
                .withWhere(Area.of(added.get(0).at())));
        CreatureAdding.takeInitiative(step, added, false);
        return added.get(0);
    }
}
