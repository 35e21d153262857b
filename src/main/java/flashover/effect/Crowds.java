package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.Health;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;

/** Damage to a token that stands for many people, whose hit points are per head. */
final class Crowds {
    private Crowds() {}

    /**
     * Drops as many as the damage covers, the most hurt first, and returns what is left of it for the next. The last of them
     * is never dropped here, so that the token falls as any creature does. An area deals its damage to each of a share of them.
     */
    static int thin(Step step, Creature crowd, int damage, boolean overArea) {
        int each = Math.max(1, crowd.maxHitPoints(step.rules()));
        int caught = -Math.floorDiv(-crowd.heads() * step.rules().crowds().areaPercent(), 100);
        long all = overArea ? (long) caught * Math.min(damage, each) : damage;
        int first = crowd.health().hp() + crowd.health().temporary();
        if (all < first) {
            return (int) all;
        }
        int dropped = (int) Math.min(crowd.heads() - 1L, 1 + (all - first) / each);
        int lost = requireNonNullElse(crowd.headsLost(), 0) + dropped;
        step.change(crowd.id(), it -> it.withHeadsLost(lost).withHealth(Health.of(each)));
        step.log(LogEntry.of(LogKind.THINNED, crowd).withAmount(dropped).withCount(crowd.heads() - dropped));
        return (int) (all - first - (dropped - 1L) * each);
    }
}
