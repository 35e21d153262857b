/** The commands, the order of a round and a turn, and the history that undoes them. */
@NullMarked
package flashover.play;

import org.jspecify.annotations.NullMarked;
