package flashover.ui.map;

import static java.util.Comparator.comparingDouble;

import flashover.building.Rubble;
import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.RescueCommand;
import flashover.ui.session.Session;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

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
    public void moveTo(Spot spot, boolean free) {
        Area own = digger.squares(session.encounter().board());
        Square to = spot.square();
        Square from = Collections.min(
                own.squares(), comparingDouble(square -> Math.hypot(square.x() - to.x(), square.y() - to.y())));
        float steps = from.stepsTo(to);
        chain = IntStream.rangeClosed(1, steps == 0 ? 0 : Rubble.reach(session.rules(), digger))
                .mapToObj(i -> from.plus(
                        Math.round(i * (to.x() - from.x()) / steps), Math.round(i * (to.y() - from.y()) / steps)))
                .takeWhile(square -> !session.encounter().board().solid(square))
                .toList();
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
        return "Point the way and click: DC %d Athletics clears %s's square and %d more · Esc cancels"
                .formatted(session.rules().collapse().digDc(), digger.name(), Rubble.reach(session.rules(), digger));
    }

    @Override
    public boolean drop() {
        return session.play(new RescueCommand.Dig(digger.name(), chain));
    }
}
