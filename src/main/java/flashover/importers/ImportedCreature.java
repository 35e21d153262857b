package flashover.importers;

import flashover.rules.MonsterEntry;
import flashover.rules.Side;
import java.util.List;

/**
 * A monster or a character as it was read from text or from another program's file, for the GM to review. A character's sheet is on the party's side.
 *
 * @param source the text that it was read from or, for a file, the parts of it that were used
 * @param doubts whatever was guessed, left out or not understood
 */
public record ImportedCreature(MonsterEntry entry, String source, List<Doubt> doubts) {
    /** {@code about} is the heading of a line, such as "Hit Points", or the name of a feature. It is empty for the creature as a whole. */
    public record Doubt(String about, String sentence) {}

    public ImportedCreature {
        doubts = List.copyOf(doubts);
    }

    public boolean character() {
        return entry.sheet().side() == Side.PARTY;
    }
}
