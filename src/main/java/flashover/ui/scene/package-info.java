/** Starting, opening and setting up encounters. */
@NullMarked
package flashover.ui.scene;

import org.jspecify.annotations.NullMarked;
