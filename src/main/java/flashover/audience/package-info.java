/** What the players may know of an encounter. */
@NullMarked
package flashover.audience;

import org.jspecify.annotations.NullMarked;
