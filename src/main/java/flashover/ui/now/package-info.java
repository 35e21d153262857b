/** The Now card: what has just happened, what it needs, and what can be done about it. */
@NullMarked
package flashover.ui.now;

import org.jspecify.annotations.NullMarked;
