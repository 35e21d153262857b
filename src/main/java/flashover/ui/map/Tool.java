package flashover.ui.map;

import flashover.ui.kit.Icon;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** What pointing at the map does. The mouse and the keyboard's cursor both work through it. */
public interface Tool extends Layer {
    /** Something on the move, from a press to its release. */
    interface Drag {
        /** {@code free} is whether Alt is held. */
        void moveTo(Spot spot, boolean free);

        void draw(Pen pen);

        String hint();

        /** Returns whether the tool has done its job, as a click does. */
        boolean drop();

        default void waypoint() {}

        /** A drag that needs to know only where the pointer is. */
        static Drag of(
                Spot from, BiConsumer<Pen, Spot> drawing, Function<Spot, String> hinting, Predicate<Spot> dropping) {
            return new Drag() {
                private Spot to = from;

                @Override
                public void moveTo(Spot spot, boolean free) {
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

    /** Chooses the tool, and names it. */
    String name();

    Icon icon();

    /** Only a tool that the menus list has one. */
    default String key() {
        return "";
    }

    /** What a click here would do, in words. */
    String hint(Spot spot);

    /** The same, on the map. */
    void preview(Pen pen, Spot spot);

    /** Returns whether the tool has done its job, and should give way to Play. */
    boolean click(Spot spot);

    /** Null leaves the drag to pan the map. */
    default @Nullable Drag drag(Spot from) {
        return null;
    }

    /** Controls to show while the tool is in hand. */
    default @Nullable Node options() {
        return null;
    }
}
