package flashover.rules;

import static java.util.Comparator.comparing;

import flashover.common.Lists;
import flashover.common.Names;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is printed for a monster beyond its sheet. {@code lines} are printed lines that no rule reads, by their headings, such as
 * "Languages". {@code legendaryUses} are its legendary actions in a round.
 */
@RecordBuilder
public record StatBlock(
        double challenge,
        int xp,
        Map<String, String> lines,
        @Nullable Integer legendaryUses,
        List<Feature> features) implements StatBlockBuilder.With {
    public StatBlock {
        lines = Collections.unmodifiableMap(new LinkedHashMap<>(lines));
        features = List.copyOf(features);
    }

    public List<Feature> in(Feature.Section section) {
        return Lists.minus(features, feature -> feature.section() != section);
    }

    /** An action comes before a legendary action of the same name. Throws IllegalArgumentException if there is no such feature. */
    public Feature find(String name, Feature.@Nullable Section section) {
        List<Feature> candidates = features.stream()
                .filter(feature -> section == null || feature.section() == section)
                .sorted(comparing(feature -> feature.section() == Feature.Section.TRAIT))
                .toList();
        return Names.pick(name, "action", candidates, Feature::name);
    }
}
