package flashover.storage;

import flashover.art.Picture;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.importers.Dwelling;
import flashover.importers.Gridding;
import flashover.importers.Imported;
import flashover.importers.OnePageDungeon;
import flashover.importers.UniversalVtt;
import flashover.rules.Rules;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Any file that can be opened: a saved encounter, or a map as a new one. {@code notice} tells of anything that had to be left out.
 * Files are told apart by what is in them, never by their names.
 */
public record Incoming(
        Kind kind,
        Encounter encounter,
        @Nullable Picture picture,
        @Nullable String notice) {
    private static final long MOST_MAP_TOKENS = 5_000_000;
    private static final long MOST_GAME_TOKENS = 20_000_000;
    private static final String KNOWN =
            "Flashover opens its own encounters, Universal VTT maps, Watabou dungeons and dwellings, and PNG, JPEG and WebP pictures";

    public enum Kind {
        ENCOUNTER,
        UNIVERSAL_VTT,
        DUNGEON,
        DWELLING,
        PICTURE
    }

    /** A map takes this seed and these settings. Throws BadFile. */
    public static Incoming read(Path file, Rules rules, long seed, Settings settings) {
        byte[] bytes = Document.bytes(file);
        String name = String.valueOf(file.getFileName());
        Function<Supplier<Imported>, Encounter> starting =
                map -> BadFile.blaming(file, () -> map.get().encounter(rules, title(name), seed, settings));
        if (Picture.recognises(bytes)) {
            Picture picture = BadFile.blaming(file, () -> new Picture(bytes));
            return new Incoming(
                    Kind.PICTURE,
                    starting.apply(() -> Gridding.map(picture.id(), name, picture.width(), picture.height())),
                    picture,
                    null);
        }
        Kind kind = kind(file, bytes);
        Document document = Document.of(file.toString(), bytes);
        Embedded art = Embedded.in(file, document);
        Encounter encounter = switch (kind) {
            case ENCOUNTER -> SaveFile.read(document);
            case DUNGEON -> starting.apply(document.foreign(OnePageDungeon.class)::map);
            case DWELLING -> starting.apply(document.foreign(Dwelling.class)::map);
            default ->
                starting.apply(() -> document.foreign(UniversalVtt.class)
                        .map(art.picture() == null ? null : art.picture().id()));
        };
        Art laid = encounter.board().dressing().art();
        return new Incoming(
                kind,
                encounter,
                laid != null
                                && art.picture() != null
                                && laid.id().equals(art.picture().id())
                        ? art.picture()
                        : null,
                art.notice());
    }

    private static Kind kind(Path file, byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 4096), StandardCharsets.ISO_8859_1).replace("\0", "");
        if (head.startsWith("PK")) {
            throw new BadFile(
                    file + ": it is an archive, which Flashover never unpacks. Unzip it, and open the map inside");
        }
        // Whatever comes before JSON's first mark can only be a byte-order mark or white space.
        if (!head.matches("(?s)[\\s\u00ef\u00bb\u00bf\u00fe\u00ff]*([{/].*)?")) {
            throw new BadFile(file + ": not a map or an encounter. " + KNOWN);
        }
        JsonBytes.Glance glance = Document.glance(file.toString(), bytes);
        Set<String> fields = glance.fields();
        boolean ours = fields.containsAll(List.of("format", "encounter"));
        if (glance.tokens() > (ours ? MOST_GAME_TOKENS : MOST_MAP_TOKENS)) {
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
        if (fields.containsAll(List.of("rects", "doors"))) {
            return Kind.DUNGEON;
        }
        if (fields.contains("floors")) {
            return Kind.DWELLING;
        }
        throw new BadFile(file
                + (fields.containsAll(List.of("map", "steps"))
                        ? ": it is a play script, for the play command"
                        : ": not a map or an encounter. " + KNOWN));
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
        static Embedded in(Path file, Document document) {
            try {
                byte[] bytes = document.image();
                return new Embedded(bytes.length == 0 ? null : new Picture(bytes), null);
            } catch (Picture.TooLarge past) {
                throw new BadFile(file + ": " + past.getMessage(), past);
            } catch (IllegalArgumentException unusable) {
                return new Embedded(null, "The map has come without its art: " + unusable.getMessage() + ".");
            }
        }
    }
}
