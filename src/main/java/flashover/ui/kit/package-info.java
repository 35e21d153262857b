/** The small controls and the typefaces that every part of the screen shares. */
@NullMarked
package flashover.ui.kit;

import org.jspecify.annotations.NullMarked;
