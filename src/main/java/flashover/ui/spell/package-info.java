/** The area tool, for what the party casts. */
@NullMarked
package flashover.ui.spell;

import org.jspecify.annotations.NullMarked;
