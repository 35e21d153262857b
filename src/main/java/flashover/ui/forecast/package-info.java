/** The forecast on the GM's screen. */
@NullMarked
package flashover.ui.forecast;

import org.jspecify.annotations.NullMarked;
