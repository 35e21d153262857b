package flashover.ui;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.grid.Board;
import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.Home;
import flashover.storage.OpenedFile;
import flashover.storage.Preferences;
import flashover.ui.kit.Png;
import flashover.ui.map.MapPicture;
import flashover.ui.map.Palette;
import flashover.ui.scenery.ArtLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.image.WritableImage;

/** A map drawn to a file, with no window shown. */
final class MapImageExport {
    private static final int LONGEST_SIDE = 2000;
    private static final int LARGEST_CELL = 64;

    private MapImageExport() {}

    /** On the UI thread. Throws BadFile. */
    static void draw(Home home, Rules rules, OpenedFile opened, Path png) {
        Board board = opened.encounter().board();
        List<Picture> own = Stream.concat(Stream.ofNullable(opened.picture()), opened.portraits().stream())
                .toList();
        ArtLoader artLoader = ArtLoader.inForeground((id, progress) -> own.stream()
                .filter(it -> it.id().equals(id))
                .findFirst()
                .map(it -> Tiles.of(it, progress))
                .orElseGet(() -> home.artStore().tiles(id, progress)));
        MapPicture picture = new MapPicture(rules, artLoader, Preferences.DEFAULT.textSize());
        int cell = Math.min(LARGEST_CELL, LONGEST_SIDE / Math.max(board.width(), board.height()));
        Scene scene = new Scene(
                picture,
                cell * board.width() + 2.0 * MapPicture.MARGIN,
                cell * board.height() + 2.0 * MapPicture.MARGIN,
                Palette.INK);
        picture.show(opened.encounter());
        // The first drawing finds out which tiles of the art it needs.
        scene.snapshot(null);
        picture.requestLayout();
        WritableImage drawn = scene.snapshot(null);
        artLoader
                .statuses()
                .values()
                .forEach(status -> System.err.println("It is drawn without its art: " + status.problem()));
        try {
            Files.write(png, Png.of(drawn));
        } catch (IOException failure) {
            throw BadFile.of(png, failure);
        }
    }
}
