package flashover.ui.log;

import flashover.encounter.Encounter;
import flashover.encounter.Log;
import flashover.narration.LogGroup;
import flashover.ui.kit.Action;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The log, newest first. Only its latest lines are on screen until the GM asks for more, so a long game stays quick. */
public final class LogPane extends VBox {
    private static final int PAGE = 16;

    private final Session session;
    private final VBox list = Ui.column("log-list");
    private final Button earlier = Ui.button("Show earlier", this::showEarlier, "flat", "chip");
    private final ScrollPane scroll = Ui.grown(Ui.scrolling(Ui.column("log-page", list, earlier)));
    private final NodePool<EntryView> pool;
    private List<EntryView> views = List.of();
    private int wanted = PAGE;
    private int steps;
    private Log log = Log.EMPTY;
    private List<LogGroup> groups = List.of();

    /** {@code done} hands the keys back to the map. */
    public LogPane(Session session, Runnable done) {
        this.session = session;
        pool = new NodePool<>(list, () -> new EntryView(session, done)).reserve(PAGE);
        Ui.styled(Ui.grown(this), "log");
        setMinHeight(0);
        setPrefHeight(0);
        scroll.setAccessibleText("Log");
        getChildren().add(scroll);
        session.watch(this::refresh);
    }

    /** Opens the newest line of the latest step that has a roll in it. */
    public Action changing() {
        Supplier<Optional<EntryView>> newest =
                () -> views.stream().filter(EntryView::changeable).findFirst();
        return Action.of("Change the latest roll", () -> newest.get().ifPresent(EntryView::changeRolls))
                .on("L")
                .when(() -> newest.get().isPresent());
    }

    private void showEarlier() {
        wanted += 3 * PAGE;
        refresh();
    }

    private void refresh() {
        Encounter encounter = session.encounter();

        if (encounter.steps() != steps) {
            steps = encounter.steps();
            wanted = PAGE;
            scroll.setVvalue(0);
        }
        List<LogGroup> before = groups;
        if (!encounter.log().equals(log) || groups.size() < wanted) {
            log = encounter.log();
            groups = LogGroup.latest(log, wanted);
        }
        int count = Math.min(wanted, groups.size());
        // Lines that only move down keep their views, and so their laid-out text.
        pool.show(count);
        pool.rotate(newerThan(groups, before) - newerThan(before, groups));
        views = pool.show(count);
        for (int i = 0; i < count; i++) {
            views.get(i)
                    .show(
                            groups.get(i),
                            i == 0
                                    || groups.get(i - 1).first().round()
                                            != groups.get(i).first().round()
                                    || groups.get(i - 1).first().hourly()
                                            != groups.get(i).first().hourly());
        }
        Ui.show(earlier, count > 0 && groups.get(count - 1).start() > 0);
    }

    private static int newerThan(List<LogGroup> these, List<LogGroup> those) {
        return those.isEmpty()
                ? 0
                : (int) these.stream()
                        .filter(it -> it.start() > those.get(0).start())
                        .count();
    }
}
