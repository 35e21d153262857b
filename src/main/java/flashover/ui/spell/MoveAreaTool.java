package flashover.ui.spell;

import static java.util.Objects.requireNonNull;

import flashover.common.Names;
import flashover.effect.ZoneMovement;
import flashover.encounter.Zone;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.SpellCommand;
import flashover.rules.AreaShape;
import flashover.ui.kit.Icon;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;
import java.util.List;

/** Moves a spell's area, or aims one that starts at its caster another way. */
record MoveAreaTool(Session session, Zone zone) implements Tool {
    @Override
    public String name() {
        return "Move " + zone.name();
    }

    @Override
    public Icon icon() {
        return Icon.SPELL;
    }

    @Override
    public String hint(MapPoint spot) {
        return Words.joinWithDots(List.of(
                Names.isolated(zone.name())
                        + (requireNonNull(zone.layout()).follows()
                                ? ": click where it should point"
                                : ": click where it should go, up to "
                                        + zone.effect().moves() + " ft"),
                "Esc cancels"));
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        pen.template(
                ZoneMovement.movedTo(session.rules(), session.encounter(), zone, aim(spot))
                        .squares(),
                session.encounter().occupied(),
                Palette.ACCENT);
    }

    @Override
    public boolean click(MapPoint spot) {
        return session.play(
                new SpellCommand.MoveArea(zone.name(), zone.squares().first(), aim(spot)));
    }

    private Square aim(MapPoint spot) {
        Zone.Layout layout = requireNonNull(zone.layout());
        return layout.follows() || layout.shape().shape() == AreaShape.Kind.CUBE ? spot.square() : spot.corner();
    }
}
