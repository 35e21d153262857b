/** The pages that come before play: the library of encounters, and making a new one. */
@NullMarked
package flashover.ui.library;

import org.jspecify.annotations.NullMarked;
