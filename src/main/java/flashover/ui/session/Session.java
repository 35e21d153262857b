package flashover.ui.session;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Answer;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Question;
import flashover.encounter.RollKey;
import flashover.encounter.Row;
import flashover.encounter.Settings;
import flashover.encounter.Turn;
import flashover.grid.Square;
import flashover.narration.Explanations;
import flashover.narration.Line;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.Order;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.Home;
import flashover.storage.Library;
import flashover.storage.Preferences;
import flashover.storage.Scenes;
import flashover.storage.Slot;
import flashover.ui.scenery.Easel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The window's one way into the game. Every change goes through here, is saved, and is then shown by each listener. */
public final class Session {
    private record Tie(Runnable undoing, Runnable redoing) {}

    private final Home home;
    private Rules rules;
    private final Saving saving;
    private final Easel easel;
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> openers = new ArrayList<>();
    private final Panels panels = new Panels();
    private final Notices notices = new Notices();
    private final ObjectProperty<@Nullable Region> page = new SimpleObjectProperty<>();

    private final ObjectProperty<Preferences> preferences;
    private Consumer<String> quickEntry = text -> {};
    private Consumer<Consumer<Square>> pickSquare = picked -> {};
    private final IdentityHashMap<Encounter, Tie> companions = new IdentityHashMap<>();
    private Game game;
    private @Nullable Integer selected;

    public Session(Home home, Rules rules, Preferences liked, Library.@Nullable Opened opened) {
        this.home = home;
        saving = new Saving(home.gallery());
        easel = Easel.inBackground(home.gallery()::tiles);
        this.rules = rules;
        preferences = new SimpleObjectProperty<>(liked);
        // Until an encounter is opened, the table behind the library shows an empty room that is never saved.
        game = new Game(rules, opened != null ? opened.encounter() : Scenes.quickRoom(Square.FEET, Square.FEET, 1, 0));
        if (opened != null) {
            saving.switchTo(opened);
        }
    }

    /** What covers the table, if anything: the library, or New encounter. */
    public ReadOnlyObjectProperty<@Nullable Region> page() {
        return page;
    }

    public boolean atTable() {
        return page.get() == null;
    }

    /** Lets go of the open encounter first, so that the page can rename, reset or delete it like any other. */
    public void showPage(Supplier<Region> making) {
        if (leave()) {
            saving.close();
            game.cancel();
            panels.close();
            page.set(making.get());
        }
    }

    public boolean canResume() {
        Slot slot = saving.slot();
        return slot != null && Files.isDirectory(slot.folder());
    }

    /** Back from a page to the encounter that was open. */
    public void resume() {
        if (canResume()) {
            open(() -> home.library().open(requireNonNull(saving.slot())));
        }
    }

    private boolean leave() {
        boolean free = saving.mayLeave();
        if (!free) {
            notices.warn("The latest changes are not saved. Export them, or do that again to leave without them.");
        }
        return free;
    }

    public Home home() {
        return home;
    }

    public Rules rules() {
        return rules;
    }

    public Game game() {
        return game;
    }

    public Easel easel() {
        return easel;
    }

    public Saving saving() {
        return saving;
    }

    public Panels panels() {
        return panels;
    }

    public Notices notices() {
        return notices;
    }

    public ObjectProperty<Preferences> preferences() {
        return preferences;
    }

    /** What is on screen: while a roll is awaited, the step as far as it has got. */
    public Encounter encounter() {
        Question question = game.question();
        return question == null ? game.encounter() : question.draft();
    }

    public Explanations explanations() {
        return new Explanations(rules, encounter());
    }

