package flashover.ui.initiative;

import static flashover.common.Numbers.clamp;
import static java.util.stream.Collectors.joining;

import flashover.audience.Badge;
import flashover.common.Names;
import flashover.rules.ConditionOrder;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A creature's conditions as icons, worst first. If there are more than fit, the last place counts the rest. */
final class BadgeRow extends HBox {
    private static final int MOST_PLACES = 4;

    /** The worst one, and a count of the rest. */
    private static final int LEAST_PLACES = 2;

    private static final double PLACE_EMS = 1.5;

    private final NodePool<Label> icons = new NodePool<>(this, () -> Ui.whole(Ui.label("", "condition-icon")));
    private List<Badge> shown = List.of();
    private int places;

    BadgeRow() {
        Ui.styled(Ui.whole(this), "condition-icons");
    }

    /** {@code room} is the width, in ems, that the row's words leave. */
    void show(List<Badge> badges, double room) {
        int fitting = clamp((long) (room / PLACE_EMS), LEAST_PLACES, MOST_PLACES);
        if (badges.equals(shown) && fitting == places) {
            return;
        }
        places = fitting;
        shown = badges;
        List<Label> labels = icons.show(Math.min(places, badges.size()));
        for (int i = 0; i < labels.size(); i++) {
            Label label = labels.get(i);
            List<Badge> its = badges.subList(i, i == places - 1 ? badges.size() : i + 1);
            label.setText(
                    its.size() > 1 ? "+" + its.size() : its.get(0).emblem().glyph());
            label.setAccessibleText(its.stream().map(Badge::name).collect(joining(", ")));
            Ui.mark(label, "more", its.size() > 1);
            for (ConditionOrder.Severity severity : ConditionOrder.Severity.values()) {
                Ui.mark(label, Names.id(severity), its.get(0).severity() == severity);
            }
        }
    }

    /** The name of the one under the mouse, or nothing. */
    String pointedAt() {
        return getChildren().stream()
                .filter(it -> it.isVisible() && it.isHover())
                .map(it -> it.getAccessibleText())
                .collect(joining());
    }
}
