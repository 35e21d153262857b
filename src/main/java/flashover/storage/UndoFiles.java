package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.encounter.Encounter;
import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The undo history on disk: a small file for each step, holding only what the step changed, and named for the state that
 * it led to. No file is ever rewritten, so neither a crash nor a syncing service can spoil one.
 */
record UndoFiles(Path folder) {
    private static final List<RecordComponent> PARTS = List.of(Encounter.class.getRecordComponents());

    /** {@code was} and {@code now} are hashes of the part's JSON, so that the difference is never applied to another. */
    record Change(int was, int now, JsonNode diff) {}

    /** The log keeps its first {@code logKept} entries. */
    record StepFile(
            int format,
            String after,
            Map<String, Change> changes,
            int logKept,
            List<LogEntry> logWas,
            List<LogEntry> logNow) {}

    void write(SavedState before, SavedState after) throws IOException {
        Map<String, Change> changes = new LinkedHashMap<>();
        for (RecordComponent part : PARTS) {
            if (part.getType() != Log.class) {
                compare(changes, part.getName(), part.getGenericType(), get(part, before), get(part, after));
            }
        }
        compare(
                changes,
                "houseRules",
                ObjectNode.class,
                before.houseRules().files(),
                after.houseRules().files());
        compare(changes, "restorePoints", List.class, before.restorePoints(), after.restorePoints());
        Log was = before.encounter().log();
        Log now = after.encounter().log();
        int kept = was.sharedWith(now);
        StepFile step = new StepFile(
                SaveFile.FORMAT,
                before.id(),
                changes,
                kept,
                was.subList(kept, was.size()),
                now.subList(kept, now.size()));
        Files.createDirectories(folder);
        SafeWrite.replace(file(after.id()), out -> Json.MAPPER.writeValue(out, step));
    }

    /** Throws BadFile if the step's file is missing, damaged or from another history. */
    SavedState before(SavedState state, String earlier) {
        return applyStep(earlier, state.id(), state, JsonDiff.Direction.BACK);
    }

    /** Throws BadFile likewise. */
    SavedState after(SavedState state, String later) {
        return applyStep(state.id(), later, state, JsonDiff.Direction.FORWARD);
    }

    /**
     * The restore points that undo or redo can return to: those at the end of each play-through in the history, and those
     * of the present state. Steps beyond a file that can't be read are left out, since undo stops there.
     */
    Set<String> pointsInHistory(Autosave.Snapshot snapshot) {
        List<SavedState> run = snapshot.inMemory();
        Set<String> points = snapshot.pointsInMemory();
        List<String> ids = snapshot.ids();
        List<String> backwards =
                new ArrayList<>(ids.subList(1, ids.indexOf(run.get(0).id()) + 1));
        Collections.reverse(backwards);
        addPointsAlong(backwards, JsonDiff.Direction.BACK, run.get(0), points);
        SavedState last = run.get(run.size() - 1);
        addPointsAlong(ids.subList(ids.indexOf(last.id()) + 1, ids.size()), JsonDiff.Direction.FORWARD, last, points);
        return points;
    }

    private void addPointsAlong(List<String> steps, JsonDiff.Direction direction, SavedState start, Set<String> found) {
        List<String> points = start.restorePoints();
        for (String id : steps) {
            try {
                StepFile step = read(id);
                List<String> next = requireNonNull(applyChange(step, direction, "restorePoints", List.class, points));
                if (step.changes().containsKey("seed")) {
                    found.addAll(points);
                    found.addAll(next);
                }
                points = next;
            } catch (IOException | RuntimeException unusable) {
                break;
            }
        }
        found.addAll(points);
    }

    boolean has(String id) {
        return Files.exists(file(id));
    }

    void discard(String id) {
        SafeWrite.discard(file(id));
    }

    private SavedState applyStep(String earlier, String later, SavedState state, JsonDiff.Direction direction) {
        boolean back = direction == JsonDiff.Direction.BACK;
        try {
            StepFile step = read(later);
            Log log = state.encounter().log();
            if (!step.after().equals(earlier)
                    || log.size() != step.logKept() + (back ? step.logNow() : step.logWas()).size()) {
                throw new IllegalArgumentException("it is from another history");
            }
            // Parts that the step left alone are the same objects, as they are between states in memory.
            List<@Nullable Object> parts = new ArrayList<>();
            for (RecordComponent part : PARTS) {
                parts.add(
                        part.getType() == Log.class
                                ? log.first(step.logKept()).plus(back ? step.logWas() : step.logNow())
                                : applyChange(
                                        step, direction, part.getName(), part.getGenericType(), get(part, state)));
            }
            Encounter encounter = Encounter.class
                    .getConstructor(PARTS.stream().map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(parts.toArray());
            SaveValidator.validate(encounter);
            HouseRules rules = state.houseRules()
                    .orRecorded(new HouseRules(requireNonNull(applyChange(
                            step,
                            direction,
                            "houseRules",
                            ObjectNode.class,
                            state.houseRules().files()))));
            return new SavedState(
                    back ? earlier : later,
                    encounter,
                    rules,
                    requireNonNull(applyChange(step, direction, "restorePoints", List.class, state.restorePoints())));
        } catch (IOException | ReflectiveOperationException | RuntimeException unusable) {
            throw new BadFile(
                    "That step's record is missing, or does not fit this save: " + file(later)
                            + ". Earlier rounds are under File > Go back to a restore point.",
                    unusable);
        }
    }

    private StepFile read(String id) throws IOException {
        try (InputStream in = Files.newInputStream(file(id))) {
            return Json.MAPPER.readValue(in, StepFile.class);
        }
    }

    private static void compare(
            Map<String, Change> changes, String name, Type type, @Nullable Object before, @Nullable Object after)
            throws IOException {
        if (!Objects.equals(before, after)) {
            JsonNode was = tree(type, before);
            JsonNode now = tree(type, after);
            changes.put(name, new Change(was.hashCode(), now.hashCode(), JsonDiff.between(was, now)));
        }
    }

    private static <T> @Nullable T applyChange(
            StepFile step, JsonDiff.Direction direction, String name, Type type, @Nullable T value) throws IOException {
        Change change = step.changes().get(name);
        if (change == null) {
            return value;
        }
        // The result is what is checked, so a value that the step replaced whole may have been edited since.
        JsonNode tree = JsonDiff.apply(change.diff(), tree(type, value), direction);
        if (tree.hashCode() != (direction == JsonDiff.Direction.BACK ? change.was() : change.now())) {
            throw new IllegalArgumentException("its " + name + " is from another history");
        }
        return Json.MAPPER.treeToValue(tree, Json.MAPPER.constructType(type));
    }

    /** It is written out and parsed again, so that its numbers are of the same kinds as those read from a file. */
    private static JsonNode tree(Type type, @Nullable Object value) throws IOException {
        return Json.MAPPER.readTree(
                Json.MAPPER.writerFor(Json.MAPPER.constructType(type)).writeValueAsBytes(value));
    }

    private static @Nullable Object get(RecordComponent part, SavedState state) {
        try {
            return part.getAccessor().invoke(state.encounter());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("an encounter's parts are public", impossible);
        }
    }

    private Path file(String id) {
        return folder.resolve(id + ".json");
    }
}
