package flashover.effect;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.KnownMap;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.encounter.Volume;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Shapes;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.MapEffect;
import flashover.rules.Rules;
import flashover.rules.Trigger;
import java.util.List;

/** Where spells' areas lie: how they follow their caster, drift or are moved, and how far they reach. */
public final class ZoneMovement {
    private ZoneMovement() {}

    /** The zone as it would lie if it were moved to a square or, if it starts at its caster, aimed there. */
    public static Zone movedTo(Rules rules, Encounter encounter, Zone zone, Square to) {
        Zone.Layout layout = requireNonNull(zone.layout());
        Creature caster =
                zone.cause().user() == null ? null : encounter.find(zone.cause().user());
        Zone.Layout moved = layout.follows() && caster != null
                ? layout.withAnchor(Area.of(caster.at()))
                        .withDx(to.x() - caster.at().x())
                        .withDy(to.y() - caster.at().y())
                : layout.withAnchor(Area.of(to));
        return zone.withLayout(moved)
                .withVolume(AreaOfEffect.of(rules, encounter, moved, caster).volume());
    }

    /** At the GM's word. Going further than the spell allows is pointed out. */
    public static void move(Step step, Zone zone, Square to) {
        Zone.Layout layout = zone.layout();
        if (layout == null || zone.effect().moves() == null) {
            throw new Interruption.Refusal(Names.isolated(zone.name()) + " can't be moved.");
        }
        Zone moved = movedTo(step.rules(), step.encounter(), zone, to);
        if (moved.squares().isEmpty()) {
            throw new Interruption.Refusal(Names.isolated(zone.name()) + " would cover no squares there.");
        }
        Square from = (layout.anchor().isEmpty() ? zone.squares() : layout.anchor()).first();
        LogEntry entry = LogEntry.of(LogKind.AREA_MOVED)
                .withTitle(zone.name())
                .noting(
                        LogEntry.Note.OUT_OF_REACH,
                        !layout.follows()
                                && from.stepsTo(to) * Square.FEET
                                        > zone.effect().moves());
        if (zone.effect().has(MapEffect.LastingArea.Property.ROLLS)) {
            roll(step, zone, from, to, entry);
        } else {
            step.log(entry.withWhere(moved.squares()));
            Zones.run(step, place(step, zone, moved), Trigger.Moment.PLACED, List.of());
        }
    }

    private static void roll(Step step, Zone zone, Square from, Square to, LogEntry entry) {
        if (!Sight.openLine(step.board(), from, to)) {
            throw new Interruption.Refusal("A wall is in the way of " + Names.isolated(zone.name())
                    + ". Move it in a straight line, as often as it takes.");
        }
        Zone rolled = zone;
        Area passed = Area.NONE;
        List<Creature> rammed = List.of();
        int steps = from.stepsTo(to);
        for (int i = 1; i <= steps && rammed.isEmpty(); i++) {
            Square square = from.plus(
                    Math.round((float) i * (to.x() - from.x()) / steps),
                    Math.round((float) i * (to.y() - from.y()) / steps));
            Zone next = movedTo(step.rules(), step.encounter(), zone, square);
            rammed = Lists.minus(
                    step.encounter().creatures(), it -> it.dead() || !next.affects(step.rules(), step.encounter(), it));
            if (rammed.isEmpty() && !next.squares().isEmpty()) {
                rolled = next;
                passed = passed.plus(next.squares());
            }
        }
        step.log(entry.withWhere(rolled.squares()));
        Zones.replace(step, zone, rolled);
        new EffectInterpreter(step, zone.cause())
                .in(zone.withSquares(passed).volume())
                .run(Trigger.effectsOn(Trigger.Moment.PLACED, zone.effect().triggers()));
        Zones.strike(step, rolled, Trigger.Moment.MOVED_ONTO, rammed);
    }

