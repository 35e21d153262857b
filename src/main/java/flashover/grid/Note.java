package flashover.grid;

/** Something that only the GM reads, pinned to a square. */
public record Note(Square at, String text) {
    public static final int LONGEST = 2000;

    public Note {
        text = text.strip();
        if (text.isEmpty() || text.length() > LONGEST) {
            throw new IllegalArgumentException("a note has from 1 to " + LONGEST + " characters");
        }
    }
}
