/** The burning building: origins, spread, fire damage, water, smoke and fumes. */
@NullMarked
package flashover.building;

import org.jspecify.annotations.NullMarked;
