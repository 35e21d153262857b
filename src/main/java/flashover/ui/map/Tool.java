package flashover.ui.map;

import flashover.ui.kit.Icon;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** What pointing at the map does. The mouse and the keyboard's cursor both work through it. */
public interface Tool extends MapOverlay {
    /** Something on the move, from a press to its release. */
    interface Drag {
        /** {@code free} is whether Shift is held. */
        void moveTo(MapPoint spot, boolean free);

        void draw(Pen pen);

        String hint();

        /** Returns whether the tool has done its job, as a click does. */
        boolean drop();

        default void waypoint() {}

        /** A drag that needs to know only where the pointer is. */
        static Drag of(
                MapPoint from,
                BiConsumer<Pen, MapPoint> drawing,
                Function<MapPoint, String> hinting,
                Predicate<MapPoint> dropping) {
            return new Drag() {
                private MapPoint to = from;

                @Override
                public void moveTo(MapPoint spot, boolean free) {
                    to = spot;
                }

                @Override
                public void draw(Pen pen) {
                    drawing.accept(pen, to);
                }

                @Override
                public String hint() {
                    return hinting.apply(to);
                }

                @Override
                public boolean drop() {
                    return dropping.test(to);
                }
            };
        }
    }

    /** Whether it works on the edges between squares, which are then drawn even where art shows the walls. */
    default boolean editsWalls() {
        return false;
    }

    /** Chooses the tool, and names it. */
    String name();

    Icon icon();

    /** Only a tool that the menus list has one. */
    default String key() {
        return "";
    }

    /** What a click here would do, in words. */
    String hint(MapPoint spot);

    /** What its preview shows beyond the hint, for a screen reader. */
    default String spoken(MapPoint spot) {
        return "";
    }

    /** The same, on the map. */
    void preview(Pen pen, MapPoint spot);

    /** Returns whether the tool has done its job, and should give way to Play. */
    boolean click(MapPoint spot);

    /** A click with Shift held, after which the tool stays in hand. */
    default void shiftClick(MapPoint spot) {
        click(spot);
    }

    default @Nullable Drag shiftDrag(MapPoint from) {
        return drag(from);
    }

    /** Null leaves the drag to pan the map. */
    default @Nullable Drag drag(MapPoint from) {
        return null;
    }

    /** Whether a fitted map makes room for its options. That suits long work on the whole map, but would spoil an aim. */
    default boolean docksOptions() {
        return false;
    }

    /** Controls to show while the tool is in hand. */
    default @Nullable Node options() {
        return null;
    }
}
