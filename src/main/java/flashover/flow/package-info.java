/** How far a hazard has got, and where it goes next: each kind of flow with its own state. No dice are involved. */
@NullMarked
package flashover.flow;

import org.jspecify.annotations.NullMarked;
