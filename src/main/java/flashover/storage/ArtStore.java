package flashover.storage;

import flashover.art.Picture;
import flashover.art.PortraitCutter;
import flashover.art.Tiles;
import flashover.encounter.Encounter;
import flashover.grid.Art;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM's map pictures and portraits, each kept once under its hash, and their tiles, which can always be made again. */
public final class ArtStore {
    private final Path folder;
    private final Path cache;
    private final Map<String, Picture> unwritten = new ConcurrentHashMap<>();

    ArtStore(Path folder, Path cache) {
        this.folder = folder;
        this.cache = cache;
    }

    /** A picture that can't be written is held in memory. The autosave of its encounter tries again, and reports it. */
    public void keep(Picture picture) {
        try {
            write(picture);
        } catch (IOException unwritable) {
            unwritten.put(picture.id(), picture);
        }
    }

    /** Writes any of an encounter's pictures that are still to do. */
    void writePending(Encounter encounter) throws IOException {
        Art art = encounter.board().extras().art();
        for (Picture picture : unwritten.values()) {
            if ((art != null && art.id().equals(picture.id()))
                    || portraitIds(encounter).contains(picture.id())) {
                write(picture);
            }
        }
    }

    /** Makes a portrait from a picture file and keeps it. Returns its id. Throws BadFile. */
    public String keepPortrait(Path file) {
        Picture portrait = BadFile.wrapErrors(file, () -> PortraitCutter.cut(new Picture(JsonDocument.bytes(file))));
        keep(portrait);
        return portrait.id();
    }

    public static List<String> portraitIds(Encounter encounter) {
        return encounter.everyone().stream()
                .flatMap(it -> Stream.ofNullable(it.sheet().portrait()))
                .distinct()
                .toList();
    }

    /** Those of an encounter's portraits that are here and can be read. */
    public List<Picture> portraitsOf(Encounter encounter) {
        List<Picture> found = new ArrayList<>();
        for (String id : portraitIds(encounter)) {
            try {
                found.add(picture(id));
            } catch (BadFile unusable) {
                System.getLogger(ArtStore.class.getName())
                        .log(System.Logger.Level.DEBUG, "A portrait is left out", unusable);
            }
        }
        return found;
    }

    private void write(Picture picture) throws IOException {
        Path file = folder.resolve(picture.id());
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), picture.bytes())) {
            Files.createDirectories(folder);
            SafeWrite.replace(file, picture.bytes());
        }
        unwritten.remove(picture.id());
    }

    /** The picture under an encounter's map, or null if it has none or that is not here. */
    public @Nullable Picture pictureOf(Encounter encounter) {
        Art art = encounter.board().extras().art();
        return art != null && (unwritten.containsKey(art.id()) || Files.exists(folder.resolve(art.id())))
                ? picture(art.id())
                : null;
    }

    public Tiles tiles(String id, DoubleConsumer progress) {
        return cached(id).orElseGet(() -> cut(folder.resolve(id), picture(id), progress));
    }

    /** For a picture that need not be kept yet. {@code file} is where it came from. Any old tiles are replaced, since an earlier version may have cut them wrongly. */
    public Tiles tiles(Path file, Picture picture, DoubleConsumer progress) {
        return cut(file, picture, progress);
    }

    private Picture picture(String id) {
        Path file = folder.resolve(id);
        Picture held = unwritten.get(id);
        return held != null ? held : BadFile.wrapErrors(file, () -> new Picture(JsonDocument.bytes(file)));
    }

    private Optional<Tiles> cached(String id) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(cache.resolve(id + ".zip")))) {
            return Optional.of(Tiles.unpack(in));
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private Tiles cut(Path file, Picture picture, DoubleConsumer progress) {
        Tiles tiles = BadFile.wrapErrors(file, () -> Tiles.of(picture, progress));
        try {
            Files.createDirectories(cache);
            SafeWrite.replace(cache.resolve(picture.id() + ".zip"), tiles.packed());
        } catch (IOException unwritable) {
            System.getLogger(ArtStore.class.getName())
                    .log(System.Logger.Level.DEBUG, "The tiles will be made again next time", unwritable);
        }
        return tiles;
    }
}
