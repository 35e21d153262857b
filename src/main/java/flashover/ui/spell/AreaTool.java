package flashover.ui.spell;

import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.effect.AreaOfEffect;
import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.AimedSpell;
import flashover.play.SpellCommand;
import flashover.rules.AreaShape;
import flashover.rules.Spell;
import flashover.ui.kit.Icon;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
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
            fields = new SpellFields(session.rules());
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

    /** Null while a field is wrong, which the hint line then says. */
    private @Nullable Area area(@Nullable MapPoint tip, MapPoint aim) {
        try {
            return AimedSpell.of(session.rules(), session.encounter(), command(tip, aim))
                    .area()
                    .volume()
                    .squares();
        } catch (IllegalArgumentException wrong) {
            return null;
        }
    }

    private void draw(Pen pen, @Nullable MapPoint tip, MapPoint aim) {
        Area area = area(tip, aim);
        if (area != null) {
            pen.highlight(
                    area,
                    options().spell().damage() != null || options().spell().ignites() ? Palette.DANGER : Palette.WATER);
        }
    }

    private String describe(@Nullable MapPoint tip, MapPoint aim) {
        try {
            SpellCommand.Cast cast = command(tip, aim);
            AreaOfEffect area =
                    AimedSpell.of(session.rules(), session.encounter(), cast).area();
            String caught = area.caught().stream()
                    .limit(8)
                    .map(Creature::name)
                    .map(Names::isolated)
                    .collect(joining(", "));
            return Words.joinWithDots(List.of(
                    Names.isolated(cast.spell().name()) + ": "
                            + Words.count(area.volume().squares().size(), "square"),
                    caught.isEmpty() ? "" : "catches " + caught,
                    cast.spell().shape().aimed() ? "click to cast, or drag from where it starts" : "click to cast"));
        } catch (IllegalArgumentException wrong) {
            return Words.sentence(wrong);
        }
    }

    private boolean cast(@Nullable MapPoint tip, MapPoint aim) {
        try {
            return session.play(command(tip, aim));
        } catch (IllegalArgumentException wrong) {
            session.notices().warn(Words.sentence(wrong));
            return false;
        }
    }

    private SpellCommand.Cast command(@Nullable MapPoint tip, MapPoint aim) {
        Spell spell = options().spell();
        if (!spell.shape().aimed()) {
            return SpellCommand.Cast.of(
                    spell, spell.shape() == AreaShape.Kind.CUBE ? aim.square() : aim.corner(), null, null);
        }
        Creature caster = session.focus();
        if (tip != null) {
            Square corner = tip.corner();
            return SpellCommand.Cast.of(
                    spell,
                    corner,
                    (int) Math.round(Math.toDegrees(Math.atan2(aim.x() - corner.x(), corner.y() - aim.y()))),
                    null);
        }
        if (caster == null) {
            throw new IllegalArgumentException("drag from where the " + Names.id(spell.shape()) + " starts");
        }
        return SpellCommand.Cast.of(spell, aim.square(), null, caster.name());
    }
}
