package flashover.storage;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.play.Game;
import flashover.play.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A game in play whose undo history goes on into the files beside its save. Steps from before it was opened are read one
 * at a time, when they are undone or redone. All but the autosave belongs to one thread.
 */
public final class SavedGame {
    /** How many steps can be undone after the encounter is opened again. */
    static final int KEPT_STEPS = 300;

    private final Game game;
    private final Autosave autosave;
    /** The game's frames as they were last seen, and the state of each. */
    private final List<Game.Frame> frames = new ArrayList<>();

    private final List<SavedState> states = new ArrayList<>();
    /** The ids of the states before and after those, which are only on disk. */
    private final List<String> earlier;

    private final List<String> later;
    private int position;

    /** Throws BadFile if the house rules that it carries have a mistake. */
    public SavedGame(Library.Opened opened, HouseRules inFolder, ArtStore artStore, Autosave.Listener listener) {
        HouseRules rules = inFolder.orRecorded(opened.houseRules());
        SaveHistory history = opened.history();
        game = new Game(rules.rules(), opened.encounter());
        frames.addAll(game.frames());
        states.add(new SavedState(history.id(), opened.encounter(), rules, history.restorePoints()));
        earlier = new ArrayList<>(history.undoIds());
        later = new ArrayList<>(history.redoIds());
        autosave = new Autosave(opened, snapshot(), artStore, listener);
    }

    /** Call {@link #save} after playing anything on it. */
    public Game game() {
        return game;
    }

    public Autosave autosave() {
        return autosave;
    }

    public HouseRules houseRules() {
        return state().houseRules();
    }

    /** Queues whatever was played, undone or redone since the last call, to be written in the background. */
    public void save() {
        List<HistoryWriter.Task> tasks = new ArrayList<>();
        List<Game.Frame> now = game.frames();
        int shared = Math.min(frames.size(), now.size());
        while (!frames.get(shared - 1).equals(now.get(shared - 1))) {
            shared--;
        }
        if (shared == now.size() && position == game.position()) {
            return;
        }
        moveTo(Math.min(game.position(), shared - 1), tasks);
        for (Game.Frame frame : now.subList(shared, now.size())) {
            addPlayed(frame, tasks);
        }
        moveTo(game.position(), tasks);
        autosave.offer(snapshot(), tasks);
    }

    public boolean canUndo() {
        return game.canUndo() || !earlier.isEmpty();
    }

    public boolean canRedo() {
        return game.canRedo() || !later.isEmpty();
    }

    /** Throws BadFile if the step can't be read. */
    public Outcome undo() {
        if (!game.canUndo()) {
            readEarlier();
        }
        return saved(game.undo());
    }

    /** Adds one more step to the start of the game's history, and returns false if there is none. Throws BadFile if it can't be read. */
    public boolean readEarlier() {
        if (earlier.isEmpty()) {
            return false;
        }
        SavedState before = autosave.folder().undoFiles().before(states.get(0), earlier.get(earlier.size() - 1));
        game.addEarliest(before.houseRules().rules(), before.encounter());
        earlier.remove(earlier.size() - 1);
        frames.add(0, game.frames().get(0));
        states.add(0, before);
        position++;
        return true;
    }

    /** Throws BadFile if the step can't be read. */
    public Outcome redo() {
        if (!game.canRedo() && !later.isEmpty()) {
            SavedState after = autosave.folder().undoFiles().after(state(), later.get(0));
            game.addLatest(after.houseRules().rules(), after.encounter());
            later.remove(0);
            frames.add(game.frames().get(frames.size()));
            states.add(after);
        }
        return saved(game.redo());
    }

    /** Changes the house rules, as a step that can be undone. Earlier steps keep their results. */
    public Outcome playBy(HouseRules rules) {
        return jumpTo(game.encounter(), rules, state().restorePoints());
    }

    /** Starts a play-through with new dice, as a step that can be undone. The encounter keeps its name. Throws BadFile. */
    public Outcome goBackTo(RestorePoint point, long seed) {
        SaveFile.Contents then = SaveFile.contents(point.file());
        return jumpTo(
                then.encounter().withSeed(seed).named(game.encounter().name()),
                houseRules().orRecorded(then.recordedRules()),
                point.earlierPoints());
    }

    /** The restore points of this play-through, newest first, usually ending with the scene as it was prepared. */
    public List<RestorePoint> restorePoints() {
        autosave.flush();
        return autosave.folder().restorePoints().of(state().restorePoints());
    }

    /** The scene so far. Later play doesn't change it. */
    public SceneHistory sceneHistory() {
        return new SceneHistory(autosave, states.subList(0, position + 1), earlier);
    }

