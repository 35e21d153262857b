package flashover.ui.players;

import flashover.common.Names;
import flashover.effect.Perception;
import flashover.encounter.Creature;
import flashover.encounter.FogOfWar;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.FogCommand;
import flashover.ui.kit.Action;
import flashover.ui.kit.KeyNames;
import flashover.ui.map.MapOverlay;
import flashover.ui.map.MapView;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** On the GM's map: the rooms that are revealed or hidden, and a preview of what one creature or the whole party can see. */
final class FogOverlay implements MapOverlay {
    private final Session session;
    private final MapView map;
    private final BooleanSupplier screenOpen;
    private final Consumer<Square> ping;
    private boolean previewing;
    private List<Object> previewed = List.of();
    private Area unseen = Area.NONE;

    FogOverlay(Session session, MapView map, BooleanSupplier screenOpen, Consumer<Square> ping) {
        this.session = session;
        this.map = map;
        this.screenOpen = screenOpen;
        this.ping = ping;
        map.add(this);
        session.navigation().onOpen(() -> previewing = false);
    }

    List<Action> actions() {
        return List.of(
                Action.toggle("Preview the selected creature's sight", () -> previewing, this::preview)
                        .on("Shift+V"),
                Action.of("Ping the square at the pointer", () -> map.atPointer(ping))
                        .on("P"),
                Action.of(
                                "Reveal the room at the pointer",
                                () -> map.atPointer(at -> toggle(at, FogCommand.Showing.REVEALED)))
                        .on("Shift+R"),
                Action.of(
                                "Hide the room at the pointer",
                                () -> map.atPointer(at -> toggle(at, FogCommand.Showing.HIDDEN)))
                        .on("Shift+N"),
                Action.toggle("Fog of war", () -> !fog().off(), on -> session.play(new FogCommand.SwitchFog(on))),
                Action.of(
                        "Forget what is explored, revealed and hidden", () -> session.play(new FogCommand.ResetFog())));
    }

    @Override
    public List<Action> actions(Square square) {
        return !screenOpen.getAsBoolean()
                ? List.of()
                : List.of(
                        Action.of("Ping " + square, () -> ping.accept(square)),
                        Action.toggle(
                                "Reveal this room to the players",
                                () -> fog().revealed().contains(square),
                                on -> toggle(square, FogCommand.Showing.REVEALED)),
                        Action.toggle(
                                "Hide this room from the players",
                                () -> fog().hidden().contains(square),
                                on -> toggle(square, FogCommand.Showing.HIDDEN)));
    }

    @Override
    public void under(Pen pen) {
        pen.border(fog().revealed(), Palette.HEALTHY, 3);
        pen.highlight(fog().hidden(), Palette.SECRET);
    }

    @Override
    public void over(Pen pen) {
        if (previewing) {
            Creature viewer = session.selection().last();
            List<Creature> viewers =
                    viewer != null ? List.of(viewer) : session.encounter().party();
            if (!previewed.equals(List.of(viewers, session.encounter()))) {
                previewed = List.of(viewers, session.encounter());
                unseen = pen.board()
                        .all()
                        .minus(Perception.of(session.rules(), session.encounter(), viewers)
                                .seen());
            }
            pen.tint(unseen, Palette.faded(Palette.INK, 0.78));
            pen.pill(
                    (viewer != null
                                    ? "What " + Names.isolated(viewer.name()) + " sees"
                                    : "What the party sees: select a token for its own sight")
                            + Words.DOT
                            + KeyNames.inText("Shift+V ends the preview"),
                    pen.view().width() / 2.0,
                    pen.view().height() - pen.textSize() * 1.2,
                    pen.textSize(),
                    Palette.ACCENT);
        }
    }

    @Override
    public String hint(Square square) {
        return fog().hidden().contains(square)
                ? "Hidden from the players"
                : fog().revealed().contains(square) ? "Revealed to the players" : "";
    }

    private FogOfWar fog() {
        return session.encounter().fog();
    }

    private void preview(boolean on) {
        previewing = on;
        map.redraw();
    }

    private void toggle(Square square, FogCommand.Showing showing) {
        boolean already = (showing == FogCommand.Showing.REVEALED ? fog().revealed() : fog().hidden()).contains(square);
        session.play(new FogCommand.ShowRoom(square, already ? FogCommand.Showing.BY_SIGHT : showing));
    }
}
