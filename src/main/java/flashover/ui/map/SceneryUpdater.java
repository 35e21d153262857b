package flashover.ui.map;

import flashover.audience.LightMap;
import flashover.audience.SceneryAreas;
import flashover.encounter.Encounter;
import flashover.rules.Rules;
import flashover.ui.session.Session;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the GM's scenery in step with the game. Casting the light of a large fire takes half a frame, so it is done on another thread,
 * unless the floor has changed too and the old scenery won't serve meanwhile.
 */
final class SceneryUpdater {
    private final BackgroundJob background = new BackgroundJob("light");
    private final Session session;
    private final Consumer<SceneryAreas> arrived;
    private @Nullable SceneryAreas latest;
    private boolean changedWhileBusy;

    SceneryUpdater(Session session, Consumer<SceneryAreas> arrived) {
        this.session = session;
        this.arrived = arrived;
    }

    /** It is always of the present floor, but its fire, smoke and light may be a moment old. */
    SceneryAreas latest() {
        if (latest == null) {
            latest = present().get();
        }
        return latest;
    }

    boolean upToDate() {
        return !background.busy();
    }

    void changed() {
        changedWhileBusy = background.busy();
        if (latest == null || !latest.board().looksLike(session.encounter().board())) {
            latest = null;
        } else if (!background.busy()) {
            background.start(present(), this::takeOver);
        }
    }

    private Supplier<SceneryAreas> present() {
        Rules rules = session.rules();
        Encounter encounter = session.encounter();
        return () -> SceneryAreas.of(encounter, LightMap.of(rules, encounter));
    }

    private void takeOver(Supplier<SceneryAreas> finished) {
        try {
            SceneryAreas next = finished.get();
            if (latest != null && latest.board().looksLike(next.board())) {
                latest = next;
                arrived.accept(next);
            }
        } finally {
            if (changedWhileBusy) {
                changed();
            }
        }
    }
}
