/** What can be done to one creature: its actions, its form, its conditions and its hit points. */
@NullMarked
package flashover.ui.creature;

import org.jspecify.annotations.NullMarked;
