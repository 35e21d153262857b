package flashover.ui.creature;

import flashover.common.Lazy;
import flashover.common.Lists;
import flashover.importers.ImportedCreature;
import flashover.importers.text.StatBlockText;
import flashover.narration.Words;
import flashover.rules.Feature;
import flashover.rules.MonsterEntry;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.statblock.StatBlockParser;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** One creature in the review, with the GM's corrections so far. */
final class ReviewedCreature {
    private final ImportedCreature imported;
    private final BooleanProperty ticked = new SimpleBooleanProperty(true);
    private final BooleanProperty replaces = new SimpleBooleanProperty();
    private final Lazy<Boolean> sourceIsText;
    private final Lazy<String> firstText;

    private MonsterEntry entry;
    private List<ImportedCreature.Doubt> doubts;
    private @Nullable String typed;
    private @Nullable String problem;

    ReviewedCreature(ImportedCreature imported) {
        this.imported = imported;
        entry = imported.entry();
        doubts = imported.doubts();
        sourceIsText = new Lazy<>(() -> !imported.character() && readsBack(imported));
        firstText = new Lazy<>(() -> sourceIsText.get() ? imported.source() : StatBlockText.print(imported.entry()));
    }

    private static boolean readsBack(ImportedCreature imported) {
        try {
            return StatBlockText.read(imported.source()).stream()
                    .map(it -> it.entry()
                            .withId(imported.entry().id())
                            .withFormerly(imported.entry().formerly()))
                    .toList()
                    .equals(List.of(imported.entry()));
        } catch (IllegalArgumentException notAStatBlock) {
            return false;
        }
    }

    MonsterEntry entry() {
        return entry;
    }

    String name() {
        return entry.sheet().name();
    }

    boolean character() {
        return entry.sheet().side() == Side.PARTY;
    }

    /** A character is corrected in a form, since a printed stat block has no place for much of a character's sheet. */
    boolean correctedInAForm() {
        return imported.character();
    }

    List<ImportedCreature.Doubt> doubts() {
        return doubts;
    }

    BooleanProperty ticked() {
        return ticked;
    }

    /** Whether it takes the place of the GM's monster of the same name. */
    BooleanProperty replaces() {
        return replaces;
    }

    String source() {
        return imported.source();
    }

    /** Whether the source is itself a stat block, which the GM can then correct as it stands. */
    boolean sourceIsText() {
        return sourceIsText.get();
    }

    String text() {
        return typed == null ? firstText.get() : typed;
    }

    /** Why the latest correction can't be read. */
    @Nullable
    String problem() {
        return problem;
    }

    boolean corrected() {
        return problem != null || !entry.equals(imported.entry());
    }

    /** As it will be played. A character with no printed features has no stat block, like one that was typed. */
    Sheet sheet(Rules rules) {
        boolean plain = character()
                && Arrays.stream(Feature.Section.values())
                        .allMatch(it -> entry.in(it).isEmpty());
        return plain
                ? entry.sheet()
                : StatBlockParser.parse(entry, rules.bestiary().rewordings());
    }

    void correct(String text) {
        if (text.equals(text())) {
            return;
        }
        typed = text;
        attempt(() -> {
            List<ImportedCreature> read = StatBlockText.read(text);
            if (read.size() != 1) {
                throw new IllegalArgumentException(
                        "the text holds " + read.size() + " stat blocks, and there is room here for one");
            }
            entry = read.get(0).entry();
            // The printed text shows a guess as if it were certain, so a doubt stays until its line is changed.
            doubts = Lists.concat(
                            sourceIsText()
                                    ? List.of()
                                    : Lists.minus(
                                            imported.doubts(),
                                            it -> !linesAbout(it, text).equals(linesAbout(it, firstText.get()))),
                            read.get(0).doubts())
                    .stream()
                    .distinct()
                    .toList();
        });
    }

    void correct(Supplier<Sheet> form) {
        attempt(() -> entry = entry.withSheet(form.get()));
    }

    private void attempt(Runnable correction) {
        try {
            correction.run();
            problem = null;
        } catch (IllegalArgumentException wrong) {
            problem = Words.sentence(wrong);
        }
    }

    private static List<String> linesAbout(ImportedCreature.Doubt doubt, String text) {
        return text.lines()
                .filter(line -> !doubt.about().isEmpty() && line.startsWith(doubt.about()))
                .toList();
    }
}