    public List<LeftGame> leftGames() {
        autosave.flush();
        RestorePoints points = autosave.folder().restorePoints();
        // Points in format 1 that nothing refers to are listed as a left game. Only they make the history worth
        // reading.
        boolean format1 = points.names().stream().anyMatch(Format1Points::isOne);
        return points.leftGames(format1 ? pointsInHistory() : state().restorePoints());
    }

    /** It becomes an encounter among the deleted ones, from where it can be brought back. Throws BadFile. */
    public void delete(LeftGame left, Library trash) {
        List<LeftGame> others =
                Lists.minus(leftGames(), it -> it.end().file().equals(left.end().file()));
        EncounterFolder folder = trash.newFolder();
        folder.withLock(() -> {
            Path restoreFolder = Files.createDirectories(folder.restorePoints().folder());
            SafeWrite.replace(folder.save(), out -> Files.copy(left.end().file(), out));
            for (RestorePoint point : left.points()) {
                SafeWrite.replace(
                        restoreFolder.resolve(point.file().getFileName()), out -> Files.copy(point.file(), out));
            }
            Files.delete(left.end().file());
        });
        Set<String> needed = pointsInHistory();
        others.forEach(other -> needed.addAll(other.end().earlierPoints()));
        Lists.minus(left.end().earlierPoints(), needed::contains)
                .forEach(autosave.folder().restorePoints()::discard);
    }

    private Set<String> pointsInHistory() {
        return autosave.folder().undoFiles().pointsInHistory(snapshot());
    }

    private SavedState state() {
        return states.get(position);
    }

    private Outcome saved(Outcome outcome) {
        save();
        return outcome;
    }

    private Outcome jumpTo(Encounter encounter, HouseRules rules, List<String> points) {
        Outcome outcome = game.jumpTo(rules.rules(), encounter);
        List<HistoryWriter.Task> tasks = new ArrayList<>();
        add(game.frames().get(game.position()), new SavedState(SavedState.newId(), encounter, rules, points), tasks);
        autosave.offer(snapshot(), tasks);
        return outcome;
    }

    /** Starting the game makes a restore point of the scene as prepared, and each round makes one of its start. */
    private void addPlayed(Game.Frame frame, List<HistoryWriter.Task> tasks) {
        SavedState before = state();
        Encounter encounter = frame.encounter();
        String id = SavedState.newId();
        List<String> points = before.restorePoints();
        boolean newRound = encounter.round() > before.encounter().round();
        // A building in a city fire starts as any scene does, but it was the town that was prepared.
        if (newRound
                && before.inPrep()
                && (before.encounter().city() == null || before.encounter().townOnTable())) {
            points = List.of(RestorePoints.preparedName(before));
            tasks.add(new HistoryWriter.AddPoint(points.get(0), before, undoIds()));
        }
        if (newRound) {
            points = RestorePoints.plusRound(points, encounter.round(), id);
        }
        add(frame, new SavedState(id, encounter, before.houseRules(), points), tasks);
        if (newRound) {
            tasks.add(new HistoryWriter.AddPoint(points.get(points.size() - 1), state(), undoIds()));
        }
    }

    private void add(Game.Frame frame, SavedState state, List<HistoryWriter.Task> tasks) {
        if (position + 1 < states.size() || !later.isEmpty()) {
            tasks.add(new HistoryWriter.DropRedo(
                    List.copyOf(states.subList(position, states.size())), List.copyOf(later)));
        }
        frames.subList(position + 1, frames.size()).clear();
        states.subList(position + 1, states.size()).clear();
        later.clear();
        frames.add(frame);
        states.add(state);
        moveTo(position + 1, tasks);
    }

    private void moveTo(int target, List<HistoryWriter.Task> tasks) {
        for (; position < target; position++) {
            // A play-through that was left before its first step holds nothing new.
            boolean played = position == 0 || state().samePlayThrough(states.get(position - 1));
            if (played && !state().samePlayThrough(states.get(position + 1))) {
                tasks.add(new HistoryWriter.KeepLeftGame(state()));
            }
        }
        for (; position > target; position--) {
            if (!state().samePlayThrough(states.get(position - 1))) {
                tasks.add(new HistoryWriter.DiscardLeftGame(states.get(position - 1)));
            }
        }
    }

    private Autosave.Snapshot snapshot() {
        // The files of steps that are too far back are about to be deleted.
        earlier.subList(0, Math.max(0, earlier.size() - Math.max(0, KEPT_STEPS - position)))
                .clear();
        return new Autosave.Snapshot(
                state(),
                undoIds(),
                Lists.concat(ids(position + 1, states.size()), later),
                List.copyOf(states.subList(Math.max(0, position - KEPT_STEPS), states.size())));
    }

    private List<String> undoIds() {
        return Lists.concat(earlier, ids(Math.max(0, position - KEPT_STEPS), position));
    }

    private List<String> ids(int from, int to) {
        return states.subList(from, to).stream().map(SavedState::id).toList();
    }
}
