package flashover.rules;

import flashover.common.Bounds;

/** An override for the parser of stat blocks: where a feature has the {@code printed} words, it reads these instead. */
public record Rewording(String id, String printed, String readAs) {
    public Rewording {
        Bounds.check("the length of \"printed\"", printed.length(), 1, 1000);
        Bounds.check("the length of \"readAs\"", readAs.length(), 0, 1000);
    }
}
