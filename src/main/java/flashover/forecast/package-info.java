/** Many futures of one encounter, played by the real engine. */
@NullMarked
package flashover.forecast;

import org.jspecify.annotations.NullMarked;
