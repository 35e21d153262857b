/** The map: what is drawn over the scenery, and the tools that the mouse and keys work with. */
@NullMarked
package flashover.ui.map;

import org.jspecify.annotations.NullMarked;
