package flashover.building;

import static java.util.Comparator.comparingDouble;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.EffectInterpreter;
import flashover.effect.SavesAndChecks;
import flashover.encounter.BuildingState;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Expiry;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.SceneChanges;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Volume;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.grid.Terrain;
import flashover.rules.Ability;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.MapEffect;
import flashover.rules.Rules;
import flashover.rules.Skill;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The collapse and what it leaves: being crushed, being pinned, escaping and digging. */
public final class BuildingCollapse {
    private BuildingCollapse() {}

    /** The walls and stairs go with the roof, and whoever is upstairs comes down with the floor. */
    public static void collapse(Step step, List<Structure> structures) {
        Board board = step.board();
        List<Structure> falling =
                Lists.minus(structures, it -> it.collapsed() || it.floor(board).isEmpty());
        if (falling.isEmpty()) {
            throw new Interruption.Refusal(
                    structures.stream().anyMatch(Structure::collapsed)
                            ? "The building has already collapsed."
                            : "There is no building here that burns.");
        }
        Area floor = Area.union(falling, it -> it.floor(board));
        for (Structure structure : falling) {
            step.log(Structures.entry(step, LogKind.COLLAPSED, structure));
            step.set(step.building()
                    .with(structure.withStage(Structure.Stage.COLLAPSED).withFixed(true)));
        }
        List<Creature> inside = step.encounter().livingIn(floor);
        for (Creature creature : step.encounter().creatures()) {
            Room room = step.room(creature.at());
            Square below = room.height() > 0 ? board.storeys().onGround(room, creature.at()) : creature.at();
            if (floor.contains(creature.at())) {
                step.change(
                        creature.id(),
                        it -> it.withElevation(0)
                                .withAt(
                                        floor.contains(below)
                                                        && it.footprint()
                                                                .squeezed()
                                                                .squares(below)
                                                                .minus(floor)
                                                                .isEmpty()
                                                ? below
                                                : it.at()));
            }
        }
        step.set(SceneChanges.onChangedMap(
                step.encounter(), ruin(board, floor, step.encounter().occupied())));
        falling.forEach(it -> FireSpread.lightWhole(step, it));
        step.set(step.fire().unmarkedIn(Area.union(falling, Structure::squares)));
        collapseSave(step, inside, true);
    }

    /** An upper storey leaves the map, unless it has no stairs and so someone is still there. A cellar keeps its stairs, to be dug out by. */
    private static Board ruin(Board board, Area floor, Area occupied) {
        Area upstairs = floor.filter(square -> Storeys.height(board, square) > 0);
        BoardBuilder ruin =
                board.edit().terrain(floor, Terrain.RUBBLE).withoutStairs(floor).withoutLabels(floor);
        board.stairs().stream()
                .filter(flight -> floor.contains(flight.a()) || floor.contains(flight.b()))
                .filter(flight -> Math.min(Storeys.height(board, flight.a()), Storeys.height(board, flight.b())) < 0)
                .forEach(ruin::stairs);
        board.barriers().keySet().stream()
                .filter(edge -> edge.sides().overlaps(floor)
                        && edge.sides()
                                .filter(side -> board.ground(side) == Ground.FLOOR)
                                .minus(floor)
                                .isEmpty())
                .forEach(edge -> ruin.barrier(edge, Barrier.NONE));
        board.rooms()
                .holding(floor)
                .forEach(room -> ruin.label(RoomLabel.named(room.area().first(), "Rubble")
                        .withHeight(room.height() < 0 ? room.height() : null)));
        return ruin.ground(upstairs.overlaps(occupied) ? Area.NONE : upstairs, Ground.SOLID)
                .build();
    }

    /** A turn that starts in the rubble brings the collapse's save again, in place of the fire's. It neither pins nor frees. */
    public static void saveInRubble(Step step, int id) {
        Creature creature = step.creature(id);
        if (inRuin(step, creature)
                && !creature.dead()
                && creature.elevation() == 0
                && !rubble(step.board(), creature.squares(step.board())).isEmpty()
                && step.firstThisTurn(id, RollPurpose.FIRE_SAVE)) {
            collapseSave(step, List.of(creature), false);
        }
    }

