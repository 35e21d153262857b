package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.grid.Terrain;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of building for the generator. Its size is in squares, and varies by one either way. The first of its
 * {@code rooms} is the one at the front door; a {@code wing} is sometimes built on; the {@code upstairs} kinds repeat along a landing
 * on each of its {@code storeys} but the ground, or the {@code top} kinds on the last. One that is {@code reserved} is built only for a {@link Site}.
 */
public record BuildingTemplate(
        String id,
        String structure,
        int width,
        int depth,
        List<String> names,
        List<String> rooms,
        @Nullable String wing,
        List<String> upstairs,
        @Nullable Integer storeys,
        List<String> top,
        List<String> cellar,
        boolean reserved) {

    /** {@code area} is its share of the storey. Nobody should have to walk through a {@code deadEnd} to reach another room. */
    public record RoomKind(
            String id,
            String name,
            int area,
            boolean stone,
            boolean backDoor,
            boolean deadEnd,
            List<Terrain> furniture) {
        public RoomKind {
            id = Names.id(id);
            name = Bounds.line("a name", name, Sheet.LONGEST_NAME - 4);
            Bounds.check("area", area, 1, 100);
            if (!furniture.stream().allMatch(Terrain::difficult)) {
                throw new IllegalArgumentException("furniture: only what can be climbed over can furnish a room");
            }
        }
    }

    public BuildingTemplate {
        structure = Names.id(structure);
        names = names.stream()
                .map(name -> Bounds.line("a name", name, Sheet.LONGEST_NAME))
                .toList();
        rooms = rooms.stream().map(Names::id).toList();
        wing = wing == null ? null : Names.id(wing);
        upstairs = upstairs.stream().map(Names::id).toList();
        top = top.stream().map(Names::id).toList();
        cellar = cellar.stream().map(Names::id).toList();
        Bounds.check("storeys", storeys, upstairs.isEmpty() ? 1 : 2, upstairs.isEmpty() ? 1 : 9);
        Bounds.check("the number of cellar rooms", cellar.size(), 0, Math.min(10, (width - 1) * (depth - 1) / 9));
        Bounds.check("width", width, 6, 40);
        Bounds.check("depth", depth, upstairs.isEmpty() ? 6 : 7, 40);
        Bounds.check("the number of names", names.size(), 1, 1000);
        Bounds.check("the number of rooms", rooms.size(), 1, Math.min(10, (width - 1) * (depth - 1) / 9));
    }

    /** Counting the ground storey, and not the cellar. */
    public int storeyCount() {
        return storeys != null ? storeys : upstairs.isEmpty() ? 1 : 2;
    }

    public List<String> kinds() {
        return Stream.of(rooms.stream(), Stream.ofNullable(wing), upstairs.stream(), top.stream(), cellar.stream())
                .flatMap(Function.identity())
                .toList();
    }
}
