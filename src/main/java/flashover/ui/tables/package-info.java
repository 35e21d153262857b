/** The views of the tables themselves: the rules in force, the dice box, and the city fire. */
@NullMarked
package flashover.ui.tables;

import org.jspecify.annotations.NullMarked;
