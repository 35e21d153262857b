package flashover.ui.scenery;

import flashover.art.Tiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/** Tokens' portraits, cut round and halved again and again, so that one is never drawn at under half its size. */
public final class Portraits {
    private static final int SMALLEST = 12;

    private final ArtLoader.Source source;
    private final Executor loader;
    private final Executor ui;
    private final IntegerProperty version = new SimpleIntegerProperty();
    private final Set<String> asked = new HashSet<>();

    /** Each portrait's sizes, from the smallest. */
    private final Map<String, List<Image>> loaded = new HashMap<>();

    Portraits(ArtLoader.Source source, Executor loader, Executor ui) {
        this.source = source;
        this.loader = loader;
        this.ui = ui;
    }

    /** Goes up whenever another has been loaded. */
    public ReadOnlyIntegerProperty version() {
        return version;
    }

    /** Sharp at this width on the finest display, if it is that large. Null until it has been loaded, which this starts, or if it can't be. */
    public @Nullable Image image(@Nullable String id, double width) {
        if (id != null && asked.add(id)) {
            loader.execute(() -> load(id));
        }
        List<Image> sizes = loaded.get(id);
        if (sizes == null) {
            return null;
        }
        double pixels = width
                * Screen.getScreens().stream()
                        .mapToDouble(Screen::getOutputScaleX)
                        .max()
                        .orElse(1);
        return sizes.stream().filter(it -> it.getWidth() >= pixels).findFirst().orElse(sizes.get(sizes.size() - 1));
    }

    /** Has those that could not be loaded tried again, as their files may have come since. */
    public void retry() {
        asked.retainAll(loaded.keySet());
        version.set(version.get() + 1);
    }

    private void load(String id) {
        try {
            List<Image> sizes = sizes(source.tiles(id, part -> {}));
            ui.execute(() -> {
                loaded.put(id, sizes);
                version.set(version.get() + 1);
            });
        } catch (RuntimeException unreadable) {
            System.getLogger(Portraits.class.getName())
                    .log(System.Logger.Level.DEBUG, "The token shows its emblem instead", unreadable);
        }
    }

    private static List<Image> sizes(Tiles tiles) {
        int side = Math.max(
                1, Math.min(tiles.width(), tiles.height()) >> tiles.top().level());
        int[] pixels = tiles.pixels(tiles.top());
        List<Image> sizes = new ArrayList<>(List.of(round(pixels, side)));
        for (; side >= 2 * SMALLEST; side /= 2) {
            halve(pixels, side / 2);
            sizes.add(0, round(pixels, side / 2));
        }
        return sizes;
    }

    /** In place, into the top-left corner. */
    private static void halve(int[] pixels, int half) {
        for (int y = 0; y < half; y++) {
            for (int x = 0; x < half; x++) {
                int from = 2 * (y * Tiles.SIDE + x);
                pixels[y * Tiles.SIDE + x] = mean(
                        mean(pixels[from], pixels[from + 1]),
                        mean(pixels[from + Tiles.SIDE], pixels[from + Tiles.SIDE + 1]));
            }
        }
    }

    private static int mean(int one, int other) {
        return ((one & 0xFEFEFE) >> 1) + ((other & 0xFEFEFE) >> 1) + (one & other & 0x010101);
    }

    private static Image round(int[] pixels, int side) {
        int[] cut = new int[side * side];
        double radius = side / 2.0;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double dx = x + 0.5 - radius;
                double dy = y + 0.5 - radius;
                double inside = Math.max(0, Math.min(1, radius - Math.sqrt(dx * dx + dy * dy) + 0.5));
                cut[y * side + x] = (int) (255 * inside) << 24 | (pixels[y * Tiles.SIDE + x] & 0xFFFFFF);
            }
        }
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter().setPixels(0, 0, side, side, PixelFormat.getIntArgbInstance(), cut, 0, side);
        return image;
    }
}
