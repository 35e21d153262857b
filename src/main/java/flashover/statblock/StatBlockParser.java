package flashover.statblock;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.Feature;
import flashover.rules.MonsterEntry;
import flashover.rules.Rewording;
import flashover.rules.Sheet;
import flashover.rules.StatBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes a whole monster of its numbers and its printed features. */
public final class StatBlockParser {
    private static final int USUAL_LEGENDARY_USES = 3;

    private StatBlockParser() {}

    /** A stat block that is written out on the entry's sheet is kept as it is. */
    public static Sheet parse(MonsterEntry entry, List<Rewording> rewordings) {
        if (entry.sheet().statBlock() != null) {
            return entry.sheet();
        }
        FeatureParser parser = new FeatureParser(rewordings);
        // Actions are read first by themselves, because a multiattack is printed ahead of the attacks that it names.
        List<Feature> actions = Stream.of(Feature.Section.ACTION, Feature.Section.BONUS_ACTION)
                .flatMap(section ->
                        entry.in(section).stream().flatMap(it -> parser.parse(it, section, List.of()).stream()))
                .toList();
        List<Feature> features = new ArrayList<>();
        for (Feature.Section section : Feature.Section.values()) {
            for (MonsterEntry.Printed printed : entry.in(section)) {
                List<Feature> others = Lists.minus(
                        actions,
                        it -> it.text().equals(printed.text().strip()) || Names.alike(it.name(), "Multiattack"));
                features.addAll(parser.parse(printed, section, others));
            }
        }
        Integer legendaryUses = entry.legendaryActions().isEmpty()
                ? null
                : requireNonNullElse(entry.legendaryUses(), USUAL_LEGENDARY_USES);
        return SpellcastingParser.numbers(entry.sheet(), entry.challenge(), features)
                .withStatBlock(new StatBlock(
                        entry.challenge(),
                        requireNonNullElse(entry.xp(), 0),
                        entry.lines(),
                        legendaryUses,
                        Reminders.addToHits(features)));
    }
}
