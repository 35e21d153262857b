package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reason to run in: a line to read aloud, and whoever it needs on the map. */
public record Hook(String id, String name, String text, boolean partyInside, List<Role> cast) {
    public enum Place {
        INNER_ROOM,
        IN_THE_FIRE
    }

    /** So many of a monster from the bestiary, under its own name unless given another. */
    public record Role(String monster, @Nullable String name, Side side, int count, Place place, boolean pinned) {
        public Role {
            monster = Names.id(monster);
            name = name == null ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
            Bounds.check("count", count, 1, 12);
        }
    }
}
