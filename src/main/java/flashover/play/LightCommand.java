package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Lamp;
import flashover.grid.Light;
import flashover.grid.MapExtras;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.ConditionRule;
import flashover.rules.LightRules;
import flashover.rules.Named;
import flashover.rules.Rules;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lighting and putting out lamps and torches. */
public sealed interface LightCommand extends Command {

    /** Fixes a light on a square, in place of any that is there: a {@code kind} from the table, by default a lamp, or one's own {@code light}. */
    @Named("lamp")
    record PlaceLamp(
            Square at, @Nullable String kind, @Nullable Light light) implements LightCommand {
        public PlaceLamp {
            if (kind != null && light != null) {
                throw new IllegalArgumentException("give either \"kind\" or \"light\"");
            }
        }

        @Override
        public void apply(Step step) {
            if (step.board().solid(at)) {
                throw new Interruption.Refusal("A light needs floor or open ground under it.");
            }
            Light shed = light != null
                    ? light
                    : step.lookUp(rules -> Names.pick(
                                    requireNonNullElse(kind, "lamp"),
                                    "kind of lamp",
                                    rules.lamps(),
                                    LightRules.LampKind::id))
                            .light();
            setLamps(step, Lists.plus(lampsAwayFrom(step, at), new Lamp(at, shed)));
        }
    }

    record RemoveLamp(Square at) implements LightCommand {
        @Override
        public void apply(Step step) {
            if (step.board().extras().lampAt(at) == null) {
                throw new Interruption.Refusal("There is no light at " + at + ".");
            }
            setLamps(step, lampsAwayFrom(step, at));
        }
    }

    /** Gives a creature a torch, a lantern or the like in place of the one that it has. With no {@code light}, it only puts that out. */
    record CarryLight(String who, @Nullable Condition light) implements LightCommand {
        @Override
        public void apply(Step step) {
            List<Condition> kinds = kinds(step.rules());
            Condition wanted = light == null
                    ? null
                    : step.lookUp(rules -> Names.pick(light.id(), "light to carry", kinds, Condition::id));
            List<Condition> held = Lists.minus(kinds, it -> !step.creature(who).has(it));
            if (held.equals(Stream.ofNullable(wanted).toList())) {
                throw new Interruption.Refusal(Names.isolated(step.creature(who).name())
                        + (wanted == null ? " carries no light." : " carries one already."));
            }
            held.forEach(
                    it -> HealthCommand.SetCondition.removing(who, it, null).apply(step));
            if (wanted != null) {
                HealthCommand.SetCondition.adding(who, wanted).apply(step);
            }
        }

        public static List<Condition> kinds(Rules rules) {
            return rules.conditions().stream()
                    .filter(it -> it.effects().contains(ConditionEffect.CARRIED_FLAME))
                    .map(ConditionRule::condition)
                    .toList();
        }
    }

    private static List<Lamp> lampsAwayFrom(Step step, Square square) {
        return Lists.minus(step.board().extras().lamps(), it -> it.at().equals(square));
    }

    private static void setLamps(Step step, List<Lamp> lamps) {
        MapExtras extras = step.board().extras().withLamps(lamps);
        MapEditing.apply(step, draft -> draft.extras(extras));
    }
}
