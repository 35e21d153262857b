package flashover.ui;

import flashover.common.Threads;
import flashover.encounter.Encounter;
import flashover.rules.Rules;
import flashover.storage.OwnMonsters;
import flashover.storage.Preferences;
import flashover.storage.Scenes;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.FogPainter;
import flashover.ui.scenery.SceneryPainter;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.VBox;

/** Code is many times slower on its first run. These give it that run at moments when the window is not waiting for it. */
public final class WarmUp {
    private static final int SIDE = 400;
    private static final int FIRST_FRAME_MILLIS = 400;

    private final Executor background =
            CompletableFuture.delayedExecutor(FIRST_FRAME_MILLIS, TimeUnit.MILLISECONDS, Threads.oneAtATime("warm-up"));
    private final Session session;
    private int mostCreatures = -1;

    /** Once the GM plays, a rehearsal would only take a core from the real commands. */
    private volatile boolean played;

    private WarmUp(Session session) {
        this.session = session;
        session.beforeCommands(() -> played = true);
    }

    /** For the UI thread, while the game is being read. */
    static void controls() {
        VBox sample = new VBox();
        Appearance.apply(new Scene(sample), Preferences.DEFAULT);
        sample.getChildren()
                .addAll(
                        new MenuBar(new Menu("File")),
                        Ui.button("Start", () -> {}),
                        Ui.field("Damage", "", 1),
                        Ui.scrolling(Ui.row("header", Icon.FIRE.node(), Ui.paragraph("Ready to start"))));
        sample.applyCss();
        sample.autosize();
        sample.layout();
    }

    /**
     * In the background, once the window is up, and again whenever a scene with more creatures than any before is opened. A fault here is
     * dropped, since the command or the page that needs the same work will report it.
     */
    public static void commands(Session session) {
        WarmUp warmUp = new WarmUp(session);
        Rules rules = session.rules();
        OwnMonsters monsters = session.ownMonsters();
        if (!warmUp.rehearseIfLargest()) {
            warmUp.afterFirstFrame(() -> Rehearsal.of(rules, Scenes.readyMade(Scenes.TAVERN, rules, 1), () -> true));
        }
        warmUp.afterFirstFrame(() -> {
            // A fire can summon a monster, and a monster's turn can need its spells.
            rules.bestiary();
            rules.spellbook();
            monsters.read();
        });
        session.navigation().onOpen(warmUp::rehearseIfLargest);
    }

    /** Returns whether it will rehearse the scene on the table. */
    private boolean rehearseIfLargest() {
        Rules rules = session.rules();
        Encounter scene = session.encounter();
        boolean largest =
                session.atTable() && !scene.townOnTable() && scene.creatures().size() > mostCreatures;
        if (largest) {
            mostCreatures = scene.creatures().size();
            played = false;
            afterFirstFrame(() -> Rehearsal.of(rules, scene, () -> !played));
        }
        return largest;
    }

    private void afterFirstFrame(Runnable work) {
        var unused = CompletableFuture.runAsync(work, background);
    }

    /** In the background, while the window is being built. */
    static void scenery(Encounter encounter) {
        var unused = CompletableFuture.runAsync(() -> paint(encounter));
    }

    private static void paint(Encounter encounter) {
        SceneryPainter scenery = new SceneryPainter(ArtLoader.inForeground((art, progress) -> {
            throw new CancellationException("Only the window fetches art");
        }));
        scenery.show(encounter, View.fitting(encounter.board(), SIDE, SIDE, 0, 0, 0, SIDE), FogPainter.NONE, false);
        scenery.paint(0, new int[SIDE * SIDE]);
    }
}
