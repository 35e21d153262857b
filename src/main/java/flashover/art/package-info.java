/** Map pictures, cut into tiles at every scale. */
@NullMarked
package flashover.art;

import org.jspecify.annotations.NullMarked;
