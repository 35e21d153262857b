/** The map editor, which works in the middle of play as well as before it. */
@NullMarked
package flashover.ui.editor;

import org.jspecify.annotations.NullMarked;
