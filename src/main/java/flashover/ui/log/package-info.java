/** The log, with its dice, and changing a roll. */
@NullMarked
package flashover.ui.log;

import org.jspecify.annotations.NullMarked;
