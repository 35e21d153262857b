/** Battlefield events: the check each round, and carrying out an event's effects. */
@NullMarked
package flashover.battlefield;

import org.jspecify.annotations.NullMarked;
