/** Dice expressions and the keyed generator that rolls them. */
@NullMarked
package flashover.dice;

import org.jspecify.annotations.NullMarked;
