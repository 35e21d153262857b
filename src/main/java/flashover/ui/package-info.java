/** The window: it puts the parts of the screen together, and gives them their menus and keys. */
@NullMarked
package flashover.ui;

import org.jspecify.annotations.NullMarked;
