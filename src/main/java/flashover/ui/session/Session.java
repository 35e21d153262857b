package flashover.ui.session;

import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.Question;
import flashover.encounter.RollKey;
import flashover.encounter.Settings;
import flashover.encounter.Turn;
import flashover.grid.Square;
import flashover.narration.Explanations;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.Several;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.Home;
import flashover.storage.HouseRules;
import flashover.storage.KeptParty;
import flashover.storage.Library;
import flashover.storage.OwnMonsters;
import flashover.storage.Preferences;
import flashover.storage.Scenes;
import flashover.ui.scenery.ArtLoader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The window's one way into the game. Every change goes through here, is saved, and is then shown by each listener. */
public final class Session {

    private final Home home;
    private final OwnMonsters ownMonsters;
    private final RulesInForce rulesInForce;
    private final Saving saving;
    private final ArtLoader artLoader;
    /** A listener may build a pane that has listeners of its own. */
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    private final Panels panels = new Panels();
    private final Notices notices = new Notices();
    private final WindowRequests requests = new WindowRequests();
    private final Navigation navigation = new Navigation(this);
    private final History history = new History(this);
    private final Selection selection = new Selection(this, this::refresh);

    private final ObjectProperty<Preferences> preferences;
    private final PartyChoice partyChoice;
    private Game game;

    private UnaryOperator<Command> adapter = UnaryOperator.identity();
    private final List<Runnable> beforeCommands = new CopyOnWriteArrayList<>();
    private Runnable afterwards = () -> {};

    public Session(Home home, HouseRules houseRules, Preferences liked, Library.@Nullable Opened opened) {
        this.home = home;
        ownMonsters = home.ownMonsters();
        saving = new Saving(home.artStore(), notices);
        artLoader = ArtLoader.inBackground(home.artStore()::tiles);
        rulesInForce = new RulesInForce(this, houseRules);
        preferences = new SimpleObjectProperty<>(liked);
        // Until an encounter is opened, the table behind the library shows an empty room that is never saved.
        if (opened == null) {
            game = new Game(houseRules.rules(), Scenes.quickRoom(Square.FEET, Square.FEET, 1, 0));
        } else {
            saving.switchTo(opened, houseRules);
            game = saving.game().game();
            game.use(home.keptPortraits());
        }
        partyChoice = new PartyChoice(this);
        partyChoice.resume();
        if (opened != null) {
            partyChoice.follow();
        }
    }

    public PartyChoice partyChoice() {
        return partyChoice;
    }

    public boolean atTable() {
        return navigation.page().get() == null;
    }

    /** A replay is the only page that keeps the encounter open. */
    public boolean replaying() {
        return !atTable() && saving.holdsAGame();
    }

    public Home home() {
        return home;
    }

    public OwnMonsters ownMonsters() {
        return ownMonsters;
    }

    /** Those that the encounter on the table plays by. */
    public Rules rules() {
        return game.rules();
    }

    /** Those that a new encounter would. */
    public Rules folderRules() {
        return rulesInForce
                .inFolder()
                .rules()
                .in(preferences.get().newSettings().playsBy());
    }

    public RulesInForce rulesInForce() {
        return rulesInForce;
    }

    public Game game() {
        return game;
    }

    public ArtLoader artLoader() {
        return artLoader;
    }

    public Saving saving() {
        return saving;
    }

    public Navigation navigation() {
        return navigation;
    }

    public History history() {
        return history;
    }

    public WindowRequests requests() {
        return requests;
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
        return new Explanations(rules(), encounter());
    }

