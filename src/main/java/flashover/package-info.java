/** Wires the command line and the window together. */
@NullMarked
package flashover;

import org.jspecify.annotations.NullMarked;
