package flashover.storage;

import org.jspecify.annotations.Nullable;

/** How the GM likes the window, whatever the encounter. */
public record Preferences(
        boolean light,
        int textSize,
        boolean still,
        boolean wheelZooms,
        @Nullable Frame window) {
    public static final int SMALLEST_TEXT = 11;
    public static final int LARGEST_TEXT = 20;
    public static final Preferences DEFAULT = new Preferences(false, 13, false, false, null);

    public record Frame(int x, int y, int width, int height, boolean maximized) {}

    public Preferences {
        textSize = Math.max(SMALLEST_TEXT, Math.min(LARGEST_TEXT, textSize));
    }

    public Preferences withLight(boolean on) {
        return new Preferences(on, textSize, still, wheelZooms, window);
    }

    public Preferences withTextSize(int pixels) {
        return new Preferences(light, pixels, still, wheelZooms, window);
    }

    public Preferences withStill(boolean on) {
        return new Preferences(light, textSize, on, wheelZooms, window);
    }

    public Preferences withWheelZooms(boolean on) {
        return new Preferences(light, textSize, still, on, window);
    }

    public Preferences withWindow(Frame frame) {
        return new Preferences(light, textSize, still, wheelZooms, frame);
    }
}
