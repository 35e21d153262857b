package flashover.ui.scene;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Structures;
import flashover.building.SummonedDangers;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Structure;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.narration.StreetWords;
import flashover.narration.Words;
import flashover.play.BuildingCommand;
import flashover.play.Command;
import flashover.play.FireCommand;
import flashover.play.Several;
import flashover.play.TurnCommand;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** The forms that deal in time. */
public final class ClockForms {
    private static final Pattern TIME =
            Pattern.compile("(?:(\\d{1,4})\\s*m[a-z]*)?[\\s,]*(?:(\\d{1,5})\\s*(?:r[a-z]*)?)?");

    private static final int MOST_TO_JOIN = 12;

    private ClockForms() {}

    /** Those of the structure that is next to be engulfed or to collapse. */
    public static void clocks(Session session) {
        Structure urgent = Structures.mostUrgent(session.encounter());
        List<Structure> all = session.encounter().structures();
        Structure shown = urgent != null ? urgent : all.isEmpty() ? Structure.of(Area.NONE) : all.get(0);
        clocks(session, shown, null);
    }

    /** With a square that was {@code clicked}, it offers to split that room off. */
    public static void clocks(Session session, Structure building, @Nullable Square clicked) {
        Encounter encounter = session.encounter();
        List<Structure> all = encounter.structures();
        Square at = squareIn(encounter.board(), building);
        TextField engulf = time("Engulfed in", building.roundsToEngulf());
        TextField collapse = time("Collapses in", building.roundsToCollapse());
        TextField name = Ui.field("Its name", requireNonNullElse(building.name(), ""), 12);
        List<BuildingRules.Structure> sizes = session.rules().structures();
        ComboBox<BuildingRules.Structure> size = Form.choice(
                "Or roll them for a",
                sizes,
                sizes.stream()
                        .filter(it -> it.id().equals(building.size()))
                        .findFirst()
                        .orElseGet(() -> Structures.guessSize(session.rules(), building)),
                BuildingRules.Structure::name);
        Button roll = Ui.button(
                "Roll",
                () -> session.playAndClose(
                        new BuildingCommand.RollClocks(size.getValue().id(), at)));
        roll.setGraphic(Icon.DICE.node());
        Form form = Ui.styled(new Form(), "wide");
        if (all.size() > 1) {
            ComboBox<Structure> which = Form.choice(
                    "Building",
                    all,
                    all.stream()
                            .filter(it -> it.squares().overlaps(building.squares()))
                            .findFirst()
                            .orElse(all.get(0)),
                    it -> Names.isolated(it.title()) + ": " + StreetWords.next(session.rules(), encounter, it));
            which.setOnHidden(event -> {
                if (!which.getValue().squares().overlaps(building.squares())) {
                    clocks(session, which.getValue(), null);
                }
            });
            form.row(Form.captioned(which), Form.captioned(name));
        }
        form.row(Form.captioned(engulf), Form.captioned(collapse))
                .note("Type rounds, or minutes as \"3 min\". An empty clock never falls due. "
                        + (building.timed() || !encounter.settings().clocksByThemselves()
                                ? "It has burned for " + Words.duration(building.burned()) + "."
                                : "They are rolled as it catches."))
                .row(Form.captioned(size), roll);
        int hastening = SummonedDangers.hastening(session.rules(), encounter, building);
        if (hastening > 0) {
            form.note("The summoned creatures in it take " + Words.count(hastening, "more round")
                    + " off both clocks every round, which the top bar allows for.");
        }
        List<Node> regrouping = regrouping(session, building, all, clicked);
        if (!regrouping.isEmpty()) {
            form.row(regrouping.toArray(Node[]::new));
        }
        form.submit(
                "Set",
                () -> {
                    List<Command> changes = new ArrayList<>();
                    if (at != null && Form.touched(name)) {
                        changes.add(new BuildingCommand.NameStructure(at, name.getText()));
                    }
                    // Naming a building that has yet to catch must not stop its clocks.
                    if (changes.isEmpty() || Form.touched(engulf) || Form.touched(collapse)) {
                        changes.add(new BuildingCommand.SetClocks(
                                Form.touched(engulf)
                                        ? rounds(engulf)
                                        : left(session, building, Structure::roundsToEngulf),
                                Form.touched(collapse)
                                        ? rounds(collapse)
                                        : left(session, building, Structure::roundsToCollapse),
                                at));
                    }
                    session.playAndClose(changes.size() == 1 ? changes.get(0) : new Several(changes));
                },
                Ui.button(encounter.turn().playing() ? "Skip time…" : "Already burning…", () -> passTime(session)),
                Ui.button("Engulf now", () -> session.playAndClose(new FireCommand.Engulf(at))),
                Ui.button(
                        "Collapse now",
                        () -> session.playAndClose(new BuildingCommand.Collapse(at)),
                        "danger",
                        "button-outlined"));
        session.offer("The building's clocks", form);
    }

