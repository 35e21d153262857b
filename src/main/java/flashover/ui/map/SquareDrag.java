package flashover.ui.map;

import flashover.grid.Area;
import flashover.grid.Square;
import java.util.function.Consumer;

/** Asks for one square, in words that follow the pointer. */
final class SquareDrag implements Tool.Drag {
    private final String question;
    private final Consumer<Square> answered;
    private Square square;

    SquareDrag(String question, Square start, Consumer<Square> answered) {
        this.question = question;
        this.answered = answered;
        square = start;
    }

    @Override
    public void moveTo(MapPoint spot, boolean free) {
        square = spot.square();
    }

    @Override
    public void draw(Pen pen) {
        pen.highlight(Area.of(square), Palette.WARNING);
        pen.callout(question, square, 1, Palette.WARNING);
    }

    @Override
    public String hint() {
        return question + " Click a square, or use the arrows and Enter · Esc cancels";
    }

    @Override
    public boolean drop() {
        answered.accept(square);
        return true;
    }
}
