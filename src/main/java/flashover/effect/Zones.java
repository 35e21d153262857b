package flashover.effect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Volume;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Effect;
import flashover.rules.MapEffect;
import flashover.rules.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lasting areas: how they appear, roam, act on the creatures in them, and end. */
public final class Zones {
    private Zones() {}

    /** With no area it covers the whole scene. An event's zone that doesn't roam takes the place of another of its name. */
    static void open(Step step, MapEffect.LastingArea effect, Cause cause, @Nullable Volume area) {
        if (area != null && area.squares().isEmpty()) {
            return;
        }
        Zone zone = new Zone(
                effect,
                cause,
                requireNonNullElse(area, Volume.over(Area.NONE)),
                Expiry.of(effect.lasts(), effect.rounds(), step.turn(), null, step.user(cause)),
                List.of());
        List<Zone> others = Lists.minus(
                step.encounter().zones(),
                it -> cause.source() == Source.EVENT
                        && effect.roams() == null
                        && it.name().equals(zone.name()));
        step.set(step.encounter().withZones(Lists.plus(others, zone)));
        step.log(LogEntry.of(LogKind.IN_FORCE).withTitle(zone.name()).withSubject(effect.text()));
        arrive(step, zone, zone.squares());
    }

    /** As a round starts, each roaming zone moves, and stops at walls. */
    public static void roam(Step step) {
        for (Zone zone : step.encounter().zones()) {
            Dice roams = zone.effect().roams();
            Direction way = roams == null ? null : RandomPlaces.direction(step);
            if (way != null) {
                Area now = zone.squares();
                Area passed = now;
                int moved = 0;
                int distance = RandomPlaces.distance(step, requireNonNull(roams));
                while (moved < distance
                        && now.filter(square -> !step.board().passes(square, way))
                                .isEmpty()) {
                    now = now.shifted(way.dx(), way.dy());
                    passed = passed.plus(now);
                    moved++;
                }
                step.log(LogEntry.of(LogKind.ROAMED)
                        .withTitle(zone.name())
                        .withSubject(Names.id(way))
                        .withAmount(moved * Square.FEET)
                        .withWhere(now));
                arrive(step, replace(step, zone, zone.withSquares(now)), passed);
            }
        }
    }

    /** For a creature that has just come to where it stands. One that {@code walked} did so on its own turn. */
    public static void enter(Step step, int id, boolean walked) {
        Creature creature = step.creature(id);
        if (walked && creature.elevation() == 0 && !creature.has(Condition.PRONE)) {
            act(step, id, Trigger.Moment.WALKS);
        }
        act(step, id, Trigger.Moment.ENTERS);
    }

    /** What the zones that a creature is in do to it at this moment. */
    public static void act(Step step, int id, Trigger.Moment moment) {
        for (Zone zone : step.encounter().zones()) {
            if (zone.volume().holds(step.rules(), step.board(), step.creature(id))) {
                strike(step, zone, moment, List.of(step.creature(id)));
            }
        }
    }

    /** As a turn or a round starts, the zones that act once in that time may act on everyone again. */
    public static void reset(Step step, MapEffect.LastingArea.Once once) {
        if (!step.encounter().zones().isEmpty()) {
            step.set(step.encounter()
                    .withZones(Lists.changed(
                            step.encounter().zones(),
                            it -> it.effect().limit() == once,
                            it -> it.withStruck(List.of()))));
        }
    }

    public static void expire(Step step, Predicate<Expiry> due) {
        end(step, zone -> zone.until() != null && due.test(zone.until()));
    }

    public static void end(Step step, Predicate<Zone> over) {
        for (Zone zone : Lists.minus(step.encounter().zones(), over.negate())) {
            step.log(LogEntry.of(LogKind.SUBSIDED).withTitle(zone.name()));
            step.set(step.encounter().withZones(Lists.minus(step.encounter().zones(), zone::equals)));
        }
    }

    private static void arrive(Step step, Zone zone, Area passed) {
        Volume swept = zone.withSquares(passed).volume();
        strike(
                step,
                zone,
                Trigger.Moment.ARRIVES,
                Lists.minus(step.encounter().creatures(), it -> !swept.holds(step.rules(), step.board(), it)));
    }

    private static void strike(Step step, Zone zone, Trigger.Moment moment, List<Creature> inside) {
        List<Effect> effects = Trigger.effectsOn(moment, zone.effect().triggers());
        List<Creature> caught =
                Lists.minus(inside, it -> it.dead() || zone.struck().contains(it.id()));
        // What an earlier zone did may have ended this one, by breaking someone's concentration.
        if (!effects.isEmpty() && !caught.isEmpty() && step.encounter().zones().contains(zone)) {
            replace(
                    step,
                    zone,
                    zone.withStruck(Lists.concat(
                            zone.struck(), caught.stream().map(Creature::id).toList())));
            new EffectInterpreter(step, zone.cause().withName(zone.name()))
                    .on(caught)
                    .in(zone.volume())
                    .run(effects);
        }
    }

    private static Zone replace(Step step, Zone old, Zone changed) {
        List<Zone> zones = new ArrayList<>(step.encounter().zones());
        if (zones.contains(old)) {
            zones.set(zones.indexOf(old), changed);
            step.set(step.encounter().withZones(zones));
        }
        return changed;
    }
}
