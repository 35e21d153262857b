/** The map and its geometry: squares, edges, areas, rooms, routes and sight. */
@NullMarked
package flashover.grid;

import org.jspecify.annotations.NullMarked;
