/** Outrun hazards: how rivers, explosions and mists flow, and what they do to those that they catch. */
@NullMarked
package flashover.outrun;

import org.jspecify.annotations.NullMarked;
