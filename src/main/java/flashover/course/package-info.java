/** Generates the map of a chase: a winding way to an exit, with forks, obstacles and high ground. */
@NullMarked
package flashover.course;

import org.jspecify.annotations.NullMarked;
