package flashover.play;

import flashover.building.Rescue;
import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.InitiativeRow;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.OutCount;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Side;
import java.util.Comparator;
import java.util.List;

/** Leaving the map by an exit, and coming back. */
final class GettingOut {
    private GettingOut() {}

    /** Whether a creature has some square of its own on an exit. */
    static boolean onExit(Step step, Creature creature) {
        Area exits = step.board().extras().exits();
        return !exits.isEmpty() && creature.squares(step.board()).overlaps(exits);
    }

    /** Marks a creature as out, with whoever it takes along. They stay on the map until the command is over, so that its rules can still find them. */
    static void escape(Step step, int id) {
        Rescue.follow(step);
        Creature leader = step.creature(id);
        for (Creature creature : Lists.concat(List.of(leader), step.encounter().followers(leader))) {
            if (!creature.has(Condition.ESCAPED)) {
                step.change(creature.id(), it -> it.plus(ActiveCondition.of(Condition.ESCAPED, Source.GM)));
            }
        }
    }

    /** Takes those who have got out off the map. Returns whether there were any. */
    static boolean leave(Step step) {
        List<Creature> leaving = Lists.minus(step.encounter().creatures(), it -> !it.has(Condition.ESCAPED));
        for (Creature creature : leaving) {
            Turn turn = step.turn();
            Encounter left = step.encounter().without(creature);
            // What it has done this round still counts, in case the GM brings it back.
            step.set(left.with(turn.withRow(left.turn().row()))
                    .withEscaped(Lists.plus(left.escaped(), outOfDanger(creature))));
            OutCount count = OutCount.of(step.encounter());
            LogEntry entry = LogEntry.of(LogKind.GOT_OUT, creature);
            step.log(
                    creature.side() == Side.PARTY
                            ? entry.withAmount(count.out()).withCount(count.all())
                            : entry);
        }
        return !leaving.isEmpty();
    }

    /** For what befalls everyone, wherever they are: the scene's end, or a rest. */
    static void includingThoseOut(Step step, Runnable rule) {
        List<Integer> out =
                step.encounter().escaped().stream().map(Creature::id).toList();
        step.set(step.encounter().with(step.encounter().everyone()).withEscaped(List.of()));
        rule.run();
        step.set(step.encounter()
                .withEscaped(out.stream().map(step::creature).toList())
                .with(Lists.minus(step.encounter().creatures(), it -> out.contains(it.id()))));
    }

    private static Creature outOfDanger(Creature creature) {
        return creature.withTether(null)
                .without(status -> status.held()
                        || status.source() == Source.WATER
                        || status.condition().equals(Condition.HOLDING_BREATH)
                        || status.condition().equals(Condition.SUFFOCATING));
    }

    /** It returns where it left, or to the nearest free place. If its turn is not over, it goes on with it. */
    static void bringBack(Step step, Creature out) {
        Encounter encounter = step.encounter();
        CreatureAdding.mustHaveRoom(step, 1);
        boolean free = step.board().contains(out.at())
                && out.footprint().squeezed().fits(step.board(), out.at())
                && !out.squares(step.board()).overlaps(encounter.occupied());
        Square at = free
                ? out.at()
                : TokenPlacement.near(step, out.span(), out.at(), 1, Area.NONE).get(0);
        Creature back = out.withAt(at).without(Condition.ESCAPED);
        step.set(encounter
                .withEscaped(Lists.minus(encounter.escaped(), it -> it.id() == out.id()))
                .with(Lists.plus(encounter.creatures(), back).stream()
                        .sorted(Comparator.comparingInt(Creature::id))
                        .toList()));
        InitiativeRow row = step.turn().row();
        if (row != null && row.creatures().isEmpty() && row.slot().equals(InitiativeRow.Slot.of(back))) {
            step.set(step.turn().withRow(new InitiativeRow(row.kind(), row.slot(), List.of(back.id()))));
        }
        step.log(LogEntry.of(LogKind.CAME_BACK, back).withWhere(Area.of(at)));
        if (back.initiative() == null) {
            CreatureAdding.takeInitiative(step, List.of(back), false);
        }
    }
}
