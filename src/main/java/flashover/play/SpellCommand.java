package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.effect.AreaOfEffect;
import flashover.effect.EffectInterpreter;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.Rules;
import flashover.rules.Spell;
import org.jspecify.annotations.Nullable;

/** Spells, and what is done with the areas that they leave. */
public sealed interface SpellCommand extends Command {
    /**
     * An area of effect. {@code at} names a sphere's centre or the tip of a cone or line, as the square south-east of that
     * corner, or else a cube's middle square. {@code degrees} is the aim, clockwise from north. With {@code who}, a cone or a line starts at that creature, and {@code at} is the square aimed at. */
    record Cast(
            Spell spell,
            Square at,
            @Nullable Integer degrees,
            @Nullable String who) implements SpellCommand {
        public AreaOfEffect area(Rules rules, Encounter encounter) {
            Creature caster = who == null ? null : encounter.find(who);
            return caster != null
                    ? AreaOfEffect.aimed(rules, encounter, spell.area(), caster, at)
                    : AreaOfEffect.at(rules, encounter, spell.area(), at, requireNonNullElse(degrees, 0));
        }

        @Override
        public void apply(Step step) {
            Creature caster = who == null ? null : step.creature(who);
            AreaOfEffect area = area(step.rules(), step.encounter());
            if (area.volume().squares().isEmpty()) {
                throw new Interruption.Refusal(Names.isolated(spell.name()) + " would cover no squares there.");
            }
            step.log(LogEntry.of(LogKind.CAST, caster)
                    .withSubject(spell.name())
                    .withAmount(area.volume().squares().size()));
            new EffectInterpreter(step, Cause.of(Source.SPELL, spell.name()))
                    .on(area.caught())
                    .in(area.volume())
                    .run(spell.allEffects());
        }
    }
}
