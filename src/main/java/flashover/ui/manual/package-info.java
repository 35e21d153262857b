/** The manual's pages, read inside the app. */
@NullMarked
package flashover.ui.manual;

import org.jspecify.annotations.NullMarked;
