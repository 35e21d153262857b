package flashover.storage;

import flashover.encounter.Encounter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Games that save themselves, for tests. */
public final class SavedGames {
    private SavedGames() {}

    public static SavedGame start(Home home, Encounter encounter, Autosave.Listener listener) {
        return new SavedGame(
                new Library.Opened(encounter, null, home.library().newFolder(), null),
                home.ruleFiles().read(),
                home.artStore(),
                listener);
    }

    public static SavedGame open(Home home, EncounterFolder folder, Autosave.Listener listener) {
        return new SavedGame(home.library().open(folder), home.ruleFiles().read(), home.artStore(), listener);
    }

    /** Makes this state the game's next step. */
    public static void step(SavedGame game, Encounter next) {
        game.game().jumpTo(game.game().rules(), next);
        game.save();
    }

    /** Saves a new encounter that has been through these states, and closes it. */
    public static EncounterFolder played(Home home, Encounter first, Encounter... more) {
        SavedGame game = start(home, first, problem -> {});
        Stream.of(more).forEach(state -> step(game, state));
        game.autosave().close();
        return game.autosave().folder();
    }

    /** What a folder's save has as its restore points, newest first. */
    public static List<RestorePoint> points(EncounterFolder folder) {
        return folder.restorePoints().of(history(folder).restorePoints());
    }

    /** The states that undo leads to from a folder's save, newest first, read without opening it. */
    public static List<Encounter> undone(EncounterFolder folder) {
        SaveHistory history = history(folder);
        SaveFile.Contents saved = SaveFile.contents(folder.save());
        SavedState state =
                new SavedState(history.id(), saved.encounter(), saved.recordedRules(), history.restorePoints());
        List<Encounter> states = new ArrayList<>();
        for (int i = history.undoIds().size() - 1; i >= 0; i--) {
            state = folder.undoFiles().before(state, history.undoIds().get(i));
            states.add(state.encounter());
        }
        return states;
    }

    public static List<Encounter> left(EncounterFolder folder) {
        return folder.restorePoints().leftGames(history(folder).restorePoints()).stream()
                .map(game -> SaveFile.read(game.end().file()))
                .toList();
    }

    public static Path undoFolder(EncounterFolder folder) {
        return folder.undoFiles().folder();
    }

    /** What the library lists for a save, or null if it can't be read. */
    public static SaveSummary summary(Path save) {
        return SaveSummary.of(save);
    }

    /** A save of the encounter alone, in today's format. */
    public static String text(Encounter encounter) {
        return Json.line(new SaveFile.Contents(SaveFile.FORMAT, null, encounter, null, null, List.of()));
    }

    /** Leaves out the locks, which Windows won't read while they are held. */
    public static void copyFolder(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(it -> Files.isRegularFile(it) && !it.endsWith("lock"))
                    .toList()) {
                Path there = to.resolve(from.relativize(file));
                Files.createDirectories(there.getParent());
                Files.copy(file, there, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static SaveHistory history(EncounterFolder folder) {
        return SaveSummary.of(folder.save()).history();
    }
}
