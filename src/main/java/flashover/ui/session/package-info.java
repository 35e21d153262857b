/** What the window is showing: the game in play, the selection, and any open panel or notice. */
@NullMarked
package flashover.ui.session;

import org.jspecify.annotations.NullMarked;
