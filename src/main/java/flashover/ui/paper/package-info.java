/** What the GM takes away: the recap, and the map and the scene's sheet on paper. */
@NullMarked
package flashover.ui.paper;

import org.jspecify.annotations.NullMarked;
