package flashover.ui.now;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.encounter.Question;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.ui.creature.CreatureActions;
import flashover.ui.creature.RescueActions;
import flashover.ui.fight.FeatureList;
import flashover.ui.fight.FightActions;
import flashover.ui.fight.LegendaryOffers;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.scene.StreetActions;
import flashover.ui.session.Session;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The top of the right-hand side: the roll that is wanted or else the turn, and the actions that make sense now. */
public final class NowPane extends VBox {
    private final Session session;
    private final Runnable done;
    private final TurnCard turn;
    private final Node city;
    private final List<Action> between;
    private final StatusChips statuses;
    private final FeatureList features;
    private final LegendaryOffers legendary;
    private final EventCard event;
    private final ZoneChips zones;
    private final MenuButton dice = Ui.styled(new MenuButton(), "flat", "dice-mode");
    private final Label whose = Ui.label("", "title");
    private final FlowPane actions = Ui.styled(new FlowPane(), "chips");
    private final Map<Action, Button> buttons = new LinkedHashMap<>();
    private final QuestionCard question;
    private @Nullable Question asked;

    /** {@code offers} are the scene's own actions, shown when possible. Those that are also in {@code between} are shown in a town too, before and after its fire. {@code city} takes the turn's place while a town is on the table. {@code done} hands the keys back to the map. */
    public NowPane(
            Session session, FightActions fight, Node city, List<Action> offers, List<Action> between, Runnable done) {
        this.between = between;
        this.session = session;
        this.done = done;
        this.city = city;
        turn = new TurnCard(session, fight.rulings());
        features = new FeatureList(session, fight);
        legendary = new LegendaryOffers(session, fight);
        question = new QuestionCard(session);
        statuses = new StatusChips(session);
        event = new EventCard(session);
        zones = new ZoneChips(session);
        Ui.styled(this, "now");
        CreatureActions creature = new CreatureActions(session);
        Stream.of(
                        new StreetActions(session).crowds(),
                        new RescueActions(session).all(),
                        offers,
                        creature.own(),
                        creature.health())
                .flatMap(List::stream)
                .forEach(action -> buttons.put(action, Ui.button(action, "chip")));
        actions.getChildren().setAll(buttons.values());
        dice.setGraphic(Icon.DICE.node());
        dice.setAccessibleText("Who rolls the dice");
        dice.setOnShowing(showing ->
                dice.getItems().setAll(diceModes().stream().map(Action::item).toList()));
        dice.getItems().add(new MenuItem());

        getChildren()
                .addAll(
                        Ui.row("header", Ui.label("NOW", "title"), Ui.spacer(), dice),
                        zones,
                        event,
                        turn,
                        city,
                        question,
                        features,
                        whose,
                        statuses,
                        actions,
                        legendary);
        setMinHeight(USE_PREF_SIZE);
        session.watch(this::refresh);
    }

    public List<Action> diceModes() {
        return Arrays.stream(Settings.DiceMode.values())
                .map(mode -> Action.of(mode.label(), () -> session.configure(settings -> settings.withDice(mode)))
                        .tickedIf(() -> session.encounter().settings().dice() == mode))
                .toList();
    }

    /** Returns whether a roll is wanted, in which case its field now has the keys. */
    public boolean focusQuestion() {
        if (asked != null) {
            question.focus();
        }
        return asked != null;
    }

    private void refresh() {
        Question now = session.game().question();
        dice.setText(session.encounter().settings().dice().label());
        Ui.show(question, now != null);
        if (!Objects.equals(now, asked)) {
            asked = now;
            if (now != null) {
                question.show(now);
            } else {
                session.requests().spotlight().set(Area.NONE);
            }
            done.run();
        }
        boolean inTown = session.encounter().townOnTable();
        Ui.show(city, now == null && inTown);
        Ui.show(turn, now == null && !inTown);
        if (now == null) {
            turn.refresh();
        }
        Creature focus = now == null && !inTown ? session.selection().focus() : null;
        boolean alone = focus != null && session.encounter().turn().actors().equals(List.of(focus.id()));
        int selected = session.selection().all().size();
        boolean named = features.refresh();
        legendary.refresh();
        Ui.fill(
                whose,
                focus == null || named || (alone && selected < 2)
                        ? ""
                        : selected > 1 ? selected + " SELECTED" : focus.name().toUpperCase(Locale.ROOT));
        event.refresh();
        zones.refresh();
        statuses.refresh(focus);
        boolean quietTown =
                inTown && !requireNonNull(session.encounter().city()).burning();
        buttons.forEach((action, button) -> {
            Ui.show(button, now == null && (!inTown || (quietTown && between.contains(action))) && action.offered());
            if (button.isVisible()) {
                button.setText(action.label());
            }
        });
        Ui.show(actions, buttons.values().stream().anyMatch(Node::isVisible));
    }
}
