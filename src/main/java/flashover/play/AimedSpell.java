package flashover.play;

import static flashover.common.Numbers.clamp;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.effect.AreaOfEffect;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Volume;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.Rules;
import flashover.rules.Spell;
import flashover.rules.SpellNumbers;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A spell with its caster's numbers written in, where it falls, and whom it catches. A creature is caught once for each dart that goes to it. Nothing is
 * rolled, so it serves the preview too.
 *
 * @param level what it is cast at, which is 0 for what is no spell
 * @param effects what it does there
 */
public record AimedSpell(
        Spell spell,
        @Nullable Creature caster,
        int level,
        List<Effect> effects,
        AreaOfEffect area,
        Zone.@Nullable Layout layout,
        boolean outOfRange) {
    /** The spell as this command casts it, wherever it is aimed. Throws IllegalArgumentException, as does {@link #of}, with words for the GM. */
    public static Spell scaled(Encounter encounter, SpellCommand.Cast cast) {
        Creature caster = cast.who() == null ? null : encounter.find(cast.who());
        return SpellNumbers.of(
                        cast.spell().choosing(cast.option()),
                        caster == null ? null : caster.sheet(),
                        encounter.partyLevel(),
                        level(cast, caster),
                        cast.dc())
                .applied();
    }

    public static AimedSpell of(Rules rules, Encounter encounter, SpellCommand.Cast cast) {
        Creature caster = cast.who() == null ? null : encounter.find(cast.who());
        Spell spell = scaled(encounter, cast);
        List<Creature> named = cast.targets().stream()
                .flatMap(it -> Stream.ofNullable(encounter.find(it)))
                .toList();
        Square at = cast.at();
        if (caster == null
                && (spell.does(CreatureEffect.Teleport.class)
                        || (spell.does(AttackEffect.class)
                                && (at == null
                                        || !encounter.livingIn(Area.of(at)).isEmpty())))) {
            throw needs(spell, "a caster");
        }
        List<Effect> effects = spell.effects();
        Zone.Layout layout = null;
        AreaOfEffect area = AreaOfEffect.NONE;
        if (spell.area() != null && (at != null || named.isEmpty() || spell.shape() == AreaShape.Kind.EMANATION)) {
            SpellArea laid = SpellArea.of(rules, encounter, spell, caster, cast);
            layout = laid.layout();
            area = named.isEmpty() ? laid.area() : new AreaOfEffect(laid.area().volume(), named);
        } else if (spell.does(CreatureEffect.Teleport.class)) {
            if (at == null) {
                throw needs(spell, "a square to go to");
            }
            area = new AreaOfEffect(Volume.over(Area.of(at)), named);
        } else if (!named.isEmpty()) {
            area = new AreaOfEffect(area.volume(), named);
        } else if (spell.targets() == null) {
            area = new AreaOfEffect(area.volume(), Stream.ofNullable(caster).toList());
        } else if (at != null && !encounter.livingIn(Area.of(at)).isEmpty()) {
            area = new AreaOfEffect(
                    area.volume(), encounter.livingIn(Area.of(at)).subList(0, 1));
        } else if (at != null
                && !spell.onSquare().isEmpty()
                && !encounter.board().solid(at)) {
            area = new AreaOfEffect(
                    new Volume(
                            Area.of(at),
                            encounter.board().floor(at),
                            encounter.board().floor(at)),
                    List.of());
            effects = spell.onSquare();
        } else if (!effects.isEmpty()) {
            throw needs(spell, "a target");
        }
        List<Creature> caught = spell.darts()
                ? darts(area.caught(), requireNonNullElse(spell.targets(), 1))
                : area.caught().stream().distinct().toList();
        return new AimedSpell(
                spell,
                caster,
                level(cast, caster),
                effects,
                new AreaOfEffect(area.volume(), caught),
                layout,
                caster != null && outOfRange(rules, encounter, spell, caster, at, named));
    }

    /** The level that a creature's stat block casts it at, or else its own. */
    public static int usualLevel(Spell spell, @Nullable Creature caster) {
        int own = requireNonNullElse(spell.level(), 0);
        String id = Spell.id(spell.name());
        return Stream.ofNullable(caster)
                .flatMap(it -> it.sheet().features().stream())
                .flatMap(it -> it.spells().stream())
                .filter(it -> own > 0 && it.id().equals(id))
                .findFirst()
                .map(it -> clamp(requireNonNullElse(it.level(), own), own, Spell.HIGHEST_LEVEL))
                .orElse(own);
    }

    static IllegalArgumentException needs(Spell spell, String what) {
        return new IllegalArgumentException(Names.isolated(spell.name()) + " needs " + what);
    }

    private static int level(SpellCommand.Cast cast, @Nullable Creature caster) {
        int own = requireNonNullElse(cast.spell().level(), 0);
        if (cast.level() != null && cast.level() < own) {
            throw needs(cast.spell(), "a slot of level " + own + " or higher");
        }
        return own == 0 || cast.level() == null ? usualLevel(cast.spell(), caster) : cast.level();
    }

    /** Darts that are left over go round the targets again. */
    private static List<Creature> darts(List<Creature> targets, int count) {
        return targets.isEmpty()
                ? targets
                : IntStream.range(0, Math.max(count, targets.size()))
                        .mapToObj(i -> targets.get(i % targets.size()))
                        .toList();
    }

    /** An attack points out its own range. */
    private static boolean outOfRange(
            Rules rules, Encounter encounter, Spell spell, Creature caster, @Nullable Square at, List<Creature> named) {
        int range = requireNonNullElse(spell.range(), 0);
        if (range == 0) {
            return false;
        }
        // It may be aimed off the map, at a square that no area can hold.
        return at != null
                ? caster.squares(encounter.board()).squares().stream()
                        .allMatch(own -> own.stepsTo(at) * Square.FEET > range)
                : !spell.does(AttackEffect.class)
                        && named.stream().anyMatch(it -> caster.feetTo(rules, encounter.board(), it) > range);
    }
}
