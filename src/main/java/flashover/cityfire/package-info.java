/** How far a fire spreads through a city, the exact odds of it, and where it goes on a map. */
@NullMarked
package flashover.cityfire;

import org.jspecify.annotations.NullMarked;
