/** Getting out by an exit, jumping from ledges, and the rules of a chase. */
@NullMarked
package flashover.ui.chase;

import org.jspecify.annotations.NullMarked;
