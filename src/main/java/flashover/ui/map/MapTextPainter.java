package flashover.ui.map;

import flashover.audience.SceneryAreas;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.BuildingState;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Extent;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.grid.Terrain;
import flashover.narration.StoreyNames;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.View;
import java.util.List;
import java.util.Locale;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws the words on the map: rulers, room names, and the marks on new fire and plumes. */
final class MapTextPainter {
    private static final Color DARK_RULER = Color.web("#9198a1");
    private static final Color LIGHT_RULER = Color.web("#59636e");

    private MapTextPainter() {}

    /** Each storey but the ground has its name over it. */
    static void storeys(Pen pen) {
        for (Storeys.Level level : pen.board().storeys().levels()) {
            if (level.height() != 0) {
                storey(
                        pen,
                        StoreyNames.withHeight(pen.board(), level),
                        level.squares().first());
            }
        }
    }

    static void storey(Pen pen, String name, Square corner) {
        View view = pen.view();
        double size = Math.min(pen.textSize() * 0.8, view.cell() * 0.8);
        if (size >= 8) {
            pen.pill(
                    name,
                    view.x(corner.x()) + Pen.pillWidth(name, size) / 2,
                    view.y(corner.y()) - size - 4,
                    size,
                    Palette.WALL);
        }
    }

    /** The names keep clear of the labels so far, and later labels keep clear of the names. */
    static void rooms(AreaLabels labels, Encounter encounter) {
        Pen pen = labels.pen();
        View view = pen.view();
        double size = Math.min(pen.textSize() * 0.8, view.cell() * 0.46);
        if (size < 8) {
            return;
        }
        Area smoke = encounter.smoke().rooms();
        Area taken = labels.taken().plus(pen.board().landings());
        Area busy = taken.plus(encounter.fire().burning());
        for (Room room : pen.board().rooms().all()) {
            String name = room.label().name();
            if (name == null || room.area().first().y() > view.endRow(pen.board())) {
                continue;
            }
            String plain = name.toUpperCase(Locale.ROOT);
            String text = smoke.overlaps(room.area()) ? Names.isolated(plain) + " · smoke" : plain;
            double width = Pen.pillWidth(text, size);
            Square at = labelPlace(pen.board(), room, busy, (int) Math.ceil((width + 6) / view.cell()));
            if (at == null) {
                text = plain;
                width = Pen.pillWidth(text, size);
                int length = (int) Math.ceil(width / view.cell());
                at = labelPlace(pen.board(), room, busy, length);
                // A name may lie over flames only where it leaves no doubt that they are there.
                if (at == null && room.area().minus(encounter.fire().burning()).isEmpty()) {
                    at = labelPlace(
                            pen.board(), room, taken.plus(encounter.fire().fresh()), length);
                }
            }
            if (at != null && pen.shows(at, 4)) {
                labels.keepClear(Area.block(at, (int) Math.ceil((width + 4) / view.cell()), 1));
                pen.pill(text, view.x(at.x()) + width / 2 + 4, view.y(at.y() + 1) - size - 5, size, Palette.WALL);
            }
        }
    }

    /** The lowest, then leftmost, run of squares that has nothing on it; failing that, one with only furniture. */
    private static @Nullable Square labelPlace(Board board, Room room, Area busy, int length) {
        Square bare = null;
        Square furnished = null;
        for (Square square : room.area()) {
            boolean fits = true;
            boolean clear = true;
            for (int x = square.x(); fits && x < square.x() + length; x++) {
                fits = room.area().contains(x, square.y()) && !busy.contains(x, square.y());
                clear &= board.terrain(x, square.y()) == Terrain.CLEAR;
            }
            bare = fits && clear && (bare == null || bare.y() < square.y()) ? square : bare;
            furnished = fits && (furnished == null || furnished.y() < square.y()) ? square : furnished;
        }
        return bare != null ? bare : furnished;
    }

    static void hazards(Pen pen, Area plumes, Area dug, Area fresh) {
        View view = pen.view();
        int cell = view.cell();
        if (cell >= 12) {
            pen.border(plumes, Palette.faded(Palette.TEXT, 0.55), 1);
        }
        pen.outline(dug, Palette.ACCENT, 2);
        pen.dashes(fresh, Palette.FRESH, cell < 16 ? 1 : 2);
    }

