/** Small things that every package uses: lists, names, bounds, numbers and text. */
@NullMarked
package flashover.common;

import org.jspecify.annotations.NullMarked;
