package flashover.storage;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.encounter.Encounter;
import flashover.grid.Art;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The pictures under the GM's maps, each kept once under its hash, and their tiles, which can always be made again. */
public record Gallery(Path folder, Path cache) {
    public void keep(Picture picture) {
        Path file = folder.resolve(picture.id());
        try {
            if (!Files.exists(file) || Files.size(file) != picture.bytes().length) {
                Files.createDirectories(folder);
                SafeWrite.replace(file, picture.bytes());
            }
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        }
    }

    /** The picture under an encounter's map, or null if it has none or that is not here. */
    public @Nullable Picture pictureOf(Encounter encounter) {
        Art art = encounter.board().dressing().art();
        return art == null || !Files.exists(folder.resolve(art.id())) ? null : picture(art.id());
    }

    public Tiles tiles(String id, DoubleConsumer progress) {
        return cached(id).orElseGet(() -> cut(folder.resolve(id), picture(id), progress));
    }

    /** For a picture that need not be kept yet. {@code file} is where it came from. */
    public Tiles tiles(Path file, Picture picture, DoubleConsumer progress) {
        return cached(picture.id()).orElseGet(() -> cut(file, picture, progress));
    }

    private Picture picture(String id) {
        Path file = folder.resolve(id);
        return BadFile.blaming(file, () -> new Picture(Document.bytes(file)));
    }

    private Optional<Tiles> cached(String id) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(cache.resolve(id + ".zip")))) {
            return Optional.of(Tiles.unpack(in));
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private Tiles cut(Path file, Picture picture, DoubleConsumer progress) {
        Tiles tiles = BadFile.blaming(file, () -> Tiles.of(picture, progress));
        try {
            Files.createDirectories(cache);
            SafeWrite.replace(cache.resolve(picture.id() + ".zip"), tiles.packed());
        } catch (IOException unwritable) {
            System.getLogger(Gallery.class.getName())
                    .log(System.Logger.Level.DEBUG, "The tiles will be made again next time", unwritable);
        }
        return tiles;
    }
}