    /** Brings each emanation, and each line from a caster, to where its caster now is. */
    static void follow(Step step) {
        for (Zone zone : step.encounter().zones()) {
            Zone.Layout layout = zone.layout();
            Creature caster = layout != null && layout.follows() ? step.user(zone.cause()) : null;
            if (layout != null && caster != null) {
                Zone moved = movedTo(
                        step.rules(), step.encounter(), zone, caster.at().plus(layout.dx(), layout.dy()));
                if (!moved.equals(zone) && !moved.squares().isEmpty()) {
                    place(step, zone, moved);
                }
            }
        }
    }

    /** Straight away from its caster, as far as walls let its centre go. */
    static void drift(Step step, Zone zone, Creature caster) {
        Zone.Layout layout = zone.layout();
        Integer feet = zone.effect().drifts();
        if (layout == null || feet == null || layout.anchor().isEmpty()) {
            return;
        }
        Square at = layout.anchor().first();
        Direction way = ForcedMovement.away(
                at.x() - caster.at().x() - caster.span() / 2.0,
                at.y() - caster.at().y() - caster.span() / 2.0);
        Board board = step.encounter().surroundings().boardForGas();
        for (int left = feet; left > 0 && board.passes(at, way); left -= Square.FEET) {
            at = at.step(way);
        }
        boolean sinks = zone.effect().has(MapEffect.LastingArea.Property.SINKS);
        Zone moved =
                movedTo(step.rules(), step.encounter(), sinks ? zone.withLayout(layout.withElevation(0)) : zone, at);
        if (!moved.equals(zone) && !moved.squares().isEmpty()) {
            step.log(LogEntry.of(LogKind.AREA_MOVED).withTitle(zone.name()).withWhere(moved.squares()));
            place(step, zone, moved);
        }
    }

    /** The zone as far as it reaches: all round it or, for a wall, on its right side. */
    static Zone near(Step step, Zone zone) {
        int reach = requireNonNull(zone.effect().reach());
        Integer top = zone.volume().top();
        return zone.withVolume(new Volume(
                near(step.board(), zone.squares(), zone.edges(), reach),
                zone.volume().bottom(),
                top == null || !zone.edges().isEmpty() ? top : Integer.valueOf(top + reach)));
    }

    public static Area near(Board board, Area squares, List<KnownMap.Sides> edges, int reach) {
        Area near = squares;
        for (int out = 1; out * Square.FEET <= reach; out++) {
            near = edges.isEmpty() ? near.grown() : near;
            for (KnownMap.Sides sides : edges) {
                near = near.plus(sides.squares()
                        .shifted(-out * sides.side().dx(), -out * sides.side().dy()));
            }
        }
        List<Square> own = squares.squares();
        return near.within(board.open())
                .filter(square -> own.stream()
                        .anyMatch(from ->
                                from.stepsTo(square) * Square.FEET <= reach && Sight.openLine(board, from, square)));
    }

    /** A gas keeps to its own side of a wall of wind. */
    static Zone keptFromWind(Step step, Zone zone) {
        Zone.Layout layout = zone.layout();
        if (zone.effect().dispersedAfter() == null
                || layout == null
                || !layout.anchor().overlaps(zone.squares())) {
            return zone;
        }
        return zone.withSquares(Shapes.connected(
                step.encounter().surroundings().boardForGas(), layout.anchor().first(), zone.squares()));
    }

    /** Those whom it comes upon have not entered it. */
    private static Zone place(Step step, Zone zone, Zone moved) {
        Zone now = Zones.current(step, zone);
        if (now == null) {
            return zone;
        }
        Zone kept = keptFromWind(step, moved);
        List<Creature> inside =
                Lists.minus(step.encounter().creatures(), it -> !kept.affects(step.rules(), step.encounter(), it));
        Zone placed = Zones.replace(
                step,
                now,
                kept.withStruck(now.struck())
                        .withInside(inside.stream().map(Creature::id).toList()));
        Zones.strike(
                step,
                placed,
                Trigger.Moment.MOVED_ONTO,
                Lists.minus(inside, it -> now.affects(step.rules(), step.encounter(), it)));
        return placed;
    }
}
