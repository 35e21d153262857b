/** Everything that is read from or written to disk: rules, scripts, saved games and preferences. */
@NullMarked
package flashover.storage;

import org.jspecify.annotations.NullMarked;
