package flashover.ui.map;

import static flashover.common.Numbers.clamp;

import flashover.grid.Note;
import flashover.grid.Square;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.session.Session;

/** The GM's notes: a mark on each square that has one, and its text while the pointer is there. */
record NoteOverlay(Session session) implements MapOverlay {
    @Override
    public void under(Pen pen) {
        double radius = clamp(pen.view().cell() * 0.27, 5, 11);
        for (Note note : pen.board().extras().notes()) {
            if (pen.shows(note.at(), 0)) {
                double x = pen.view().x(note.at().x() + 1) - radius;
                double y = pen.view().y(note.at().y()) + radius;
                pen.disc(x, y, radius, Palette.INK);
                pen.text(Icon.NOTE.glyph(), x, y, Fonts.icons(radius * 1.25), Palette.WARNING);
            }
        }
    }

    @Override
    public String hint(Square square) {
        String text = session.encounter().board().extras().noteAt(square);
        return text.isEmpty() ? "" : "“" + text + "”";
    }
}
