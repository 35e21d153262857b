package flashover.forecast;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.rules.Rules;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One future of the party running for it together. Each leaves the future as it gets out or drops. */
final class EscapeRun {
    /** How one creature fared. {@code turns} are those that it had. */
    record Fate(boolean out, int damage, int turns) {}

    private static final Set<LogKind> WOUNDS =
            EnumSet.of(LogKind.DAMAGED, LogKind.BURNED, LogKind.FUMES, LogKind.CRUSHED);

    private final Rules rules;
    private final Simulation future;
    private final Map<String, EscapePlan> plans;
    private final Map<String, Fate> fates = new HashMap<>();
    private final Map<String, Integer> damage = new HashMap<>();
    private final Map<String, Integer> turns = new HashMap<>();
    private final Set<String> suffocated = new HashSet<>();

    /** The {@code plans} are by name, and say who runs. */
    EscapeRun(Rules rules, Simulation future, Map<String, EscapePlan> plans) {
        this.rules = rules;
        this.future = future;
        this.plans = plans;
        future.readBy(this::read);
    }

    /** Whoever is still inside after so many turns of its own has not made it. */
    Map<String, Fate> run(int mostTurns) {
        Lists.minus(future.now().party(), it -> plans.containsKey(it.name()) || it.tether() != null)
                .forEach(future::dismiss);
        future.begin();
        while (true) {
            countTheFallen();
            for (Creature creature : future.now().active()) {
                if (plans.containsKey(creature.name()) && future.now().find(creature.id()) != null) {
                    takeTurn(creature, mostTurns);
                }
            }
            countTheFallen();
            if (fates.size() == plans.size()) {
                return fates;
            }
            future.next();
        }
    }

    private void takeTurn(Creature creature, int mostTurns) {
        int turn = turns.merge(creature.name(), 1, Integer::sum);
        EscapePlan plan = requireNonNull(plans.get(creature.name()));
        List<Creature> followers = future.now().followers(creature);
        if (creature.tether() == null && new EscapeTurn(rules, future, plan, creature).run()) {
            for (Creature follower : followers) {
                Creature out = future.now().findEscaped(follower.name());
                Creature now = out != null ? out : requireNonNull(future.now().find(follower.id()));
                if (out != null || now.tether() != null) {
                    leave(now, !fallen(now));
                }
            }
            leave(creature, true);
        } else if (turn >= mostTurns) {
            leave(creature, false);
        }
    }

    private void countTheFallen() {
        for (Creature creature : future.now().creatures()) {
            if (fallen(creature) && plans.containsKey(creature.name()) && !fates.containsKey(creature.name())) {
                leave(creature, false);
            }
        }
    }

    /** With no hit points to lose, only suffocation can be seen to drop a creature. */
    private boolean fallen(Creature creature) {
        return creature.downOrDead() || suffocated.contains(creature.name());
    }

    /** One that falls while it is being carried stays, and slows its bearer. */
    private void leave(Creature creature, boolean out) {
        String name = creature.name();
        if (plans.containsKey(name)) {
            fates.putIfAbsent(name, new Fate(out, damage.getOrDefault(name, 0), turns.getOrDefault(name, 0)));
        }
        if (out || creature.tether() == null) {
            future.dismiss(creature);
        }
    }

    private void read(LogEntry entry) {
        if (entry.who() != null && WOUNDS.contains(entry.what())) {
            damage.merge(entry.who(), entry.amount(), Integer::sum);
        } else if (entry.who() != null && entry.what() == LogKind.SUFFOCATED) {
            suffocated.add(entry.who());
        }
    }
}
