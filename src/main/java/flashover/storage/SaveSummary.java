package flashover.storage;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the first lines of a save say, which is enough to list, order and search it. A save in format 1 has no {@code history}. */
public record SaveSummary(
        String name,
        String brief,
        int steps,
        Turn turn,
        boolean hourly,
        @Nullable SaveHistory history,
        @Nullable String party) {
    public SaveSummary {
        party = party != null && Settings.isPartyId(party) ? party : null;
    }

    /** Null if the file can't be read. */
    static @Nullable SaveSummary of(Path file) {
        try (JsonParser in = Json.MAPPER.createParser(Files.newInputStream(file))) {
            ObjectNode root = Json.MAPPER.createObjectNode();
            if (!SaveFile.readUpToEncounter(in, root)) {
                SaveFile.Contents edited = SaveFile.contents(file);
                Encounter it = edited.encounter();
                return new SaveSummary(
                        it.name(),
                        requireNonNullElse(it.brief(), ""),
                        it.steps(),
                        it.turn(),
                        it.townOnTable(),
                        edited.history(),
                        it.settings().party());
            }
            ObjectNode head = Json.MAPPER.createObjectNode();
            while (!(head.has("name") && head.has("steps") && head.has("turn") && head.has("settings"))
                    && in.nextFieldName() != null) {
                String field = in.currentName();
                in.nextToken();
                head.set(field, SaveFile.PART.readTree(in));
            }
            return new SaveSummary(
                    head.required("name").asText(),
                    head.path("brief").asText(""),
                    head.path("steps").asInt(),
                    Turn.idle(
                            Names.pick(
                                    head.at("/turn/phase").asText(), "phase", List.of(Turn.Phase.values()), Names::id),
                            head.at("/turn/round").asInt()),
                    head.has("city") && !head.get("city").has("inside"),
                    Json.MAPPER.treeToValue(root.get("history"), SaveHistory.class),
                    head.at("/settings/party").textValue());
        } catch (IOException | IllegalArgumentException | BadFile unreadable) {
            return null;
        }
    }

    /** Whether each word typed is somewhere in the name or the brief, whatever its case and accents. */
    public boolean matches(String typed) {
        String text = plain(name + " " + brief);
        return Stream.of(StringUtils.split(plain(typed))).allMatch(text::contains);
    }

    private static String plain(String text) {
        return StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
    }
}
