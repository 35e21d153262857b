package flashover.rules;

import static flashover.common.Numbers.clamp;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.dice.DicePool;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of one casting, which take the place of those that the spell is written with. With no {@code dc} or {@code attack} bonus the written one stays.
 * {@code steps} is how many times its {@link Spell.PerLevel} counts.
 */
public record SpellNumbers(
        Spell spell, @Nullable Integer dc, @Nullable Integer attack, int modifier, int steps) {
    private static final int DC_BASE = 8;
    private static final List<Integer> CANTRIP_LEVELS = List.of(5, 11, 17);
    private static final Pattern CASTER_LEVEL = Pattern.compile("(\\d{1,2})\\w\\w.level spellcaster");

    /** The GM's {@code dc} comes before the caster's. An area of the GM's own keeps its numbers, whoever places it. */
    public static SpellNumbers of(Spell spell, @Nullable Sheet caster, int partyLevel, int slot, @Nullable Integer dc) {
        int level = caster == null ? partyLevel : casterLevel(caster, partyLevel);
        int steps = steps(spell, slot, level);
        Ability thrownWith = spell.ability();
        if (caster == null || (spell.level() == null && thrownWith == null)) {
            return new SpellNumbers(spell, dc, null, 0, steps);
        }
        int proficiency = 2
                + (Math.max(
                                        1,
                                        caster.statBlock() == null
                                                ? level
                                                : (int) caster.statBlock().challenge())
                                - 1)
                        / 4;
        if (thrownWith != null) {
            int bonus = caster.modifier(thrownWith) + (spell.proficient() ? proficiency : 0);
            return new SpellNumbers(
                    spell, requireNonNullElse(dc, DC_BASE + bonus), bonus, caster.modifier(thrownWith), steps);
        }
        Integer saveDc = dc != null ? dc : dcOf(caster);
        int best = Stream.of(Ability.INT, Ability.WIS, Ability.CHA)
                .mapToInt(caster::modifier)
                .max()
                .orElseThrow();
        int bonus = saveDc == null ? best + proficiency : saveDc - DC_BASE;
        return new SpellNumbers(
                spell, saveDc, requireNonNullElse(caster.spellAttack(), bonus), bonus - proficiency, steps);
    }

    /** Null if its sheet gives neither a spell DC nor a spell attack bonus. */
    public static @Nullable Integer dcOf(Sheet caster) {
        return caster.spellDc() != null || caster.spellAttack() == null
                ? caster.spellDc()
                : Integer.valueOf(clamp(DC_BASE + caster.spellAttack(), 1, 40));
    }

    private static int casterLevel(Sheet caster, int partyLevel) {
        StatBlock block = caster.statBlock();
        return requireNonNullElseGet(
                caster.level(),
                () -> block == null
                        ? partyLevel
                        : block.features().stream()
                                .flatMap(it -> CASTER_LEVEL.matcher(it.text()).results())
                                .map(it -> Integer.valueOf(it.group(1)))
                                .findFirst()
                                .orElse((int) block.challenge()));
    }

    private static int steps(Spell spell, int slot, int casterLevel) {
        if (spell.level() == null || spell.perLevel() == null) {
            return 0;
        }
        return spell.level() == 0
                ? (int) CANTRIP_LEVELS.stream().filter(it -> it <= casterLevel).count()
                : (slot - spell.level()) / requireNonNullElse(spell.perLevel().every(), 1);
    }

    /** The spell with these numbers written into it. */
    public Spell applied() {
        Spell.PerLevel more = perLevel();
        return spell.with()
                .damage(null)
                .douses(false)
                .ignites(false)
                .wind(false)
                .effects(all(spell.allEffects()))
                .onSquare(all(spell.onSquare()))
                .feet(grown(spell.feet(), more.feet(), 500))
                .targets(grown(spell.targets(), more.targets(), 100))
                .build();
    }

    private Spell.PerLevel perLevel() {
        return requireNonNullElse(spell.perLevel(), new Spell.PerLevel(List.of(), null, null, null));
    }

    private @Nullable Integer grown(@Nullable Integer base, @Nullable Integer each, int most) {
        return base == null ? null : Math.min(most, base + steps * requireNonNullElse(each, 0));
    }

    private List<Effect> all(List<Effect> effects) {
        return effects.stream().map(this::of).toList();
    }

    private Effect of(Effect effect) {
        if (effect instanceof CreatureEffect.SavingThrow it) {
            return it.withSave(save(it.save()))
                    .withDamage(damage(it.damage()))
                    .withFailed(all(it.failed()))
                    .withPassed(all(it.passed()));
        } else if (effect instanceof CreatureEffect.DealDamage it) {
            return new CreatureEffect.DealDamage(damage(it.damage()), it.damageByLevel());
        } else if (effect instanceof CreatureEffect.Heal it) {
            return new CreatureEffect.Heal(dice(it.amount(), List.of()), it.temporary());
        } else if (effect instanceof CreatureEffect.GiveCondition it) {
            return condition(it);
        } else if (effect instanceof AttackEffect it) {
            return it.withBonus(clamp(requireNonNullElse(attack, it.bonus()), -20, 40))
                    .withDamage(damage(it.damage()))
                    .withHit(all(it.hit()))
                    .withMissed(all(it.missed()));
        } else if (effect instanceof MapEffect.LastingArea it) {
            return it.withTriggers(triggers(it.triggers()));
        }
        return effect;
    }

    private Effect condition(CreatureEffect.GiveCondition give) {
        return give.withRepeatSave(give.repeatSave() == null ? null : save(give.repeatSave()))
                .withEscapeDc(give.escapeDc() == null || dc == null || spell.level() == null ? give.escapeDc() : dc)
                .withTriggers(triggers(give.triggers()))
                .withModifiers(Lists.changed(
                        give.modifiers(),
                        it -> it.on().contains(Modifier.Target.HIT_POINT_MAXIMUM),
                        it -> it.withAdd(dice(requireNonNull(it.add()), List.of()))));
    }

    private List<Trigger> triggers(List<Trigger> triggers) {
        return triggers.stream()
                .map(it -> new Trigger(it.on(), it.types(), all(it.effects())))
                .toList();
    }

    private Save save(Save written) {
        return dc == null ? written : new Save(written.ability(), clamp(dc, 1, 40));
    }

    private List<Damage> damage(List<Damage> parts) {
        return parts.stream()
                .map(it -> new Damage(dice(it.dice(), it.types()), it.types()))
                .toList();
    }

    private Dice dice(Dice written, List<DamageType> types) {
        Dice dice = written.plus(Dice.of(spell.addsModifier() ? modifier : 0));
        for (Damage more : perLevel().dice()) {
            if (steps > 0 && types.containsAll(more.types())) {
                dice = joined(dice, more.dice().times(steps));
            }
        }
        return dice;
    }

    /** 8d6 and 2d6 are 10d6. */
    private static Dice joined(Dice one, Dice other) {
        Dice both = one.plus(other);
        int sides = both.fixed() ? 0 : both.pools().get(0).sides();
        return !both.fixed() && both.pools().stream().allMatch(it -> it.equals(new DicePool(it.count(), sides)))
                ? Dice.of(both.count(), sides).plus(Dice.of(both.constant()))
                : both;
    }
}
