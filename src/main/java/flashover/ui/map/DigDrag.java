package flashover.ui.map;

import flashover.building.BuildingCollapse;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.RescueCommand;
import flashover.ui.session.Session;
import java.util.List;

/** Aims a dig: a straight chain of squares from the digger towards the pointer. */
final class DigDrag implements Tool.Drag {
    private final Session session;
    private final Creature digger;
    private List<Square> chain = List.of();

    DigDrag(Session session, Creature digger) {
        this.session = session;
        this.digger = digger;
    }

    @Override
    public void moveTo(MapPoint spot, boolean free) {
        chain = BuildingCollapse.towards(session.rules(), session.encounter().board(), digger, spot.square());
    }

    @Override
    public void draw(Pen pen) {
        pen.highlight(Area.of(chain).plus(digger.squares(pen.board())), Palette.ACCENT);
        if (chain.isEmpty()) {
            pen.callout("Dig which way?", digger.at(), digger.span(), Palette.ACCENT);
        }
    }

    @Override
    public String hint() {
        return "Point the way and click: DC %d Athletics clears any rubble in %s's square and %d more · Esc cancels"
                .formatted(
                        session.rules().collapse().digDc(),
                        Names.isolated(digger.name()),
                        BuildingCollapse.reach(session.rules(), digger));
    }

    @Override
    public boolean drop() {
        return session.play(new RescueCommand.Dig(Names.isolated(digger.name()), chain));
    }
}
