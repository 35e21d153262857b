package flashover.encounter;

import flashover.rules.Feature;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a creature has used up: {@code features} by the names that their uses are counted under, {@code spells} by id, {@code slots} by level,
 * and until its next turn its {@code reaction} and so many {@code legendary} actions. {@code dashes} are those of this scene.
 */
@RecordBuilder
public record Used(
        Map<String, Integer> features,
        Map<String, Integer> spells,
        Map<Integer, Integer> slots,
        boolean reaction,
        int legendary,
        @Nullable Integer dashes)
        implements UsedBuilder.With {
    public static final Used NOTHING = new Used(Map.of(), Map.of(), Map.of(), false, 0, null);

    public Used {
        features = sorted(features);
        spells = sorted(spells);
        slots = sorted(slots);
    }

    public int timesDashed() {
        return dashes == null ? 0 : dashes;
    }

    public int of(Feature feature) {
        return features.getOrDefault(feature.usesName(), 0);
    }

    /** Null if it has no limit. */
    public @Nullable Integer left(Feature feature) {
        Feature.Uses uses = feature.uses();
        Integer most =
                uses == null ? null : uses.recharge() != null || uses.onceARound() ? Integer.valueOf(1) : uses.perDay();
        return most == null ? null : Math.max(0, most - of(feature));
    }

    public Used using(Feature feature) {
        return left(feature) == null ? this : withFeatures(oneMore(features, feature.usesName()));
    }

    public Used regaining(Feature feature) {
        Map<String, Integer> left = new HashMap<>(features);
        left.remove(feature.usesName());
        return withFeatures(left);
    }

    public Used casting(String spell) {
        return withSpells(oneMore(spells, spell));
    }

    public Used spendingSlot(int level) {
        return withSlots(oneMore(slots, level));
    }

    private static <K> Map<K, Integer> oneMore(Map<K, Integer> counts, K key) {
        Map<K, Integer> more = new HashMap<>(counts);
        more.merge(key, 1, Integer::sum);
        return more;
    }

    private static <K> Map<K, Integer> sorted(Map<K, Integer> counts) {
        return counts.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(counts));
    }
}
