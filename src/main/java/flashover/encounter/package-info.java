/** The immutable state of a game, and the step that is being resolved against it. */
@NullMarked
package flashover.encounter;

import org.jspecify.annotations.NullMarked;
