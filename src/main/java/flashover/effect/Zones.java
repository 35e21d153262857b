package flashover.effect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.ActiveCondition;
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
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lasting areas: how they appear, roam, act on the creatures in them, and end. */
public final class Zones {
    private Zones() {}

    /** With no area it covers the whole scene. An event's zone that doesn't roam takes the place of another of its name. */
    static void open(
            Step step, MapEffect.LastingArea effect, Cause cause, @Nullable Volume area, Zone.@Nullable Layout layout) {
        if (area != null && area.squares().isEmpty()) {
            return;
        }
        Zone whole = new Zone(
                effect,
                cause,
                requireNonNullElse(area, Volume.over(Area.NONE)),
                Expiry.of(effect.lasts(), effect.rounds(), step.turn(), null, step.user(cause)),
                List.of(),
                List.of(),
                layout);
        Zone zone = ZoneMovement.keptFromWind(step, whole);
        List<Zone> others = Lists.minus(
                step.encounter().zones(),
                it -> cause.source() == Source.EVENT
                        && effect.roams() == null
                        && it.name().equals(zone.name()));
        step.set(step.encounter().withZones(Lists.plus(others, zone)));
        step.log(LogEntry.of(LogKind.IN_FORCE).withTitle(zone.name()).withSubject(effect.text()));
        run(step, zone, Trigger.Moment.PLACED, List.of());
        arrive(step, zone, zone.squares());
        if (effect.wall() != null) {
            ZoneWalls.raise(step, zone);
        }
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
        ZoneMovement.follow(step);
        Creature creature = step.creature(id);
        if (walked && creature.elevation() == 0 && !creature.has(Condition.PRONE)) {
            act(step, id, Trigger.Moment.WALKS);
        }
        if (walked) {
            act(step, id, Trigger.Moment.MOVES);
        }
        for (Zone zone : step.encounter().zones()) {
            if (!zone.inside().contains(id) && zone.affects(step.rules(), step.encounter(), step.creature(id))) {
                strike(step, zone, Trigger.Moment.ENTERS, List.of(step.creature(id)));
            }
        }
        noteWhoIsInside(step);
    }

    /** For each square that a creature is pushed through. */
    static void pass(Step step, int id, Square through) {
        if (!step.encounter().zones().isEmpty()) {
            step.change(id, it -> it.withAt(through));
            act(step, id, Trigger.Moment.MOVES);
            enter(step, id, false);
        }
    }

    /** What the zones that a creature is in, or near, or has made do at this moment. */
    public static void act(Step step, int id, Trigger.Moment moment) {
        for (Zone zone : step.encounter().zones()) {
            if (moment == Trigger.Moment.TURN_START
                    && Integer.valueOf(id).equals(zone.cause().user())) {
                run(step, zone, Trigger.Moment.CASTERS_TURN, List.of());
                ZoneMovement.drift(step, zone, step.creature(id));
            }
        }
        for (Zone zone : step.encounter().zones()) {
            if (zone.affects(step.rules(), step.encounter(), step.creature(id))) {
                strike(step, zone, moment, List.of(step.creature(id)));
            }
            if (moment == Trigger.Moment.TURN_END
                    && zone.effect().reach() != null
                    && ZoneMovement.near(step, zone).affects(step.rules(), step.encounter(), step.creature(id))) {
                run(step, zone, Trigger.Moment.TURN_END_NEAR, List.of(step.creature(id)));
            }
        }
    }

    /** Sets off, and so ends, the zones that wait for a spell. */
    public static void spellCast(Step step, List<Creature> caster) {
        Predicate<Zone> waiting =
                zone -> zone.effect().triggers().stream().anyMatch(it -> it.on().contains(Trigger.Moment.SPELL_CAST));
        Lists.minus(step.encounter().zones(), waiting.negate())
                .forEach(zone -> run(step, zone, Trigger.Moment.SPELL_CAST, caster));
        end(step, waiting);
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
            if (!step.encounter().zones().contains(zone)) {
                continue;
            }
            step.log(LogEntry.of(LogKind.SUBSIDED).withTitle(zone.name()));
            step.set(step.encounter().withZones(Lists.minus(step.encounter().zones(), zone::equals)));
            if (zone.effect().wall() != null) {
                ZoneWalls.lower(step, zone);
            }
            ZoneUpkeep.release(step, zone);
            Creature caster = step.user(zone.cause());
            if (zone.cause().concentration()
                    && caster != null
                    && concentratesOn(caster, zone)
                    && step.encounter().zones().stream()
                            .noneMatch(it -> it.cause().equals(zone.cause()))) {
                Concentration.lose(step, caster.id());
            }
        }
    }

    private static boolean concentratesOn(Creature caster, Zone zone) {
        ActiveCondition status = caster.status(Condition.CONCENTRATING);
        return status != null
                && Objects.equals(status.cause().name(), zone.cause().name());
    }

    /** So that only coming in from outside counts as entering. */
    static void noteWhoIsInside(Step step) {
        for (Zone zone : step.encounter().zones()) {
            if (!zone.effect().triggers().isEmpty()) {
                List<Integer> inside = step.encounter().creatures().stream()
                        .filter(it -> zone.volume().holds(step.rules(), step.board(), it))
                        .map(Creature::id)
                        .toList();
                if (!inside.equals(zone.inside())) {
                    replace(step, zone, zone.withInside(inside));
                }
            }
        }
    }

    private static void arrive(Step step, Zone zone, Area passed) {
        Zone swept = zone.withSquares(passed);
        strike(
                step,
                zone,
                Trigger.Moment.ARRIVES,
                Lists.minus(step.encounter().creatures(), it -> !swept.affects(step.rules(), step.encounter(), it)));
        noteWhoIsInside(step);
    }

    static void strike(Step step, Zone zone, Trigger.Moment moment, List<Creature> inside) {
        Zone now = current(step, zone);
        // What an earlier zone did may have ended this one, by breaking someone's concentration.
        if (now == null || Trigger.effectsOn(moment, zone.effect().triggers()).isEmpty()) {
            return;
        }
        List<Creature> caught =
                Lists.minus(inside, it -> it.dead() || now.struck().contains(it.id()));
        if (!caught.isEmpty()) {
            if (zone.effect().limit() != MapEffect.LastingArea.Once.EACH_TIME) {
                replace(
                        step,
                        now,
                        now.withStruck(Lists.concat(
                                now.struck(), caught.stream().map(Creature::id).toList())));
            }
            run(step, now, moment, caught);
        }
    }

    static void run(Step step, Zone zone, Trigger.Moment moment, List<Creature> chosen) {
        List<Effect> effects = Trigger.effectsOn(moment, zone.effect().triggers());
        if (!effects.isEmpty() && current(step, zone) != null) {
            new EffectInterpreter(step, zone.cause().withName(zone.name()))
                    .on(chosen)
                    .in(zone.volume())
                    .run(effects);
        }
    }

    /** The zone with whatever it has since noted of creatures, or null if it has ended or moved. */
    static @Nullable Zone current(Step step, Zone zone) {
        List<Zone> zones = step.encounter().zones();
        return zones.contains(zone)
                ? zone
                : zones.stream()
                        .filter(it -> it.withStruck(zone.struck())
                                .withInside(zone.inside())
                                .equals(zone))
                        .findFirst()
                        .orElse(null);
    }

    static Zone replace(Step step, Zone old, Zone changed) {
        List<Zone> zones = new ArrayList<>(step.encounter().zones());
        if (zones.contains(old)) {
            zones.set(zones.indexOf(old), changed);
            step.set(step.encounter().withZones(zones));
        }
        return changed;
    }
}
