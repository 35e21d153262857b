package flashover.play;

import flashover.building.Flames;
import flashover.building.Fumes;
import flashover.building.Smokiness;
import flashover.building.Spread;
import flashover.effect.Conditions;
import flashover.effect.Dying;
import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Row;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.Hindrance;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** What happens as rounds and turns begin and end, in the rulebook's order. */
final class Rounds {
    private Rounds() {}

    /** Ends this turn and begins the next, in a new round if need be. */
    static void advance(Step step) {
        Turn ending = step.turn();
        Conditions.expire(step, expiry -> expiry.dueOnTurn(ending.round(), ending.actors(), true));
        Row next = Order.after(step.rules(), step.encounter(), ending.row());
        if (next == null) {
            beginRound(step);
        } else {
            beginTurn(step, next);
        }
    }

    static void beginRound(Step step) {
        int round = step.encounter().round() + 1;
        step.set(Turn.of(round, null));
        Conditions.expire(step, expiry -> expiry.dueAsRoundStarts(round));
        Smokiness.drift(step);
        settle(step);
        Row first = Order.after(step.rules(), step.encounter(), null);
        if (first != null) {
            beginTurn(step, first);
        }
    }

    /** What holds at every moment, whichever command or rule disturbed it. */
    static void settle(Step step) {
        Smokiness.fillBurningRooms(step);
        step.encounter().creatures().forEach(creature -> Fumes.relieve(step, creature));
    }

    /** The dangers of the squares that a creature has just entered on its own turn. */
    static void enter(Step step, int id) {
        Fumes.relieve(step, step.creature(id));
        Flames.expose(step, id);
        Fumes.expose(step, id);
    }

    /** Creatures that roll at one moment are asked together. Each inner list shares one roll, its first creature's. */
    static void rollInitiative(Step step, List<List<Creature>> groups) {
        List<Roll> rolls = step.roll(groups.stream()
                .map(group -> initiative(step.rules(), group.get(0)))
                .toList());
        List<Entry> parts = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            int count = rolls.get(i).total();
            groups.get(i).forEach(creature -> step.change(creature.id(), it -> it.onCount(count, 0)));
            parts.add(Entry.of(Happening.INITIATIVE, groups.get(i).get(0))
                    .counting(count)
                    .rolling(rolls.get(i)));
        }
        if (!parts.isEmpty()) {
            step.log(
                    parts.size() == 1
                            ? parts.get(0)
                            : Entry.of(Happening.INITIATIVES).madeOf(parts));
        }
    }

    private static Call initiative(Rules rules, Creature creature) {
        int bonus = creature.sheet().modifier(Ability.DEX);
        boolean disadvantage = creature.suffers(Hindrance.CHECK_DISADVANTAGE, rules);
        return Call.d20(Purpose.INITIATIVE, creature, Ability.DEX, bonus, disadvantage);
    }

    private static void beginTurn(Step step, Row row) {
        int round = step.encounter().round();
        List<Integer> actors = Order.living(step.encounter(), row);
        step.set(Turn.of(round, new Row(row.kind(), row.slot(), actors)));
        if (row.kind() == Row.Kind.FIRE) {
            Spread.takeTurn(step);
            settle(step);
        }
        Conditions.expire(step, expiry -> expiry.dueOnTurn(round, actors, false));
        for (int id : actors) {
            boolean alreadyDying = step.creature(id).has(Condition.DYING);
            Fumes.countDown(step, id);
            if (alreadyDying) {
                Dying.deathSave(step, id);
            }
            enter(step, id);
        }
    }
}
