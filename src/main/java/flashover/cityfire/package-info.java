/** How far a fire spreads through a city, and the exact odds of it. */
@NullMarked
package flashover.cityfire;

import org.jspecify.annotations.NullMarked;
