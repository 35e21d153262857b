/** Reads stat blocks that are pasted as text, and prints them. */
@NullMarked
package flashover.importers.text;

import org.jspecify.annotations.NullMarked;