    public static boolean pinned(Creature creature) {
        return creature.has(Condition.GRAPPLED, Source.RUBBLE);
    }

    /** The pin restrains only while it grapples, however that ended. */
    public static void endLapsedPins(Step step) {
        for (Creature creature : step.encounter().creatures()) {
            if (!pinned(creature) && creature.has(Condition.RESTRAINED, Source.RUBBLE)) {
                step.change(creature.id(), it -> it.freedFrom(Source.RUBBLE));
            }
        }
    }

    /** An action. The pinned can wriggle out with Athletics or Acrobatics; anyone else has to lift. */
    public static void escape(Step step, Creature pinned, Creature helper) {
        boolean alone = helper.id() == pinned.id();
        int dc = step.rules().collapse().escapeDc();
        Roll check = step.roll(
                alone
                        ? SavesAndChecks.check(
                                step.rules(), helper, RollPurpose.ESCAPE, dc, Skill.ATHLETICS, Skill.ACROBATICS)
                        : SavesAndChecks.check(step.rules(), helper, RollPurpose.ESCAPE, dc, Skill.ATHLETICS));
        boolean near = helper.reaches(step.board(), pinned.squares(step.board()), Square.FEET);
        step.log(step.action(
                helper,
                LogEntry.of(LogKind.ESCAPE, helper)
                        .withSubject(alone ? null : pinned.name())
                        .plus(check)
                        .noting(LogEntry.Note.OUT_OF_REACH, !near)));
        if (check.succeeded()) {
            step.change(pinned.id(), it -> it.freedFrom(Source.RUBBLE));
        }
    }

    /** Whether there is rubble, or someone buried, under or beside a creature. */
    public static boolean near(Encounter encounter, Creature digger) {
        Area around = Area.block(digger.at().plus(-1, -1), digger.span() + 2, digger.span() + 2);
        return !rubble(encounter.board(), around).isEmpty()
                || !buried(encounter, around).isEmpty();
    }

    /** The squares of debris that have someone pinned in them. Unlike rubble, it doesn't fall in again once it is dug. */
    private static Area buried(Encounter encounter, Area area) {
        Board board = encounter.board();
        return Area.union(
                        encounter.livingIn(area),
                        it -> pinned(it) ? it.squares(board).within(area) : Area.NONE)
                .filter(square -> board.terrain(square) != Terrain.RUBBLE);
    }

    /** The straight chain of squares that a dig aimed at a square would clear. */
    public static List<Square> towards(Rules rules, Board board, Creature digger, Square to) {
        Square from = Collections.min(digger.squares(board).squares(), comparingDouble(to::distanceTo));
        float steps = from.stepsTo(to);
        return IntStream.rangeClosed(1, steps == 0 ? 0 : reach(rules, digger))
                .mapToObj(i -> from.plus(
                        Math.round(i * (to.x() - from.x()) / steps), Math.round(i * (to.y() - from.y()) / steps)))
                .takeWhile(square -> !board.solid(square))
                .toList();
    }

    /** How many squares a success clears, besides the digger's own. */
    public static int reach(Rules rules, Creature digger) {
        return Math.max(rules.collapse().leastDug(), digger.sheet().modifier(Ability.STR));
    }

