package flashover.storage;

import org.jspecify.annotations.Nullable;

/** How the GM likes the window, whatever the encounter. */
public record Preferences(
        boolean light,
        int textSize,
        boolean still,
        boolean wheelZooms,
        @Nullable Frame window,
        @Nullable Tv tv) {
    public static final int SMALLEST_TEXT = 11;
    public static final int LARGEST_TEXT = 20;
    public static final Preferences DEFAULT = new Preferences(false, 13, false, false, null, null);

    public record Frame(int x, int y, int width, int height, boolean maximized) {}

    /** How the players' screen frames the map, and the diagonal of the TV that it is on. */
    public record Tv(Shows shows, double inches) {
        public static final Tv USUAL = new Tv(Shows.FIT, 43);

        public enum Shows {
            FIT,
            FOLLOW,
            INCHES
        }

        public Tv {
            inches = Math.max(1, Math.min(1000, inches));
        }
    }

    public Preferences {
        textSize = Math.max(SMALLEST_TEXT, Math.min(LARGEST_TEXT, textSize));
    }

    public Preferences withLight(boolean on) {
        return new Preferences(on, textSize, still, wheelZooms, window, tv);
    }

    public Preferences withTextSize(int pixels) {
        return new Preferences(light, pixels, still, wheelZooms, window, tv);
    }

    public Preferences withStill(boolean on) {
        return new Preferences(light, textSize, on, wheelZooms, window, tv);
    }

    public Preferences withWheelZooms(boolean on) {
        return new Preferences(light, textSize, still, on, window, tv);
    }

    public Preferences withWindow(Frame frame) {
        return new Preferences(light, textSize, still, wheelZooms, frame, tv);
    }

    public Preferences withTv(Tv other) {
        return new Preferences(light, textSize, still, wheelZooms, window, other);
    }
}
