package flashover.ui.map;

import flashover.common.Names;
import flashover.grid.Room;
import flashover.play.FireCommand;
import flashover.ui.kit.Icon;
import flashover.ui.session.Session;

/** Blows the smoke out of a room. */
record WindTool(Session session) implements Tool {
    @Override
    public String name() {
        return "Wind";
    }

    @Override
    public Icon icon() {
        return Icon.WIND;
    }

    @Override
    public String key() {
        return "W";
    }

    @Override
    public String hint(MapPoint spot) {
        Room room = session.encounter().board().rooms().at(spot.square());
        return "Click for wind through %s: on %s, smoke stays away for so many rounds, and a mist clears in so many minutes"
                .formatted(
                        room == null ? "a room" : Names.isolated(room.name()),
                        session.rules().smoke().wind());
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        Room room = pen.board().rooms().at(spot.square());
        if (room != null) {
            pen.highlight(room.area(), Palette.WATER);
        }
    }

    @Override
    public boolean click(MapPoint spot) {
        return session.play(new FireCommand.Wind(spot.square()));
    }
}
