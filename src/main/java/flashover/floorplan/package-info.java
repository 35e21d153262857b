/** Draws a believable building from a blueprint and a seed. */
@NullMarked
package flashover.floorplan;

import org.jspecify.annotations.NullMarked;
