package flashover.encounter;

import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.ConditionRule;
import flashover.rules.Rules;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A creature's conditions, oldest first. The rules search them many times in every command, so they are kept in an array. */
final class Statuses extends AbstractList<ActiveCondition> implements RandomAccess {
    private final ActiveCondition[] all;

    private Statuses(ActiveCondition[] all) {
        this.all = all;
    }

    static Statuses of(List<ActiveCondition> statuses) {
        return statuses instanceof Statuses same
                ? same
                : new Statuses(List.copyOf(statuses).toArray(new ActiveCondition[0]));
    }

    /** The oldest with this condition, from this source or, with none, from any. */
    @Nullable
    ActiveCondition find(Condition condition, @Nullable Source source) {
        for (ActiveCondition status : all) {
            if (status.condition().equals(condition) && (source == null || status.source() == source)) {
                return status;
            }
        }
        return null;
    }

    int count(Condition condition) {
        int count = 0;
        for (ActiveCondition status : all) {
            count += status.condition().equals(condition) ? 1 : 0;
        }
        return count;
    }

    boolean hasEffect(ConditionEffect effect, Rules rules) {
        int level = 0;
        for (ActiveCondition status : all) {
            if (rules.condition(status.condition()).effects().contains(effect)) {
                return true;
            }
            if (status.condition().equals(Condition.EXHAUSTION)
                    && level < rules.exhaustion().size()
                    && rules.exhaustion().get(level++).effects().contains(effect)) {
                return true;
            }
        }
        return false;
    }

    /** A condition counts once, however many times it is here, and has the modifiers that came with its latest. */
    List<ActiveModifier> modifiers(Rules rules) {
        List<ActiveModifier> found = new ArrayList<>();
        for (Condition condition : conditions()) {
            ConditionRule rule = rules.condition(condition);
            ActiveModifier.addAll(
                    found, rule.name(), condition, ConditionEffect.modifiers(rule.effects(), rule.modifiers()));
            ActiveModifier.addAll(
                    found, rule.name(), condition, latest(condition).modifiers());
            if (condition.equals(Condition.EXHAUSTION)) {
                rules.exhaustion().stream()
                        .limit(count(condition))
                        .forEach(level -> ActiveModifier.addAll(
                                found,
                                rule.name(),
                                condition,
                                ConditionEffect.modifiers(level.effects(), level.modifiers())));
            }
        }
        return found;
    }

    /** Each once, in the order that they first came. */
    List<Condition> conditions() {
        List<Condition> conditions = new ArrayList<>(all.length);
        for (ActiveCondition status : all) {
            if (!conditions.contains(status.condition())) {
                conditions.add(status.condition());
            }
        }
        return conditions;
    }

    private ActiveCondition latest(Condition condition) {
        int index = all.length - 1;
        while (!all[index].condition().equals(condition)) {
            index--;
        }
        return all[index];
    }

    @Override
    public ActiveCondition get(int index) {
        return all[index];
    }

    @Override
    public int size() {
        return all.length;
    }
}
