/** What any rule set can do to a creature: saves, damage, healing, conditions and dying. */
@NullMarked
package flashover.effect;

import org.jspecify.annotations.NullMarked;
