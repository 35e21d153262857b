/** Placing outrun hazards, changing their traits, and setting them off. */
@NullMarked
package flashover.ui.hazard;

import org.jspecify.annotations.NullMarked;
