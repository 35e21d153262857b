package flashover.importers.text;

/**
 * A line that has words, without its markup.
 *
 * @param number its place among the lines as pasted, from 0
 * @param bold how many characters at its start were in bold
 * @param heading whether it was a Markdown heading
 * @param gap whether a blank line came before it
 * @param framed whether it was inside a Markdown quote or a Homebrewery monster's braces
 */
record PastedLine(int number, String text, int indent, int bold, boolean heading, boolean gap, boolean framed) {
    /** A piece of this line that is to be read as a paragraph of its own. */
    PastedLine piece(String piece) {
        return new PastedLine(number, piece, indent, 0, false, true, framed);
    }

    PastedLine withText(String other) {
        return new PastedLine(number, other, indent, Math.min(bold, other.length()), heading, gap, framed);
    }

    /** A page's number or footer. */
    boolean footer() {
        return text.length() < 130
                && Patterns.is(
                        "(?:\\d{1,3} )?system reference document [\\d. ]+|not for resale\\..*|.*this document for personal use only\\.?(?: system reference.*)?"
                                + "|page \\d+(?: of \\d+)?|(?:\\d{1,3} )?(?:chapter|appendix|part) \\w{1,5} ?[|:I] ?[^.]*|.*\\(order #\\d+\\)",
                        text);
    }
}
