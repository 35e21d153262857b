package flashover.storage;

import static java.util.Objects.requireNonNullElse;

import flashover.art.Picture;
import flashover.common.Lists;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.importers.Dwelling;
import flashover.importers.ImportedMap;
import flashover.importers.OnePageDungeon;
import flashover.importers.PictureGrid;
import flashover.importers.UniversalVtt;
import flashover.rules.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Any file that can be opened: a saved encounter, or a map as a new one. {@code notice} tells of anything that had to be left out.
 * Only an encounter has {@code houseRules}, and only if it recorded them. A map has {@code scenePictures} if its format keeps its art in other files.
 * Files are told apart by what is in them, never by their names.
 */
public record OpenedFile(
        Kind kind,
        Encounter encounter,
        @Nullable HouseRules houseRules,
        @Nullable Picture picture,
        List<Picture> portraits,
        @Nullable String notice,
        @Nullable ScenePictures scenePictures) {

    private static final long MOST_MAP_TOKENS = 5_000_000;
    private static final long MOST_GAME_TOKENS = 20_000_000;

    public enum Kind {
        ENCOUNTER,
        UNIVERSAL_VTT,
        FOUNDRY_SCENE,
        DUNGEON,
        DWELLING,
        TOWN,
        PICTURE
    }

    /** A map takes this seed and these settings. Throws BadFile. */
    public static OpenedFile read(Path file, Rules rules, long seed, Settings settings) {
        return read(file, () -> rules, seed, settings);
    }

    /** The same, asking for the rules only if the file is a map. */
    public static OpenedFile read(Path file, Supplier<Rules> rules, long seed, Settings settings) {
        SaveFile.Contents saved = SaveFile.streamed(file, true).orElse(null);
        if (saved != null) {
            return of(
                    Kind.ENCOUNTER,
                    saved.encounter(),
                    saved.recordedRules(),
                    portraits(saved),
                    Embedded.in(file, () -> requireNonNullElse(saved.image(), new byte[0])));
        }
        byte[] bytes = JsonDocument.bytes(file);
        String name = String.valueOf(file.getFileName());
        Function<Supplier<ImportedMap>, Encounter> starting =
                map -> BadFile.wrapErrors(file, () -> map.get().encounter(rules.get(), title(name), seed, settings));
        if (Picture.recognises(bytes)) {
            Picture picture = BadFile.wrapErrors(file, () -> new Picture(bytes));
            return new OpenedFile(
                    Kind.PICTURE,
                    starting.apply(() -> PictureGrid.map(picture.id(), name, picture.width(), picture.height())),
                    null,
                    picture,
                    List.of(),
                    null,
                    null);
        }
        Kind kind = kind(file, bytes);
        JsonDocument document = JsonDocument.of(file.toString(), bytes);
        if (kind == Kind.FOUNDRY_SCENE) {
            FoundrySceneFile scene = BadFile.wrapErrors(file, () -> FoundrySceneFile.read(document.root()));
            return new OpenedFile(
                    kind, starting.apply(scene::map), null, null, List.of(), scene.notice(), scene.pictures());
        }
        Embedded art = Embedded.in(file, document::image);
        if (kind == Kind.ENCOUNTER) {
            SaveFile.Contents edited = SaveFile.contents(document);
            return of(kind, edited.encounter(), edited.recordedRules(), portraits(edited), art);
        }
        Encounter encounter = switch (kind) {
            case DUNGEON -> starting.apply(document.bindForeign(OnePageDungeon.class)::map);
            case TOWN -> {
                Settings brisk = settings.withPace(rules.get().cityPace());
                yield Encounter.inTown(WatabouTown.read(document), City.UNLIT, title(name), seed, brisk);
            }
            case DWELLING -> starting.apply(document.bindForeign(Dwelling.class)::map);
            default ->
                starting.apply(() -> document.bindForeign(UniversalVtt.class)
                        .map(art.picture() == null ? null : art.picture().id()));
        };
        return of(kind, encounter, null, List.of(), art);
    }

    /** Whether a file starts as a picture does. */
    public static boolean isPicture(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Picture.recognises(in.readNBytes(Picture.SIGNATURE_LENGTH));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Throws BadFile unless the file is a saved encounter. */
    public static OpenedFile encounter(Path file) {
        SaveFile.Contents saved = SaveFile.contents(file);
        return new OpenedFile(Kind.ENCOUNTER, saved.encounter(), saved.recordedRules(), null, List.of(), null, null);
    }

    /** Only those that its creatures use. A damaged one is left out, and its token shows an emblem. */
    private static List<Picture> portraits(SaveFile.Contents saved) {
        List<String> used = ArtStore.portraitIds(saved.encounter());
        List<Picture> portraits = new ArrayList<>();
        for (byte[] bytes : saved.portraits()) {
            try {
                portraits.add(new Picture(bytes));
            } catch (IllegalArgumentException damaged) {
                System.getLogger(OpenedFile.class.getName())
                        .log(System.Logger.Level.DEBUG, "A portrait is left out", damaged);
            }
        }
        return Lists.minus(portraits, it -> !used.contains(it.id()));
    }

    private static OpenedFile of(
            Kind kind, Encounter encounter, @Nullable HouseRules houseRules, List<Picture> portraits, Embedded art) {
        Art laid = encounter.board().extras().art();
        return new OpenedFile(
                kind,
                encounter,
                houseRules,
                laid != null
                                && art.picture() != null
                                && laid.id().equals(art.picture().id())
                        ? art.picture()
                        : null,
                portraits,
                art.notice(),
                null);
    }

    private static Kind kind(Path file, byte[] bytes) {
        if (!JsonBytes.startsAsAnObject(bytes)) {
            throw unknown(file, bytes);
        }
        JsonBytes.Outline outline = JsonDocument.outline(file.toString(), bytes);
        Set<String> fields = outline.fields();
        boolean ours = fields.containsAll(List.of("format", "encounter"));
        if (outline.tokens() > (ours ? MOST_GAME_TOKENS : MOST_MAP_TOKENS)) {
            throw new BadFile(file + ": it holds far more than any " + (ours ? "game" : "map") + " of up to "
                    + Board.LARGEST + " squares a side");
        }
        if (ours) {
            return Kind.ENCOUNTER;
        }
        if (fields.contains("resolution")
                && !Collections.disjoint(fields, List.of("lineofsight", "portals", "image"))) {
            return Kind.UNIVERSAL_VTT;
        }
        if (FoundrySceneFile.recognises(fields)) {
            return Kind.FOUNDRY_SCENE;
        }
        if (fields.containsAll(List.of("rects", "doors"))) {
            return Kind.DUNGEON;
        }
        if (fields.contains("features")) {
            return Kind.TOWN;
        }
        if (fields.contains("floors")) {
            return Kind.DWELLING;
        }
        throw unknown(file, bytes);
    }

    private static BadFile unknown(Path file, byte[] bytes) {
        return new BadFile(file + ": not a map or an encounter. " + FileGuess.of(file.toString(), bytes));
    }

    /** {@code old_inn_30x20.jpg} is "Old inn". */
    private static String title(String fileName) {
        return StringUtils.capitalize(fileName.replaceFirst("\\.[^.]*$", "")
                .replaceAll("[\\[(]?\\d+ ?[xX×] ?\\d+[\\])]?|[_-]", " ")
                .strip());
    }

    /** The picture in a file's {@code image} field. A path there is never opened, and a map is still a map without its art. */
    private record Embedded(
            @Nullable Picture picture, @Nullable String notice) {
        static Embedded in(Path file, Supplier<byte[]> image) {
            try {
                byte[] bytes = image.get();
                return new Embedded(bytes.length == 0 ? null : new Picture(bytes), null);
            } catch (Picture.TooLarge past) {
                throw new BadFile(file + ": " + past.getMessage(), past);
            } catch (IllegalArgumentException unusable) {
                return new Embedded(null, "The map has come without its art: " + unusable.getMessage() + ".");
            }
        }
    }
}
