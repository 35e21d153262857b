package flashover.building;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Wind;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.rules.Rules;
import flashover.rules.StreetRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Fire that leaps from one structure to the next, and wetting a wall against it. */
public final class FireLeap {
    /** A structure with no fire that fire could leap to: its nearest square, how many squares away that is, and the least roll that lights it. */
    public record Threat(Structure structure, Square at, double distance, int catchesOn) {}

    private FireLeap() {}

    /** On the fire's turn, nearest first. */
    static void leap(Step step) {
        for (Threat threat : threats(step.rules(), step.encounter())) {
            if (!wet(step.encounter(), threat.structure())) {
                StreetRules.Leap rule = step.rules().leap();
                Roll roll = step.roll(RollRequest.of(RollPurpose.LEAP, rule.dice())
                        .withAbout(threat.structure().title()));
                boolean catches = !roll.skipped() && roll.total() >= threat.catchesOn();
                step.log(LogEntry.of(catches ? LogKind.LEAPT : LogKind.SPARKS)
                        .withSubject(threat.structure().title())
                        .withAmount(threat.catchesOn())
                        .withWhere(Area.of(threat.at()))
                        .plus(roll));
                if (catches) {
                    step.set(step.fire()
                            .plus(new FireState.Fire(
                                    step.rules().origin(rule.origin()).rate(), Area.of(threat.at()))));
                }
            }
        }
    }

    /** The structures that engulfed ones, or fuel burning against their walls, threaten now, wet or dry. Nearest first. */
    public static List<Threat> threats(Rules rules, Encounter encounter) {
        return threats(
                rules,
                encounter,
                Lists.minus(Structures.burning(encounter), it -> it.stage() != Structure.Stage.ENGULFED));
    }

    /** The same, as if every structure that is burning were engulfed already. */
    public static List<Threat> comingThreats(Rules rules, Encounter encounter) {
        return threats(rules, encounter, Lists.minus(Structures.burning(encounter), Structure::collapsed));
    }

    private static List<Threat> threats(Rules rules, Encounter encounter, List<Structure> sources) {
        Board board = encounter.board();
        if (sources.isEmpty() && !encounter.fire().burnsIn(board.fuel())) {
            return List.of();
        }
        Area burning = encounter.fire().burning();
        Area fuel = burning.within(board.fuel()).within(board.all(Ground.OUTDOORS));
        Area unlit = board.rooms()
                .burningIndoors()
                .within(encounter.flammable())
                .minus(Area.union(Structures.burning(encounter), Structure::squares));
        if (unlit.isEmpty() || !encounter.settings().on(Settings.Part.SPREAD)) {
            return List.of();
        }
        StreetRules.Leap rule = rules.leap();
        int farthest = Math.max(rule.feet(), encounter.wind().blows() ? rule.downwindFeet() : 0) / Square.FEET;
        List<Area> walls =
                sources.stream().map(it -> walls(board, it.squares())).toList();
        List<Area> reaches = walls.stream()
                .map(it -> Stream.iterate(it, Area::grown)
                        .skip(farthest)
                        .findFirst()
                        .orElseThrow())
                .toList();
        Area besideFuel = fuel.grown();
        Area exposed = Area.union(reaches, it -> it).plus(besideFuel).within(unlit);
        List<Threat> threats = new ArrayList<>();
        for (Structure target : exposed.isEmpty() ? List.<Structure>of() : encounter.structures()) {
            if (target.collapsed() || !target.squares().overlaps(exposed)) {
                continue;
            }
            Area wall = walls(board, target.squares().within(exposed));
            List<Threat> ways = new ArrayList<>();
            for (int i = 0; i < walls.size(); i++) {
                threat(rule, encounter.wind(), walls.get(i), target, wall.within(reaches.get(i)))
                        .ifPresent(ways::add);
            }
            Area licked = wall.within(besideFuel);
            threat(rule, encounter.wind(), fuel.within(licked.grown()), target, licked)
                    .ifPresent(ways::add);
            ways.stream()
                    .min(Comparator.comparingInt(Threat::catchesOn).thenComparingDouble(Threat::distance))
                    .ifPresent(threats::add);
        }
        threats.sort(Comparator.comparingDouble(Threat::distance));
        return threats;
    }

    /** Other storeys lie beside the ground floor on the map, so only the ground floor tells how far apart two structures are. */
    private static Area walls(Board board, Area squares) {
        return squares.border().filter(square -> Storeys.height(board, square) == 0);
    }

    /** The gap is measured where it is narrowest, and the target is downwind if the wind blows across it there. */
    private static Optional<Threat> threat(StreetRules.Leap rule, Wind wind, Area source, Structure target, Area wall) {
        Square nearest = null;
        double least = Double.MAX_VALUE;
        int steps = Integer.MAX_VALUE;
        int dx = 0;
        int dy = 0;
        List<Square> flames = source.squares();
        for (Square to : wall) {
            for (Square from : flames) {
                double distance = from.distanceTo(to);
                steps = Math.min(steps, from.stepsTo(to));
                if (distance < least) {
                    least = distance;
                    nearest = to;
                    dx = 0;
                    dy = 0;
                }
                if (distance <= least) {
                    dx += to.x() - from.x();
                    dy += to.y() - from.y();
                }
            }
        }
        boolean downwind = wind.carries(dx, dy);
        return nearest == null || steps * Square.FEET > (downwind ? rule.downwindFeet() : rule.feet())
                ? Optional.empty()
                : Optional.of(
                        new Threat(target, nearest, least, downwind ? rule.downwindCatchesOn() : rule.catchesOn()));
    }

    public static boolean wet(Encounter encounter, Structure structure) {
        return encounter.round() < structure.wetUntil();
    }

    /** Water on a structure's wall. The gallons add up until there are enough to soak it. The entry says who threw them. */
    public static void wet(Step step, Structure structure, int gallons, LogEntry entry) {
        StreetRules.Leap rule = step.rules().leap();
        int thrown = structure.gallons() + gallons;
        boolean soaked = thrown >= rule.gallons();
        int until = soaked ? Math.max(1, step.encounter().round()) + rule.wetRounds() : structure.wetUntil();
        step.set(step.building().with(structure.withWetting(new Structure.Wetting(soaked ? 0 : thrown, until))));
        step.log(entry.withWhat(soaked ? LogKind.SOAKED : LogKind.WETTED)
                .withSubject(structure.title())
                .withAmount(soaked ? until : thrown)
                .withCount(rule.gallons()));
    }

    /** Water that falls on the open ground beside a threatened wall, as from a spell, soaks it. */
    static void rainOn(Step step, Area area) {
        Area beside = area.within(step.board().all(Ground.OUTDOORS)).grown();
        for (Threat threat : beside.isEmpty() ? List.<Threat>of() : comingThreats(step.rules(), step.encounter())) {
            if (threat.structure().squares().overlaps(beside)) {
                wet(step, threat.structure(), step.rules().leap().gallons(), LogEntry.of(LogKind.WETTED));
            }
        }
    }
}
