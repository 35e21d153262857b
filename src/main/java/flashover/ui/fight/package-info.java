/** Monsters' actions in the window: choosing and aiming them, and overruling how they came out. */
@NullMarked
package flashover.ui.fight;

import org.jspecify.annotations.NullMarked;
