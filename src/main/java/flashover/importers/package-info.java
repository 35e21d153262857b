/** Other people's maps, turned into boards. */
@NullMarked
package flashover.importers;

import org.jspecify.annotations.NullMarked;
