package flashover.battlefield;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.dice.Dice;
import flashover.effect.Saves;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Expiry;
import flashover.encounter.Happening;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Effect;
import flashover.rules.Names;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What events leave in force: weather, darkness, and the swarms and dust devils that roam. */
public final class Zones {
    private Zones() {}

    /** With no area it covers the whole scene. One that doesn't roam takes the place of another of its name. */
    static void open(Step step, Effect effect, @Nullable Area area, @Nullable Expiry until) {
        if (area != null && area.isEmpty()) {
            return;
        }
        Zone zone = new Zone(effect, requireNonNullElse(area, Area.NONE), until, List.of());
        List<Zone> others = Lists.minus(
                step.encounter().zones(),
                it -> effect.roams() == null && it.name().equals(zone.name()));
        step.set(step.encounter().withZones(Lists.plus(others, zone)));
        step.log(Entry.of(Happening.IN_FORCE).told(zone.name()).about(effect.text()));
        catchIn(step, others.size(), zone.squares());
    }

    /** As a round starts, each roaming zone moves, and stops at walls. */
    public static void roam(Step step) {
        for (int index = 0; index < step.encounter().zones().size(); index++) {
            Zone zone = step.encounter().zones().get(index);
            Dice roams = zone.effect().roams();
            Direction way = roams == null ? null : Upheaval.direction(step);
            if (way != null) {
                Area now = zone.squares();
                Area passed = now;
                int moved = 0;
                for (int left = Upheaval.distance(step, requireNonNull(roams));
                        moved < left
                                && now.filter(square -> !step.board().passes(square, way))
                                        .isEmpty();
                        moved++) {
                    now = now.shifted(way.dx(), way.dy());
                    passed = passed.plus(now);
                }
                replace(step, index, zone.with(now, List.of()));
                step.log(Entry.of(Happening.ROAMED)
                        .told(zone.name())
                        .about(Names.id(way))
                        .counting(moved * Square.FEET)
                        .at(now));
                catchIn(step, index, passed);
            }
        }
    }

    /** For a creature that has just come to where it stands. Only one that {@code walked} there can slip. */
    public static void enter(Step step, int id, boolean walked) {
        for (int index = 0; index < step.encounter().zones().size(); index++) {
            Zone zone = step.encounter().zones().get(index);
            Creature creature = step.creature(id);
            Integer dc = zone.effect().slipDc();
            if (creature.dead()
                    || zone.struck().contains(id)
                    || !creature.squares(step.board()).overlaps(zone.squares())) {
                continue;
            }
            if (dc != null && walked && creature.elevation() == 0 && !creature.has(Condition.PRONE)) {
                replace(step, index, zone.with(zone.squares(), Lists.plus(zone.struck(), id)));
                Roll check = step.roll(Saves.check(step.rules(), creature, Purpose.SLEET, dc, Skill.ACROBATICS));
                step.log(Entry.of(Happening.SAVED_AGAINST, creature)
                        .told(zone.name())
                        .rolling(check));
                Staging.of(step, zone, List.of(creature)).follow(zone.effect(), List.of(creature), List.of(check));
            }
            strike(step, index, List.of(creature));
        }
    }

    public static void expire(Step step, Predicate<Expiry> due) {
        end(step, zone -> zone.until() != null && due.test(zone.until()));
    }

    public static void end(Step step, Predicate<Zone> over) {
        step.encounter().zones().stream()
                .filter(over)
                .forEach(zone -> step.log(Entry.of(Happening.SUBSIDED).told(zone.name())));
        step.set(step.encounter().withZones(Lists.minus(step.encounter().zones(), over)));
    }

    private static void catchIn(Step step, int index, Area area) {
        strike(step, index, step.encounter().livingIn(area));
    }

    private static void strike(Step step, int index, List<Creature> inside) {
        Zone zone = step.encounter().zones().get(index);
        List<Creature> caught = Lists.minus(inside, it -> zone.struck().contains(it.id()));
        if (zone.effect().save() != null && !caught.isEmpty()) {
            replace(
                    step,
                    index,
                    zone.with(
                            zone.squares(),
                            Lists.concat(
                                    zone.struck(),
                                    caught.stream().map(Creature::id).toList())));
            Staging.of(step, zone, caught).save(zone.effect());
        }
    }

    private static void replace(Step step, int index, Zone zone) {
        List<Zone> zones = new ArrayList<>(step.encounter().zones());
        zones.set(index, zone);
        step.set(step.encounter().withZones(zones));
    }
}
