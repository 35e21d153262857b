/** Readers of other programs' monsters and characters. Each throws IllegalArgumentException for a file that it can't use. */
@NullMarked
package flashover.storage.creatures;

import org.jspecify.annotations.NullMarked;
