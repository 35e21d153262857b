/** Reads the printed text of a stat block, of either edition, into features that the engine can carry out. */
@NullMarked
package flashover.statblock;

import org.jspecify.annotations.NullMarked;
