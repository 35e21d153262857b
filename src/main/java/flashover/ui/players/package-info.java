/** The second window, for a TV or a projector, and the GM's controls for it. */
@NullMarked
package flashover.ui.players;

import org.jspecify.annotations.NullMarked;
