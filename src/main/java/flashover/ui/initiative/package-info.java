/** The initiative list. */
@NullMarked
package flashover.ui.initiative;

import org.jspecify.annotations.NullMarked;
