/** A town's map: its buildings, streets and water, which buildings are neighbours, and the generator of towns. */
@NullMarked
package flashover.town;

import org.jspecify.annotations.NullMarked;