    /** Outlines go under the walls, since one is nearly the colour of a door and would hide it. */
    static void zoneOutlines(Pen pen, List<SceneryAreas.Weather> weather) {
        named(weather).forEach(zone -> pen.outline(zone.area(), Palette.WARNING, 2));
    }

    static void zoneNames(Pen pen, List<SceneryAreas.Weather> weather) {
        named(weather).forEach(zone -> pen.callout(zone.label(), zone.area().first(), 2, Palette.WARNING));
    }

    private static List<SceneryAreas.Weather> named(List<SceneryAreas.Weather> weather) {
        return Lists.minus(weather, it -> it.label().isEmpty() || it.area().isEmpty());
    }

    static void jams(Pen pen, Encounter encounter) {
        double radius = Math.max(5, pen.view().cell() * 0.22);
        for (BuildingState.Jam jam : encounter.building().jams()) {
            Edge edge = jam.edge();
            double x = pen.view().x((edge.a().x() + edge.b().x() + 1) / 2.0);
            double y = pen.view().y((edge.a().y() + edge.b().y() + 1) / 2.0);
            pen.disc(x, y, radius, Palette.INK);
            pen.text(Icon.LOCK.glyph(), x, y, Fonts.icons(radius * 1.2), Palette.DOOR);
        }
    }

    /** With no tokens the game is on a paper mat, to which new squares are copied. Otherwise only the one that is pointed at is named. */
    static void freshNames(Pen pen, Encounter encounter, @Nullable Square pointed) {
        Area fresh = pen.view().cell() < 18 ? Area.NONE : encounter.fire().fresh();
        for (Square square : encounter.everyone().isEmpty() ? fresh : fresh.filter(it -> it.equals(pointed))) {
            pen.tag(square.toString(), square, Palette.FRESH);
        }
    }

    /** They follow the map's edge, and stay in sight when it is scrolled away. {@code top} is the room kept for the tools. */
    static void rulers(Pen pen, Extent part, @Nullable Square pointed, double top, boolean light) {
        View view = pen.view();
        Board board = pen.board();
        double west = view.x(part.x());
        double north = view.y(part.y());
        double size = Math.round(pen.textSize() * 0.82);
        double y = Math.max(top, north - size - 1);
        double x = Math.max(size + 3, west - size - 4);
        Color plain = light ? LIGHT_RULER : DARK_RULER;
        boolean overMapY = y + size / 2 > north;
        boolean overMapX = x + size > west;
        if (overMapY) {
            pen.rectangle(west, y - size * 0.8, (double) part.width() * view.cell(), size * 1.6, Palette.PILL);
        }
        if (overMapX) {
            pen.rectangle(0, north, x + size + 2, (double) part.height() * view.cell(), Palette.PILL);
        }
        int every = (int) Math.ceil(size * 1.9 / view.cell());
        for (int column = Math.max(part.x(), view.firstColumn());
                column < Math.min(part.x() + part.width(), view.endColumn(board));
                column++) {
            boolean hot = pointed != null && pointed.x() == column && every == 1;
            if (column % every == 0) {
                tick(pen, Square.column(column), view.x(column + 0.5), y, size, hot, overMapY ? Palette.WALL : plain);
            }
        }
        for (int row = Math.max(part.y(), view.firstRow());
                row < Math.min(part.y() + part.height(), view.endRow(board));
                row++) {
            boolean hot = pointed != null && pointed.y() == row && every == 1;
            if (row % every == 0 && view.y(row + 0.5) > y + size) {
                tick(pen, Integer.toString(row + 1), x, view.y(row + 0.5), size, hot, overMapX ? Palette.WALL : plain);
            }
        }
    }

    private static void tick(Pen pen, String text, double x, double y, double size, boolean hot, Color colour) {
        if (hot) {
            pen.pill(text, x, y, size, Palette.ACCENT);
        } else {
            pen.text(text, x, y, Fonts.regular(size), colour);
        }
    }
}