    /** Runs the listener now, and after every change to the game or the selection. */
    public void watch(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    public Selection selection() {
        return selection;
    }

    /** Has every command go through this before it is played. */
    public void adaptCommands(UnaryOperator<Command> change) {
        adapter = change;
    }

    /** The listener runs just before each command, answer or undo, so that work in the background can make way. */
    public void beforeCommands(Runnable listener) {
        beforeCommands.add(listener);
    }

    /** As one step, which one undo takes back. */
    public boolean playTogether(List<? extends Command> commands) {
        return play(commands.size() == 1 ? commands.get(0) : new Several(List.copyOf(commands)));
    }

    /** Returns false if the command was refused, which the GM has then been told. A stray click must not throw away a step that is waiting for dice. */
    public boolean play(Command command) {
        return play(command, Map.of());
    }

    public boolean play(Command command, Map<RollKey, Answer> answers) {
        return play(command, answers, () -> {});
    }

    /** {@code done} runs once the step is whole, which may be after the table has rolled, and never if it is taken back first. */
    public boolean play(Command command, Map<RollKey, Answer> answers, Runnable done) {
        if (game.question() != null) {
            waitForRoll();
            return false;
        }
        afterwards = done;
        return advance(() -> game.play(adapter.apply(command), answers));
    }

    /** Shows a form that ends in a command, unless a roll is awaited and the command would only be refused. */
    public void offer(String title, Region form) {
        if (game.question() == null) {
            panels.show(title, form);
        } else {
            waitForRoll();
        }
    }

    /** For a form's button: the form stays open if the command is refused. */
    public void playAndClose(Command command) {
        if (play(command)) {
            panels.close();
        }
    }

    /** Works on the kept party. Says so if that fails, or if the party has another version. */
    public void withParty(Consumer<KeptParty> work) {
        notices.attempt(() -> work.accept(home.party()));
        if (!home.party().otherVersions().isEmpty()) {
            notices.alertAlso(
                    "The kept party has another version, perhaps from another computer. Choose between them under File > The kept party.");
        }
    }

    public void precede(Command first) {
        advance(() -> game.precede(first));
    }

    public void configure(UnaryOperator<Settings> change) {
        play(new TurnCommand.Configure(change.apply(game.encounter().settings()), null));
    }

    public void answer(Map<RollKey, Answer> answers) {
        advance(() -> game.answer(answers));
    }

    public void revise(RollKey key, UnaryOperator<Answer> change) {
        afterwards = game.question() == null ? () -> {} : afterwards;
        advance(() -> game.revise(key, change));
    }

    /** Changes several choices of the latest step at once. */
    public void revise(Map<RollKey, Answer> answers) {
        afterwards = game.question() == null ? () -> {} : afterwards;
        advance(() -> game.revise(answers));
    }

    public void cancel() {
        game.cancel();
        refresh();
    }

    public void waitForRoll() {
        notices.warn("A roll is wanted first: type it, press R to have it rolled, or Esc to take the step back.");
    }

    public void waitForReplay() {
        notices.say("Close the replay first.");
    }

    void takeUp(Library.Opened opened) {
        saving.switchTo(opened, rulesInForce.inFolder());
        game = saving.game().game();
        game.use(home.keptPortraits());
        selection.forget();
    }

    private boolean advance(Supplier<Outcome> change) {
        Runnable done = afterwards;
        boolean accepted = apply(change);
        if (accepted && game.question() == null) {
            done.run();
        }
        return accepted;
    }

    boolean apply(Supplier<Outcome> change) {
        // A menu or a form can outlast the scene that it was opened in.
        if (!saving.holdsAGame()) {
            notices.say("That needs a scene to be open.");
            return false;
        }
        if (replaying()) {
            waitForReplay();
            return false;
        }
        Turn before = encounter().turn();
        beforeCommands.forEach(Runnable::run);
        Outcome outcome;
        try {
            outcome = change.get();
        } catch (BadFile unusable) {
            notices.alert(unusable.getMessage());
            return false;
        } catch (RuntimeException fault) {
            notices.reportFault(fault);
            return false;
        }
        // Even a refusal may follow a command that was slipped in before it.
        saving.changed();
        if (outcome instanceof Outcome.Refused || outcome instanceof Outcome.Misanswered) {
            notices.warn(
                    outcome instanceof Outcome.Refused refused
                            ? refused.reason()
                            : ((Outcome.Misanswered) outcome).reason());
            return false;
        }
        selection.followCommand(before);
        notices.clearPassing();
        refresh();
        return true;
    }

    private void refresh() {
        if (saving.holdsAGame()) {
            partyChoice.follow();
        }
        listeners.forEach(Runnable::run);
    }
}
