package flashover.ui.kit;

import javafx.scene.layout.Region;

/** A thin bar, filled from the left. */
public final class Meter extends Region {
    private final Region fill = Ui.styled(new Region(), "fill");
    private double part;

    public Meter() {
        Ui.styled(this, "meter");
        fill.setManaged(false);
        getChildren().add(fill);
    }

    public void set(double filled) {
        if (filled != part) {
            part = filled;
            Ui.mark(fill, "half", part <= 0.5);
            Ui.mark(fill, "quarter", part <= 0.25);
            layoutChildren();
        }
    }

    @Override
    protected void layoutChildren() {
        fill.resize(Math.rint(getWidth() * part), getHeight());
    }
}
