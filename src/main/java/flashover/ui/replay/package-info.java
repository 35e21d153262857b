/** Looking back through a scene on either screen, and saving it as an animation. */
@NullMarked
package flashover.ui.replay;

import org.jspecify.annotations.NullMarked;
