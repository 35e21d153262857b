package flashover.play;

import flashover.common.Lists;
import flashover.effect.Conditions;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.CoreRules;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import flashover.rules.Rules;
import flashover.rules.Side;
import flashover.rules.Size;
import java.util.List;

/** Moving through other creatures, and stopping among them. */
public final class CreatureSpaces {
    private CreatureSpaces() {}

    /** The spaces that are difficult terrain to a mover. */
    static Area hindering(Rules rules, Encounter encounter, Creature mover) {
        return encounter.inTheWayOf(mover, other -> !isAny(rules, rules.spaces().unhindering(), mover, other));
    }

    /** The spaces of the foes that it can't pass through. */
    public static Area barring(Rules rules, Encounter encounter, Creature mover) {
        return mover.sheet().has(Feature.Trait.AMORPHOUS)
                ? Area.NONE
                : encounter.inTheWayOf(
                        mover,
                        other -> other.side().opposes(mover.side())
                                && other.side() != Side.BYSTANDER
                                && Math.abs(mover.sizesOver(other))
                                        < rules.spaces().sizesApart()
                                && !isAny(rules, rules.spaces().passable(), mover, other));
    }

    /** Whether it would fall prone for ending its turn where it is. */
    public static boolean trips(Rules rules, Encounter encounter, Creature mover) {
        return rules.spaces().sharingKnocksProne()
                && mover.tether() == null
                && mover.sheet().size() != Size.TINY
                && !mover.sheet().has(Feature.Trait.AMORPHOUS)
                && !mover.has(Condition.PRONE)
                && mover.squares(encounter.board())
                        .overlaps(encounter.inTheWayOf(mover, other -> mover.sizesOver(other) <= 0));
    }

    static void endTurn(Step step, int id) {
        Creature creature = step.creature(id);
        if (trips(step.rules(), step.encounter(), creature)
                && !creature.dead()
                && !creature.has(Immunity.to(Condition.PRONE), step.rules())) {
            step.log(LogEntry.of(LogKind.GAINED, creature)
                    .withSubject(step.rules().condition(Condition.PRONE).name())
                    .noting(LogEntry.Note.SHARED_SPACE, true));
            Conditions.impose(step, id, ActiveCondition.of(Condition.PRONE, Source.GM));
        }
    }

    private static boolean isAny(Rules rules, List<CoreRules.Spaces.Kind> kinds, Creature mover, Creature other) {
        return Lists.any(kinds, kind -> switch (kind) {
            case ALLY -> !other.side().opposes(mover.side());
            case TINY -> other.sheet().size() == Size.TINY;
            case INCAPACITATED -> other.hasEffect(ConditionEffect.NO_ACTIONS, rules);
        });
    }
}
