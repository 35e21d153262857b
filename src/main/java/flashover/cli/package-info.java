/** The command line, which needs no display. */
@NullMarked
package flashover.cli;

import org.jspecify.annotations.NullMarked;