    /** Runs the listener now, and after every change to the game or the selection. */
    public void watch(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** Runs when another encounter takes this one's place, before the other listeners. */
    public void onOpen(Runnable listener) {
        openers.add(listener);
    }

    /** Refused once if this encounter has changes that could not be saved, since they would be lost. */
    public void open(Supplier<Library.Opened> opening) {
        if (!leave()) {
            return;
        }
        notices.clear();
        notices.attempt(() -> {
            Library.Opened opened = opening.get();
            // Coming back to the game just left keeps its undo history.
            game = opened.encounter().equals(game.encounter()) ? game : new Game(rules, opened.encounter());
            selected = null;
            saving.switchTo(opened);
            page.set(null);
            panels.close();
            if (opened.notice() != null) {
                notices.alert(opened.notice());
            }
            openers.forEach(Runnable::run);
            refresh();
        });
    }

    public void openNew(Supplier<Encounter> fresh) {
        open(() -> new Library.Opened(fresh.get(), home.library().newSlot(), null));
    }

    public @Nullable Creature selected() {
        return selected == null ? null : encounter().find(selected);
    }

    /** The creature that typing and the buttons act on: the selected one, or else one whose turn it is. */
    public @Nullable Creature focus() {
        Creature creature = selected();
        return creature != null
                ? creature
                : encounter().active().stream().findFirst().orElse(null);
    }

    public void select(@Nullable Creature creature) {
        selected = creature == null ? null : creature.id();
        refresh();
    }

    /** Returns false if the command was refused, which the GM has then been told. A stray click must not throw away a step that is waiting for dice. */
    public boolean play(Command command) {
        return play(command, Map.of());
    }

    public boolean play(Command command, Map<RollKey, Answer> answers) {
        if (game.question() != null) {
            waitForRoll();
            return false;
        }
        return apply(() -> game.play(command, answers));
    }

    /** For a form's button: the form stays open if the command is refused. */
    public void playAndClose(Command command) {
        if (play(command)) {
            panels.close();
        }
    }

    /** Starts typing at the creature in focus, with this text. */
    public Consumer<String> quickEntry() {
        return quickEntry;
    }

    public void onQuickEntry(Consumer<String> field) {
        quickEntry = field;
    }

    /** Has the GM click a square, and passes it on. */
    public Consumer<Consumer<Square>> pickSquare() {
        return pickSquare;
    }

    public void onPickSquare(Consumer<Consumer<Square>> map) {
        pickSquare = map;
    }

    /** If the house rules have a mistake, the rules in force stay as they are. */
    public void reloadRules() {
        if (game.question() != null) {
            notices.warn("Answer or cancel the roll that is waiting, then reload the rules.");
            return;
        }
        notices.attempt(() -> {
            rules = home.rules();
            game.playBy(rules);
            notices.say("The rules are reloaded.");
            refresh();
        });
    }

    public void precede(Command first) {
        apply(() -> game.precede(first));
    }

    public void configure(UnaryOperator<Settings> change) {
        play(new TurnCommand.Configure(change.apply(game.encounter().settings()), null));
    }

    public void answer(Map<RollKey, Answer> answers) {
        apply(() -> game.answer(answers));
    }

    public void revise(RollKey key, UnaryOperator<Answer> change) {
        apply(() -> game.revise(key, change));
    }

    /** Ties something outside the game to the step just played, so that it is undone and redone with it. */
    public void withLatestStep(Runnable undoing, Runnable redoing) {
        companions.put(game.encounter(), new Tie(undoing, redoing));
    }

    public void undo() {
        Tie tied = game.question() == null ? companions.get(game.encounter()) : null;
        if (tied != null) {
            notices.attempt(tied.undoing());
        }
        String what = game.question() == null ? latest() : "";
        Turn before = encounter().turn();
        if (apply(game::undo)) {
            Row row = encounter().turn().row();
            notices.say("Undone"
                    + (row == null || sameTurn(before)
                            ? what
                            : ": back to the turn of " + Order.name(encounter(), row)));
        }
    }

    public void redo() {
        if (apply(game::redo)) {
            notices.say("Redone" + latest());
            Tie tied = companions.get(game.encounter());
            if (tied != null) {
                notices.attempt(tied.redoing());
            }
        }
    }

    public void cancel() {
        game.cancel();
        refresh();
    }

    public void waitForRoll() {
        notices.warn("A roll is wanted first: type it, press R to have it rolled, or Esc to take the step back.");
    }

    private boolean sameTurn(Turn other) {
        return encounter().round() == other.round()
                && encounter().turn().actors().equals(other.actors());
    }

    private String latest() {
        List<Entry> entries = game.encounter().log().ofStep(game.encounter().steps());
        return entries.isEmpty() ? "" : ": " + Line.of(entries.get(0)).text();
    }

    private boolean apply(Supplier<Outcome> change) {
        Turn before = encounter().turn();
        Encounter settled = game.encounter();
        Outcome outcome;
        try {
            outcome = change.get();
        } catch (RuntimeException fault) {
            notices.apologise(fault);
            return false;
        }
        if (outcome instanceof Outcome.Refused || outcome instanceof Outcome.Misanswered) {
            notices.warn(
                    outcome instanceof Outcome.Refused refused
                            ? refused.reason()
                            : ((Outcome.Misanswered) outcome).reason());
            return false;
        }
        if (!settled.equals(game.encounter())) {
            saving.offer(game.encounter());
        }
        if (!sameTurn(before)) {
            selected = null;
        }
        notices.clearPassing();
        refresh();
        return true;
    }

    private void refresh() {
        listeners.forEach(Runnable::run);
    }
}
