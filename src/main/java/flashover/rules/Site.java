package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place that New encounter offers by name. Its {@code layout} is given {@code buildings} to choose from, and the fire starts in the
 * first of them. A ship has no such plans, so it names its {@code structure} and the kinds of its {@code cabins}, deck by deck from the top.
 */
public record Site(
        String id,
        String name,
        Layout layout,
        List<String> names,
        List<String> buildings,
        @Nullable String structure,
        List<List<String>> cabins) {
    public enum Layout {
        BUILDING,
        STREET,
        FARM,
        SHIP
    }

    public Site {
        id = Names.id(id);
        name = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        names = names.stream()
                .map(it -> Bounds.line("a name", it, Sheet.LONGEST_NAME))
                .toList();
        buildings = buildings.stream().map(Names::id).toList();
        structure = structure == null ? null : Names.id(structure);
        cabins = cabins.stream()
                .map(deck -> deck.stream().map(Names::id).toList())
                .toList();
        Bounds.check("the number of names", names.size(), layout == Layout.BUILDING ? 0 : 1, 1000);
        if (layout == Layout.SHIP) {
            if (structure == null) {
                throw new IllegalArgumentException("structure: a ship needs one, for its clocks");
            }
            Bounds.check("the number of decks", cabins.size(), 1, 4);
            cabins.forEach(deck -> Bounds.check("the number of cabins on a deck", deck.size(), 2, 4));
        } else {
            Bounds.check("the number of buildings", buildings.size(), layout == Layout.BUILDING ? 1 : 3, 20);
        }
    }
}
