/** A city fire at the table: the town's map, the dice and the wind beside it, the party's acts, and the aftermath. */
@NullMarked
package flashover.ui.city;

import org.jspecify.annotations.NullMarked;