    private static @Nullable Square squareIn(Board board, Structure building) {
        Area open = building.squares().within(board.open());
        return open.isEmpty() ? null : open.first();
    }

    private static List<Node> regrouping(
            Session session, Structure building, List<Structure> all, @Nullable Square clicked) {
        List<Node> controls = new ArrayList<>();
        Room room = clicked == null ? null : session.encounter().board().rooms().at(clicked);
        if (room != null && !room.area().equals(building.squares())) {
            controls.add(Ui.button(
                    "Split off " + Names.isolated(room.name()),
                    () -> session.playAndClose(new BuildingCommand.GroupRooms(room.area()))));
        }
        MenuButton join = new MenuButton("Join it to");
        all.stream()
                .filter(it -> !it.squares().overlaps(building.squares()))
                .sorted(Comparator.comparingDouble(
                        it -> it.squares().first().distanceTo(building.squares().first())))
                .limit(MOST_TO_JOIN)
                .forEach(it -> join.getItems()
                        .add(Action.of(
                                        Names.isolated(it.title()),
                                        () -> session.playAndClose(new BuildingCommand.GroupRooms(
                                                it.squares().plus(building.squares()))))
                                .item()));
        return join.getItems().isEmpty() ? controls : Lists.plus(controls, join);
    }

    /** In play this skips minutes; before it, it gives the fire a head start. */
    public static void passTime(Session session) {
        if (session.encounter().turn().playing()) {
            TextField minutes = Form.number("Minutes", 1, "");
            session.offer(
                    "Skip time",
                    new Form()
                            .row(Form.captioned(minutes))
                            .note((session.encounter().fire().alight()
                                            ? "The fire spreads and the clocks run, but nobody takes a turn. It stops early if the building is engulfed or collapses."
                                            : "Hazards move and effects run out, but nobody takes a turn.")
                                    + spared(session))
                            .submit(
                                    "Skip",
                                    () -> session.playAndClose(new TurnCommand.Skip(Form.required(minutes))),
                                    session.encounter().hazards().stream()
                                            .filter(it -> it.inOrder() && it.ends())
                                            .limit(2)
                                            .map(it -> Ui.button(
                                                    "Until " + Names.isolated(it.name()) + " ends",
                                                    () -> session.playAndClose(new TurnCommand.WaitOut(it.name()))))
                                            .toArray(Node[]::new)));
        } else {
            TextField time = time("It has already burned for", Turn.ROUNDS_A_MINUTE);
            session.offer(
                    "Already burning",
                    new Form()
                            .row(Form.captioned(time))
                            .note(
                                    "Type rounds, or minutes as \"3 min\". The fire spreads and the clocks run, and nobody is hurt.")
                            .submit(
                                    "Let it burn",
                                    () -> session.playAndClose(
                                            new BuildingCommand.AlreadyBurning(requireNonNullElse(rounds(time), 0)))));
        }
    }

    private static @Nullable Integer left(
            Session session, Structure shown, Function<Structure, @Nullable Integer> clock) {
        Integer rounds = clock.apply(session.encounter().building().structures().stream()
                .filter(it -> it.squares().overlaps(shown.squares()))
                .findFirst()
                .orElse(shown));
        return rounds == null ? null : Math.max(0, rounds);
    }

    /** Those for whom the missed turns would have mattered. */
    private static String spared(Session session) {
        List<String> names = session.encounter().creatures().stream()
                .filter(it -> !it.dead())
                .filter(it -> it.has(Condition.DYING)
                        || it.has(Condition.SUFFOCATING)
                        || !session.explanations().surroundings(it).isEmpty())
                .map(Creature::name)
                .map(Names::isolated)
                .toList();
        return names.isEmpty()
                ? ""
                : "\n\nStill in danger, and spared the saves and damage of that time: " + Words.names(names) + ".";
    }

    private static TextField time(String name, @Nullable Integer rounds) {
        int left = rounds == null ? 0 : Math.max(0, rounds);
        int odd = left % Turn.ROUNDS_A_MINUTE;
        String minutes = left / Turn.ROUNDS_A_MINUTE + " min" + (odd == 0 ? "" : " " + Words.count(odd, "round"));
        TextField field = Ui.field(
                name, rounds == null ? "" : left < Turn.ROUNDS_A_MINUTE ? Words.count(left, "round") : minutes, 10);
        field.setPromptText("never");
        return field;
    }

    private static @Nullable Integer rounds(TextField field) {
        Matcher time = TIME.matcher(field.getText().strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw new IllegalArgumentException('"' + field.getText() + "\" is not a time like 12 rounds or 3 min");
        }
        return time.group(1) == null && time.group(2) == null
                ? null
                : Integer.parseInt(requireNonNullElse(time.group(1), "0")) * Turn.ROUNDS_A_MINUTE
                        + Integer.parseInt(requireNonNullElse(time.group(2), "0"));
    }
}
