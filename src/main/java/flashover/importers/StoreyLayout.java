package flashover.importers;

import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.encounter.BuildingState;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Edge;
import flashover.grid.Extent;
import flashover.grid.Ground;
import flashover.grid.Lamp;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Storey;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays storeys that were drawn on top of each other side by side: the ground whole, and then only the rooms of each of the others. */
public final class StoreyLayout {
    private static final int GAP = 2;

    /** {@code height} is in feet above the ground storey. Stairs join it to the next wherever both have one of their {@code landings}. */
    record Drawn(@Nullable String name, int height, ImportedMap map, Area landings, WantedPicture picture) {
        Area floor() {
            return map.board().all(Ground.FLOOR);
        }
    }

    /** The ground's is the first of the {@code pictures}. With {@code guessedStairs}, two storeys had no stairs between them in the file. */
    public record Result(ImportedMap map, List<WantedPicture> pictures, boolean guessedStairs) {}

    /** The squares of a storey that are kept, and how far they are moved. */
    private record Plot(Drawn storey, Area kept, int dx, int dy) {
        Square moved(Square square) {
            return square.plus(dx, dy);
        }
    }

    private final BoardBuilder draft;
    private final Map<Edge, BuildingState.Jam.How> jams = new LinkedHashMap<>();
    private final List<Lamp> lamps = new ArrayList<>();
    private final List<Storey> placed = new ArrayList<>();
    private final List<WantedPicture> pictures = new ArrayList<>();
    private int guesses;

    private StoreyLayout(BoardBuilder draft) {
        this.draft = draft;
    }

    /** The storeys are in order from the lowest. */
    static Result of(@Nullable String title, List<Drawn> storeys, int groundIndex) {
        Drawn ground = storeys.get(groundIndex);
        Board base = ground.map().board();
        List<Plot> plots = new ArrayList<>();
        int left = base.width() + GAP;
        int top = 0;
        int width = base.width();
        int height = base.height();
        // They are stacked in columns as tall as the ground storey, the highest first, which keeps the whole map
        // compact.
        for (int i = storeys.size() - 1; i >= 0; i--) {
            Drawn storey = storeys.get(i);
            if (i == groundIndex) {
                plots.add(new Plot(storey, base.all(), 0, 0));
            } else if (!storey.floor().isEmpty()) {
                Extent box = Extent.of(storey.floor());
                int across = box.width();
                int down = box.height();
                if (top > 0 && top + down + GAP > base.height()) {
                    left = width + 1;
                    top = 0;
                }
                plots.add(new Plot(storey, storey.floor(), left - box.x(), top + 1 - box.y()));
                top += down + GAP;
                width = Math.max(width, left + across + 1);
                height = Math.max(height, top);
            }
        }
        ImportedMap.mustFit(width, height);
        StoreyLayout layout =
                new StoreyLayout(base.resized(0, 0, width - base.width(), height - base.height(), Ground.SOLID)
                        .edit());
        layout.jams.putAll(ground.map().jams());
        layout.pictures.add(ground.picture());
        layout.lamps.addAll(base.extras().lamps());
        plots.stream().filter(plot -> !plot.storey().equals(ground)).forEach(layout::draw);
        for (int i = 1; i < plots.size(); i++) {
            layout.link(plots.get(i), plots.get(i - 1));
        }
        Board board = layout.draft
                .extras(base.extras().withLamps(layout.lamps).withStoreys(layout.placed))
                .build();
        return new Result(new ImportedMap(title, null, board, layout.jams), layout.pictures, layout.guesses > 0);
    }

    private void draw(Plot plot) {
        Drawn storey = plot.storey();
        Board board = storey.map().board();
        draft.ground(plot.kept().shifted(plot.dx(), plot.dy()), Ground.FLOOR);
        board.barriers().forEach((edge, barrier) -> {
            if (plot.kept().contains(edge.a()) || plot.kept().contains(edge.b())) {
                draft.barrier(edge.shifted(plot.dx(), plot.dy()), barrier);
            }
        });
        storey.map().jams().forEach((edge, how) -> {
            if (plot.kept().contains(edge.a()) || plot.kept().contains(edge.b())) {
                jams.put(edge.shifted(plot.dx(), plot.dy()), how);
            }
        });
        board.extras().lamps().stream()
                .filter(lamp -> plot.kept().contains(lamp.at()))
                .forEach(lamp -> lamps.add(new Lamp(plot.moved(lamp.at()), lamp.light())));
        for (Room room : Lists.minus(board.rooms().all(), it -> !it.indoors() || storey.height() > 0)) {
            draft.label(RoomLabel.named(plot.moved(room.area().first()), null).withStone(true));
        }
        Area squares = plot.kept().shifted(plot.dx(), plot.dy());
        String name = storey.name();
        placed.add(new Storey(
                squares,
                storey.height(),
                plot.kept().first(),
                name == null ? null : Graphemes.abbreviate(name, Storey.LONGEST_NAME)));
        Extent box = Extent.of(squares);
        Rectangle2D place = storey.picture().place();
        pictures.add(new WantedPicture(
                storey.picture().path(),
                new Rectangle2D.Double(
                        place.getX() + plot.dx(), place.getY() + plot.dy(), place.getWidth(), place.getHeight()),
                new Rectangle2D.Double(box.x() - 1, box.y() - 1, box.width() + 2, box.height() + 2)));
    }

    /** Where the file has no stairs, one flight goes in the middle of the floor that both share, so that each can be reached. */
    private void link(Plot lower, Plot upper) {
        Area shared = lower.kept()
                .within(lower.storey().map().board().open())
                .within(upper.kept())
                .within(upper.storey().map().board().open());
        Area landings =
                shared.within(lower.storey().landings()).within(upper.storey().landings());
        if (landings.isEmpty() && !shared.isEmpty()) {
            Area indoors = lower.storey().floor().within(upper.storey().floor());
            List<Square> squares = (indoors.isEmpty() ? shared : indoors).squares();
            // Flights up and down from one storey must not share a square.
            landings = Area.of(squares.get((squares.size() / 2 + guesses++) % squares.size()));
        }
        landings.forEach(square -> draft.stairs(new Stairs(lower.moved(square), upper.moved(square))));
    }
}
