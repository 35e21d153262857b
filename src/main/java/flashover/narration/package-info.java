/** Puts log entries, questions and squares into words, for the window and the command line alike. */
@NullMarked
package flashover.narration;

import org.jspecify.annotations.NullMarked;
