package flashover.ui.replay;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Turn;
import flashover.ui.kit.Action;
import flashover.ui.library.FileDialogs;
import flashover.ui.players.PlayersScreen;
import flashover.ui.session.Session;
import org.jspecify.annotations.Nullable;

/** Opens the replay over the table, and puts it away when anything else takes its place. */
public final class Replay {
    private final Session session;
    private final FileDialogs dialogs;
    private @Nullable PlayersScreen players;

    /** Made when it is first opened. */
    private @Nullable ReplayPage page;

    /** {@code closed} runs when the table is back. */
    public Replay(Session session, FileDialogs dialogs, Runnable closed) {
        this.session = session;
        this.dialogs = dialogs;
        session.navigation().page().subscribe((was, now) -> {
            if (page != null && page.equals(was)) {
                page.close();
                closed.run();
            }
        });
    }

    /** The screen that can follow it. It must be given before the replay is opened. */
    public void offerTo(PlayersScreen screen) {
        players = screen;
    }

    public Action opening() {
        return Action.of("Replay", this::open)
                .when(() -> session.atTable() && session.game().encounter().begun())
                .offeredIf(() -> session.encounter().turn().phase() == Turn.Phase.ENDED);
    }

    private void open() {
        if (page == null) {
            page = new ReplayPage(session, dialogs, requireNonNull(players));
        }
        session.navigation().cover(page);
        page.open(session.saving().game().sceneHistory());
    }
}
