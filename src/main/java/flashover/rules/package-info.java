/** The tables of {@code rules-data/} as records, each of which refuses values that make no sense. */
@NullMarked
package flashover.rules;

import org.jspecify.annotations.NullMarked;
