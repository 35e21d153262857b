package flashover.ui.spell;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.grid.Square;
import flashover.play.SpellCommand;
import flashover.rules.AreaShape;
import flashover.rules.Spell;
import flashover.ui.kit.Icon;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Pen;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Places a sphere or a cube with a click. A cone or a line points from the creature in focus, or is dragged from its tip. */
public final class AreaTool implements Tool {
    private final Session session;
    private @Nullable SpellFields fields;
    private List<Spell.Preset> presets = List.of();

    public AreaTool(Session session) {
        this.session = session;
    }

    @Override
    public String name() {
        return "Area";
    }

    @Override
    public Icon icon() {
        return Icon.SPELL;
    }

    @Override
    public String key() {
        return "Shift+S";
    }

    @Override
    public SpellFields options() {
        if (fields == null || !session.rules().spellbook().spells().equals(presets)) {
            presets = session.rules().spellbook().spells();
            fields = new SpellFields(session);
        }
        return fields;
    }

    @Override
    public String hint(MapPoint spot) {
        return describe(null, spot);
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        draw(pen, null, spot);
    }

    @Override
    public boolean click(MapPoint spot) {
        return cast(null, spot);
    }

    @Override
    public Drag drag(MapPoint from) {
        return Drag.of(from, (pen, to) -> draw(pen, from, to), to -> describe(from, to), to -> cast(from, to));
    }

    private void draw(Pen pen, @Nullable MapPoint tip, MapPoint aim) {
        aimed(tip, aim).draw(pen);
    }

    private String describe(@Nullable MapPoint tip, MapPoint aim) {
        return aimed(tip, aim)
                .words(options().shape().aimed() ? "click to cast, or drag from where it starts" : "click to cast");
    }

    private boolean cast(@Nullable MapPoint tip, MapPoint aim) {
        return aimed(tip, aim).cast();
    }

    private SpellPreview aimed(@Nullable MapPoint tip, MapPoint aim) {
        return new SpellPreview(
                session, () -> command(tip, aim).withElevation(options().elevation()));
    }

    private SpellCommand.Cast command(@Nullable MapPoint tip, MapPoint aim) {
        Spell spell = options().spell();
        if (!options().shape().aimed()) {
            return SpellCommand.Cast.of(
                    spell, spell.shape() == AreaShape.Kind.CUBE ? aim.square() : aim.corner(), null, null);
        }
        Creature caster = session.selection().focus();
        if (tip != null) {
            Square corner = tip.corner();
            return SpellCommand.Cast.of(
                    spell,
                    corner,
                    (int) Math.round(Math.toDegrees(Math.atan2(aim.x() - corner.x(), corner.y() - aim.y()))),
                    null);
        }
        if (caster == null) {
            throw new IllegalArgumentException(
                    "drag from where the " + Names.id(options().shape()) + " starts");
        }
        // The DC in the field is the one that the GM sees, so it comes before the caster's.
        return SpellCommand.Cast.of(spell, aim.square(), null, caster.name())
                .withDc(spell.save() == null ? null : spell.save().dc());
    }
}
