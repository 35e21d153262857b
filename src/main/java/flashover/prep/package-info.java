/** Turns the GM's few choices into an encounter that is ready to play. */
@NullMarked
package flashover.prep;

import org.jspecify.annotations.NullMarked;
