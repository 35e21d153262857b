package flashover.ui.map;

import static java.util.Comparator.comparingDouble;

import flashover.common.Names;
import flashover.grid.Footprint;
import flashover.grid.Room;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.FireCommand;
import flashover.rules.BuildingRules;
import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Icon;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Starts a fire of the size that the rules give the room, or of one that the GM picks. */
final class IgniteTool implements Tool {
    private final Session session;
    private BuildingRules.@Nullable Origin chosen;

    IgniteTool(Session session) {
        this.session = session;
    }

    static String describe(BuildingRules.Origin origin) {
        return "%s fire: %d × %d, gains %s a round"
                .formatted(
                        Names.title(origin.id()),
                        origin.footprint(),
                        origin.footprint(),
                        Words.count(origin.rate(), "square"));
    }

    @Override
    public String name() {
        return "Ignite";
    }

    @Override
    public Icon icon() {
        return Icon.FIRE;
    }

    @Override
    public String key() {
        return "I";
    }

    @Override
    public Node options() {
        List<Action> sizes = new ArrayList<>();
        sizes.add(Action.of("By room size", () -> chosen = null).tickedIf(() -> chosen == null));
        for (BuildingRules.Origin origin : session.rules().origins()) {
            sizes.add(Action.of(Names.title(origin.id()), () -> chosen = origin).tickedIf(() -> origin.equals(chosen)));
        }
        return new ButtonRow(sizes);
    }

    @Override
    public String hint(MapPoint spot) {
        return "Click to start a " + describe(origin(spot)) + Words.DOT + "hold Shift to light several";
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        BuildingRules.Origin origin = origin(spot);
        Square corner = corner(spot, origin);
        pen.highlight(Shapes.cube(pen.board(), corner, origin.footprint(), corner), Palette.FIRE);
    }

    @Override
    public boolean click(MapPoint spot) {
        BuildingRules.Origin origin = origin(spot);
        return session.play(new FireCommand.Ignite(corner(spot, origin), origin.id()));
    }

    private BuildingRules.Origin origin(MapPoint spot) {
        Room room = session.encounter().board().rooms().at(spot.square());
        return chosen != null
                ? chosen
                : session.rules()
                        .originFor(
                                room == null || !room.burns() ? 1 : room.area().size());
    }

    /** The origin is centred on the pointer, and slides along a wall rather than being cut by it. */
    private Square corner(MapPoint spot, BuildingRules.Origin origin) {
        int span = origin.footprint();
        Footprint footprint = new Footprint(span);
        return footprint.squares(spot.square().plus(1 - span, 1 - span)).squares().stream()
                .filter(corner -> footprint.squares(corner).contains(spot.square())
                        && footprint.fits(session.encounter().board(), corner))
                .min(comparingDouble(
                        corner -> Math.hypot(corner.x() + span / 2.0 - spot.x(), corner.y() + span / 2.0 - spot.y())))
                .orElse(spot.square());
    }
}
