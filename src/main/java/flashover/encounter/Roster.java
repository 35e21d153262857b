package flashover.encounter;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.rules.Side;
import flashover.rules.Trigger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An encounter's creatures, in the order that they were added. It finds one at once, and keeps what a turn asks about them
 * all, so that a round costs no more than its number of turns.
 */
public final class Roster extends AbstractList<Creature> implements RandomAccess {
    private final Creature[] creatures;
    private final Places places;
    private final Index index;
    private final int soonestExpiry;

    /** Worked out when first wanted, and shared by every version of a roster in which no sheet and no initiative has changed. */
    private static final class Index {
        final Map<Boolean, List<InitiativeRow>> rows = new ConcurrentHashMap<>();
        final Map<Trigger.Moment, List<Integer>> acting = new ConcurrentHashMap<>();
        volatile @Nullable Map<String, Integer> byName;
        volatile @Nullable Integer meanLevel;
    }

    /** The ids in rising order, and the place of each. A map would box an id at every look-up. */
    private static final class Places {
        private final int[] ids;
        private final int[] places;

        Places(Map<Integer, Integer> byId) {
            ids = byId.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
            places = Arrays.stream(ids).map(id -> requireNonNull(byId.get(id))).toArray();
        }

        /** Negative if nobody has this id. */
        int of(int id) {
            int found = Arrays.binarySearch(ids, id);
            return found < 0 ? -1 : places[found];
        }
    }

    private Roster(Creature[] creatures, Places places, Index index, int soonestExpiry) {
        this.places = places;
        this.creatures = creatures;
        this.index = index;
        this.soonestExpiry = soonestExpiry;
    }

    static Roster of(List<Creature> creatures) {
        if (creatures instanceof Roster roster) {
            return roster;
        }
        Creature[] all = creatures.toArray(Creature[]::new);
        return new Roster(all, new Places(placesBy(all, Creature::id)), new Index(), soonestExpiryOf(all));
    }

    /** With this creature in place of the one that has its id. */
    public Roster replacing(Creature creature) {
        int place = places.of(creature.id());
        Creature old = creatures[place];
        // Most changes are moves, which are quick to tell.
        if (old.at().equals(creature.at()) && old.equals(creature)) {
            return this;
        }
        Creature[] changed = creatures.clone();
        changed[place] = creature;
        boolean reindexed = !old.sheet().equals(creature.sheet())
                || !Objects.equals(old.initiative(), creature.initiative())
                || old.tiebreak() != creature.tiebreak();
        int expiry = soonestExpiryOf(creature);
        return new Roster(
                changed,
                places,
                reindexed ? new Index() : index,
                expiry > soonestExpiryOf(old) ? soonestExpiryOf(changed) : Math.min(expiry, soonestExpiry));
    }

    @Nullable
    Creature find(int id) {
        int place = places.of(id);
        return place < 0 ? null : creatures[place];
    }

    @Nullable
    Creature find(String name) {
        Map<String, Integer> byName = index.byName;
        if (byName == null) {
            byName = placesBy(creatures, creature -> key(creature.name()));
            index.byName = byName;
        }
        Integer place = byName.get(key(name));
        return place == null ? null : creatures[place];
    }

    List<Creature> followers(int leader) {
        List<Creature> followers = List.of();
        for (Creature creature : creatures) {
            if (creature.tether() != null && creature.tether().leader() == leader) {
                followers = Lists.plus(followers, creature);
            }
        }
        return followers;
    }

    /** The party's, rounded down. */
    int meanLevel() {
        Integer mean = index.meanLevel;
        if (mean == null) {
            mean = (int) stream()
                    .filter(creature -> creature.side() == Side.PARTY)
                    .flatMap(creature -> Stream.ofNullable(creature.sheet().level()))
                    .mapToInt(Integer::intValue)
                    .average()
                    .orElse(1);
            index.meanLevel = mean;
        }
        return mean;
    }

    /** The ids of those with a feature that acts at this moment. */
    public List<Integer> actingOn(Trigger.Moment moment) {
        return index.acting.computeIfAbsent(
                moment,
                key -> stream()
                        .filter(creature -> creature.sheet().features().stream().anyMatch(it -> it.actsOn(key)))
                        .map(Creature::id)
                        .toList());
    }

    /** The first round in which any condition is due to end. */
    public int soonestExpiry() {
        return soonestExpiry;
    }

    /** The creatures' rows, first to act first. Bystanders on one count share a row, and so may enemies. */
    public List<InitiativeRow> rows(boolean enemiesShare) {
        return index.rows.computeIfAbsent(enemiesShare, this::makeRows);
    }

    private List<InitiativeRow> makeRows(boolean enemiesShare) {
        Map<Object, List<Creature>> rows = new LinkedHashMap<>();
        for (Creature creature :
                stream().sorted(comparing(InitiativeRow.Slot::of)).toList()) {
            Integer count = creature.initiative();
            boolean shares = creature.side() == Side.BYSTANDER || (creature.side() == Side.ENEMY && enemiesShare);
            rows.computeIfAbsent(
                            shares && count != null ? List.of(creature.side(), count) : creature.id(),
                            key -> new ArrayList<>())
                    .add(creature);
        }
        return rows.values().stream()
                .map(row -> new InitiativeRow(
                        InitiativeRow.Kind.CREATURES,
                        InitiativeRow.Slot.of(row.get(0)),
                        row.stream().map(Creature::id).toList()))
                .toList();
    }

    @Override
    public Creature get(int place) {
        return creatures[place];
    }

    @Override
    public int size() {
        return creatures.length;
    }

    private static int soonestExpiryOf(Creature... creatures) {
        int soonest = Integer.MAX_VALUE;
        for (Creature creature : creatures) {
            for (ActiveCondition status : creature.statuses()) {
                soonest = status.until() == null
                        ? soonest
                        : Math.min(soonest, status.until().round());
            }
        }
        return soonest;
    }

    private static <K> Map<K, Integer> placesBy(Creature[] creatures, Function<Creature, K> key) {
        Map<K, Integer> places = new HashMap<>();
        for (int i = 0; i < creatures.length; i++) {
            places.putIfAbsent(key.apply(creatures[i]), i);
        }
        return places;
    }

    private static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }
}
