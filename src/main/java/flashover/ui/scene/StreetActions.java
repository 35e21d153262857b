package flashover.ui.scene;

import static java.util.Objects.requireNonNull;

import flashover.building.BucketLine;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Structure;
import flashover.encounter.Wind;
import flashover.grid.Direction;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.play.HealthCommand;
import flashover.play.RosterCommand;
import flashover.play.StreetCommand;
import flashover.rules.Condition;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.StreetRules;
import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The wind, bucket lines, and what can be done to one building among several. */
public record StreetActions(Session session) {
    private static final List<String> ARROWS = List.of("↑", "↗", "→", "↘", "↓", "↙", "←", "↖");

    public Action wind() {
        return Action.of("The wind…", this::askWind);
    }

    /** For the crowd in focus or, since bystanders share a turn, any that is acting. */
    public List<Action> crowds() {
        return List.of(
                Action.of(
                                "Form a bucket line",
                                () -> session.play(new StreetCommand.FormBucketLine(
                                        requireNonNull(crowd(false)).name())))
                        .when(() -> crowd(false) != null)
                        .offeredIf(() -> session.encounter().fire().alight()),
                Action.of(
                                "Break up the bucket line",
                                () -> session.play(HealthCommand.SetCondition.removing(
                                        requireNonNull(crowd(true)).name(), Condition.BUCKET_LINE, null)))
                        .when(() -> crowd(true) != null));
    }

    private @Nullable Creature crowd(boolean inLine) {
        Creature selected = session.selection().last();
        return (selected != null ? Stream.of(selected) : session.encounter().active().stream())
                .filter(it -> it.has(Condition.BUCKET_LINE) == inLine)
                .filter(it -> inLine || (BucketLine.buckets(session.rules(), it) > 0 && it.canAct(session.rules())))
                .findFirst()
                .orElse(null);
    }

    /** For the right-click menu of a square. */
    public List<Action> at(Square square) {
        Encounter encounter = session.encounter();
        Room room = encounter.board().rooms().at(square);
        Structure structure = encounter.structureAt(square);
        List<Action> actions = new ArrayList<>();
        if (room == null || encounter.occupied().contains(square)) {
            return actions;
        }
        if (!room.indoors() && !encounter.board().flammable().isEmpty()) {
            actions.add(wind());
            if (encounter.fire().alight()) {
                actions.add(Action.of("Add a bucket line here", () -> addBucketLine(square)));
            }
        }
        if (structure != null && room.indoors()) {
            actions.add(Action.of("This building…", () -> ClockForms.clocks(session, structure, square)));
            if (encounter.fire().alight() && !encounter.fire().burnsIn(structure.squares())) {
                actions.add(Action.of(
                        "Wet its wall with " + session.rules().leap().gallons() + " gallons",
                        () -> session.play(new StreetCommand.WetWall(square, null, null))));
                encounter.active().stream()
                        .filter(it ->
                                it.canAct(session.rules()) && it.stepsTo(encounter.board(), structure.squares()) <= 1)
                        .limit(1)
                        .forEach(it -> actions.add(Action.of(
                                Names.isolated(it.name()) + ": throw a gallon on its wall",
                                () -> session.play(new StreetCommand.WetWall(square, it.name(), null)))));
            }
        }
        return actions;
    }

    /** They are allies, so that they don't count among those to be saved. */
    private void addBucketLine(Square at) {
        String name = Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? "Townsfolk" : "Townsfolk " + number)
                .filter(it -> session.encounter().find(it) == null
                        && session.encounter().findEscaped(it) == null)
                .findFirst()
                .orElseThrow();
        Sheet sheet = session.rules()
                .bestiary()
                .find("commoner")
                .sheet()
                .withName(name)
                .withSide(Side.ALLY)
                .withCrowd(session.rules().crowds().usualSize());
        session.playTogether(List.of(
                new RosterCommand.Add(sheet, at, null, null, null, false), new StreetCommand.FormBucketLine(name)));
    }

    /** Each click takes effect at once, so that the map shows what it does. */
    private void askWind() {
        List<Button> points = new ArrayList<>();
        ButtonRow strengths = new ButtonRow(Stream.of(Wind.Strength.values())
                .map(it -> Action.of(Names.title(it), () -> session.play(new StreetCommand.SetWind(null, it)))
                        .tickedIf(() -> session.encounter().wind().strength() == it))
                .toList());
        Runnable refresh = () -> {
            Wind wind = session.encounter().wind();
            strengths.refresh();
            Direction.ALL.forEach(
                    way -> Ui.mark(points.get(way.ordinal()), "chosen", wind.blows() && wind.towards() == way));
        };
        GridPane compass = Ui.styled(new GridPane(), "segments", "compass");
        for (Direction way : Direction.ALL) {
            Button point = Ui.button(
                    ARROWS.get(way.ordinal()),
                    () -> session.play(new StreetCommand.SetWind(
                            way, session.encounter().wind().strong() ? Wind.Strength.STRONG : Wind.Strength.MODERATE)),
                    "flat");
            point.setAccessibleText("To the " + Names.id(way));
            compass.add(point, way.dx() + 1, way.dy() + 1);
            points.add(point);
        }
        strengths.setMaxHeight(Region.USE_PREF_SIZE);
        StreetRules.Leap leap = session.rules().leap();
        Form form = new Form()
                .row(compass, strengths)
                .note(
                        "Downwind, fire leaps %d ft in place of %d, and catches on a %d. Outdoors it leans with the wind, and runs in a strong one."
                                .formatted(leap.downwindFeet(), leap.feet(), leap.downwindCatchesOn()));
        form.addEventHandler(ActionEvent.ACTION, event -> refresh.run());
        refresh.run();
        session.offer("The wind blows to…", form);
    }
}
