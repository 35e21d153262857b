package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.Step;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.rules.Condition;
import flashover.rules.MapEffect;
import java.util.List;

/** What fire, water and wind do to zones, and what zones keep up between one moment and the next. */
public final class ZoneUpkeep {
    private ZoneUpkeep() {}

    /** What holds of zones at every moment, whichever command or rule disturbed it. */
    public static void settle(Step step) {
        if (step.encounter().zones().isEmpty()) {
            return;
        }
        ZoneMovement.follow(step);
        Area wet = step.encounter().surroundings().dousedZones();
        if (step.fire().burnsIn(wet)) {
            step.hooks().quench(step, wet.within(step.fire().burning()));
        }
        for (Zone zone :
                Lists.minus(step.encounter().zones(), it -> !it.effect().douses())) {
            Lists.minus(step.encounter().creatures(), it -> !zone.affects(step.rules(), step.encounter(), it))
                    .forEach(it -> Conditions.end(step, it, Condition.ON_FIRE));
        }
        if (step.encounter().zones().stream()
                .anyMatch(it -> !it.effect().burns().isEmpty())) {
            burn(step, step.fire().burning());
        }
        step.encounter().zones().forEach(zone -> release(step, zone));
        Zones.noteWhoIsInside(step);
    }

    /** Fire touches these squares. */
    public static void burn(Step step, Area flames) {
        for (Zone zone : step.encounter().zones()) {
            Area caught = zone.effect().burns().isEmpty()
                    ? Area.NONE
                    : zone.squares()
                            .within(flames)
                            .minus(step.encounter().surroundings().dousedZones());
            if (!caught.isEmpty() && step.encounter().zones().contains(zone)) {
                cut(step, zone, caught);
                new EffectInterpreter(step, zone.cause())
                        .in(zone.withSquares(caught).volume())
                        .run(zone.effect().burns());
            }
        }
    }

    /** Strong wind over these squares ends the gases that it touches, at once or in their own time. */
    public static void disperse(Step step, Area wind) {
        for (Zone zone : step.encounter().zones()) {
            Integer rounds = zone.effect().dispersedAfter();
            if (rounds != null && zone.squares().overlaps(wind)) {
                Expiry soon = Expiry.after(step.turn(), rounds);
                if (rounds == 0) {
                    Zones.end(step, zone::equals);
                } else if (zone.until() == null || soon.round() < zone.until().round()) {
                    Zones.replace(step, zone, zone.withUntil(soon));
                }
            }
        }
    }

    static void clear(Step step, MapEffect.LastingArea.Look look, Area area) {
        Zones.end(
                step,
                zone -> zone.look() == look
                        && zone.squares().overlaps(area)
                        && zone.squares().minus(area).isEmpty());
        Lists.minus(
                        step.encounter().zones(),
                        zone -> zone.look() != look || !zone.squares().overlaps(area))
                .forEach(zone -> cut(step, zone, area));
    }

    /** Frees those whom a zone has restrained and who are no longer in it, or in what it has burned to. */
    static void release(Step step, Zone zone) {
        for (Creature creature : zone.effect().holds() ? step.encounter().creatures() : List.<Creature>of()) {
            if (creature.has(Condition.RESTRAINED)
                    && step.encounter().zones().stream()
                            .noneMatch(it -> it.cause().equals(zone.cause())
                                    && it.volume().holds(step.rules(), step.board(), creature))) {
                Conditions.end(
                        step,
                        creature.id(),
                        it -> it.condition().equals(Condition.RESTRAINED)
                                && it.cause().equals(zone.cause()));
            }
        }
    }

    /** A zone with no squares would cover the whole scene, so one that loses them all is gone. */
    private static void cut(Step step, Zone zone, Area lost) {
        if (zone.squares().minus(lost).isEmpty()) {
            step.set(step.encounter().withZones(Lists.minus(step.encounter().zones(), zone::equals)));
        } else {
            Zones.replace(step, zone, zone.withSquares(zone.squares().minus(lost)));
        }
    }
}
