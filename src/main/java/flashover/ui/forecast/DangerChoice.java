package flashover.ui.forecast;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.rules.BuildingRules;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;

/** The fire's danger level, to be chosen in prep. It keeps its place afterwards, so that the map doesn't jump at the start. */
final class DangerChoice extends HBox {
    private static final String BY_LEVEL = "";

    private final Session session;
    private final ForecastUpdater feed;
    private final ComboBox<String> danger = Form.choice("Danger level", List.of(), BY_LEVEL, this::words);
    private final ChoiceListener choices = new ChoiceListener(this::show);

    DangerChoice(Session session, ForecastUpdater feed) {
        this.session = session;
        this.feed = feed;
        Ui.show(Ui.whole(Ui.styled(this, "row", "tuned")), false);
        getChildren().addAll(Ui.whole(Ui.label("Fire", "lead")), danger);
        choices.whenChosen(
                danger.valueProperty(), id -> session.configure(it -> it.withDanger(id.equals(BY_LEVEL) ? null : id)));
    }

    void show() {
        Encounter encounter = feed.encounter();
        if (feed.inPrep()) {
            setManaged(encounter.fire().alight());
        }
        setVisible(isManaged() && feed.inPrep());
        List<String> levels =
                session.rules().dangers().stream().map(BuildingRules.Danger::id).toList();
        choices.fill(() -> ChoiceListener.offer(
                danger,
                Lists.concat(List.of(BY_LEVEL), levels),
                requireNonNullElse(encounter.settings().danger(), BY_LEVEL)));
    }

    private String words(String id) {
        return session.rules().dangers().stream()
                .filter(it -> it.id().equals(id))
                .map(it -> Names.isolated(it.name()) + " danger, " + it.dice())
                .findFirst()
                .orElse("Danger by party level");
    }
}
