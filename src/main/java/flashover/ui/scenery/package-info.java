/** Paints the ground, fire and smoke into plain pixels, which is far cheaper than a shape for each square. */
@NullMarked
package flashover.ui.scenery;

import org.jspecify.annotations.NullMarked;