    public static void dig(Step step, Creature digger, List<Square> wanted) {
        Area chain = digger.squares(step.board());
        for (Square next : wanted.subList(0, Math.min(wanted.size(), reach(step.rules(), digger)))) {
            if (chain.filter(square -> square.stepsTo(next) <= 1).isEmpty()) {
                throw new Interruption.Refusal(
                        next + " is not beside " + Names.isolated(digger.name()) + " or the squares before it.");
            }
            chain = chain.plus(Area.of(next));
        }
        Area cleared =
                rubble(step.board(), chain).plus(chain.within(step.building().dug()));
        Area freed = cleared.plus(buried(step.encounter(), chain));
        if (freed.isEmpty()) {
            throw new Interruption.Refusal("There is no rubble there to dig.");
        }
        Roll check = step.roll(SavesAndChecks.check(
                step.rules(), digger, RollPurpose.DIG, step.rules().collapse().digDc(), Skill.ATHLETICS));
        step.log(step.action(
                digger, LogEntry.of(LogKind.DUG, digger).withWhere(freed).plus(check)));
        if (check.succeeded()) {
            BuildingState building = step.building().mappingTunnels(area -> area.minus(cleared));
            step.set(building.withTunnels(Lists.plus(
                    building.tunnels(), new BuildingState.Tunnel(cleared, Expiry.endOfNextTurn(step.turn(), digger)))));
            lay(step, cleared, Terrain.CLEAR);
            step.encounter()
                    .livingIn(freed)
                    .forEach(creature -> step.change(creature.id(), it -> it.freedFrom(Source.RUBBLE)));
        }
    }

    /** Whoever is in a tunnel whose time is up saves as for the collapse. */
    public static void fallIn(Step step, Predicate<Expiry> due) {
        List<BuildingState.Tunnel> holding = Lists.minus(step.building().tunnels(), tunnel -> due.test(tunnel.until()));
        Area falling = step.building().dug().minus(Area.union(holding, BuildingState.Tunnel::squares));
        if (!falling.isEmpty()) {
            step.set(step.building().withTunnels(holding));
            lay(step, falling, Terrain.RUBBLE);
            step.log(LogEntry.of(LogKind.FELL_IN).withWhere(falling));
            collapseSave(
                    step, Lists.minus(step.encounter().livingIn(falling), creature -> creature.elevation() > 0), true);
        }
    }

    /** One square takes the fire's damage as a blow, and is left difficult. */
    public static void dropBeam(Step step, Square at) {
        step.room(at);
        BuildingRules.Drama rule = step.rules().drama();
        step.log(LogEntry.of(LogKind.BEAM).withWhere(Area.of(at)));
        Damage damage = Damage.of(FireDamage.dice(step.rules(), step.encounter(), Area.of(at)), rule.beamDamage());
        new EffectInterpreter(step, Cause.of(Source.BEAM))
                .on(step.encounter().livingIn(Area.of(at)))
                .in(Volume.over(Area.of(at)))
                .run(List.of(
                        CreatureEffect.SavingThrow.forHalf(rule.beamSave(), damage),
                        new MapEffect.LayTerrain(Terrain.DIFFICULT, null)));
    }

    private static void collapseSave(Step step, List<Creature> creatures, boolean pins) {
        BuildingRules.CollapseRule rule = step.rules().collapse();
        BuildingRules.Danger danger = FireDamage.danger(step.rules(), step.encounter());
        DamageType fire = step.rules().fire().damage();
        Damage damage = new Damage(danger.engulfed(), List.of(fire, rule.damage()));
        Predicate<Creature> burned =
                it -> !it.sheet().summoned() && (inRuin(step, it) || step.fire().burnsIn(it.squares(step.board())));
        new EffectInterpreter(step, Cause.of(Source.RUBBLE))
                .on(creatures)
                .sparing((it, type) -> type == fire && type != rule.damage() && !burned.test(it))
                .run(
                        pins
                                ? CreatureEffect.SavingThrow.forHalf(rule.save(), damage, new CreatureEffect.Pin())
                                : CreatureEffect.SavingThrow.forHalf(rule.save(), damage));
    }

    private static boolean inRuin(Step step, Creature creature) {
        return step.building().stage(creature.squares(step.board())) == Structure.Stage.COLLAPSED;
    }

    private static Area rubble(Board board, Area area) {
        return area.filter(square -> board.terrain(square) == Terrain.RUBBLE);
    }

    private static void lay(Step step, Area area, Terrain terrain) {
        step.set(
                step.encounter().with(step.board().edit().terrain(area, terrain).build()));
    }
}
