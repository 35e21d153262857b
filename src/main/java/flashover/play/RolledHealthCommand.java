package flashover.play;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.rules.DamageType;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Damage or healing that the GM gives as dice, for the app to roll. */
public sealed interface RolledHealthCommand extends Command {
    /** A critical hit rolls every die twice. The one roll is {@code also} dealt to any others named. */
    record RollDamage(
            String who,
            Dice amount,
            @Nullable DamageType type,
            boolean critical,
            boolean magical,
            boolean silvered,
            boolean adamantine,
            boolean melee,
            List<String> also)
            implements RolledHealthCommand {
        public RollDamage {
            // Dice that would pass a limit once doubled are refused as they are typed.
            var unused = critical ? amount.doubledDice() : amount;
        }

        @Override
        public void apply(Step step) {
            roll(
                    step,
                    critical ? amount.doubledDice() : amount,
                    Lists.concat(List.of(who), also),
                    (name, points) -> new HealthCommand.Damage(
                            name, points, type, critical, magical, silvered, adamantine, melee));
        }
    }

    record RollHealing(String who, Dice amount, boolean temporary, List<String> also) implements RolledHealthCommand {
        @Override
        public void apply(Step step) {
            roll(
                    step,
                    amount,
                    Lists.concat(List.of(who), also),
                    (name, points) -> new HealthCommand.Heal(name, points, temporary));
        }
    }

    private static void roll(
            Step step, Dice dice, List<String> names, BiFunction<String, Integer, Command> withPoints) {
        Roll roll = step.roll(RollRequest.of(RollPurpose.TABLE, dice).unaskedIf(true));
        step.log(LogEntry.of(LogKind.ROLLED).withAmount(roll.total()).plus(roll));
        if (!roll.skipped()) {
            names.forEach(name -> withPoints
                    .apply(name, Math.min(roll.amount(), HealthCommand.MOST_POINTS))
                    .apply(step));
        }
    }
}
