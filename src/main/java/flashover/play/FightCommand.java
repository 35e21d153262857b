package flashover.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.AttackOptions;
import flashover.effect.Conditions;
import flashover.effect.SavesAndChecks;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.Feature;
import flashover.rules.Lasts;
import flashover.rules.Save;
import flashover.rules.Skill;
import flashover.rules.StatBlock;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What creatures do to each other, beyond what the GM types as damage. */
public sealed interface FightCommand extends Command {
    /**
     * A feature of a creature's stat block, by its printed name: on {@code targets} or, for an area, aimed {@code at} a square. A multiattack gives its
     * attacks to the targets in order, the last taking any that are left.
     */
    @RecordBuilder
    record Use(
            String who,
            String action,
            Feature.@Nullable Section section,
            List<String> targets,
            @Nullable Square at,
            AttackOptions.@Nullable Rolled roll,
            AttackOptions.@Nullable Cover cover)
            implements FightCommand, FightCommandUseBuilder.With {
        public static Use of(Creature user, Feature feature) {
            return new Use(user.name(), feature.name(), feature.section(), List.of(), null, null, null);
        }

        @Override
        public void apply(Step step) {
            Creature user = step.creature(who);
            StatBlock block = user.sheet().statBlock();
            if (block == null) {
                throw new Interruption.Refusal(Names.isolated(user.name()) + " has no stat block.");
            }
            AttackOptions options = new AttackOptions(
                    requireNonNullElse(roll, AttackOptions.Rolled.AS_WORKED_OUT),
                    requireNonNullElse(cover, AttackOptions.Cover.NONE),
                    AttackOptions.Result.AS_ROLLED);
            new FeatureUse(step, user, options)
                    .use(
                            step.lookUp(rules -> block.find(action, section)),
                            targets.stream().map(step::creature).toList(),
                            at);
        }
    }

    /** The turn that {@link TurnPlanner} proposes for those named or, with none, for every monster that is waiting to act. */
    record PlayTurn(List<String> who) implements FightCommand {
        @Override
        public void apply(Step step) {
            List<Creature> monsters = Lists.minus(
                    TurnPlanner.waiting(step.rules(), step.encounter()),
                    it -> !who.isEmpty() && who.stream().noneMatch(it.name()::equalsIgnoreCase));
            if (monsters.isEmpty()) {
                throw new Interruption.Refusal("No monster with a stat block is waiting to act.");
            }
            for (TurnPlan proposed : TurnPlanner.plan(step.rules(), step.encounter(), monsters)) {
                Creature monster = step.creature(proposed.who().id());
                Creature target = proposed.target();
                // The dice of those before it may have felled or moved the foe that it was to go for.
                boolean stale = !monster.equals(proposed.who())
                        || (target != null
                                && (step.creature(target.id()).downOrDead()
                                        || !step.creature(target.id()).at().equals(target.at())));
                if (!monster.hasEffect(ConditionEffect.NO_ACTIONS, step.rules())) {
                    play(
                            step,
                            stale
                                    ? TurnPlanner.plan(step.rules(), step.encounter(), List.of(monster))
                                            .get(0)
                                    : proposed);
                }
            }
        }

        private static void play(Step step, TurnPlan plan) {
            new Several(plan.moves()).apply(step);
            Creature moved = step.creature(plan.who().id());
            if (plan.action() != null
                    && moved.at().equals(plan.destination())
                    && !moved.hasEffect(ConditionEffect.NO_ACTIONS, step.rules())) {
                new Several(List.of(plan.action().command())).apply(step);
            }
        }
    }

    /** Any save, or any check with a {@code skill} or without, by several creatures at one moment. It is only logged. */
    record Test(
            List<String> who,
            boolean save,
            @Nullable Ability ability,
            @Nullable Skill skill,
            @Nullable Integer dc) implements FightCommand {
        public Test {
            Bounds.check("dc", dc, 1, 40);
            if (who.isEmpty() || (ability == null) == (skill == null) || (save && ability == null)) {
                throw new IllegalArgumentException(
                        "a test needs \"who\", and an \"ability\" or, for a check, a \"skill\"");
            }
        }

        @Override
        public void apply(Step step) {
            List<Creature> rollers = who.stream().map(step::creature).distinct().toList();
            List<RollRequest> requests =
                    rollers.stream().map(it -> request(step, it).withDc(dc)).toList();
            List<Roll> rolls = save ? SavesAndChecks.roll(step, requests, null) : step.roll(requests);
            for (int i = 0; i < rolls.size(); i++) {
                step.log(LogEntry.of(LogKind.TESTED, rollers.get(i))
                        .withSubject(requests.get(i).about())
                        .plus(rolls.get(i)));
            }
        }

        private RollRequest request(Step step, Creature roller) {
            if (skill != null) {
                return SavesAndChecks.check(step.rules(), roller, RollPurpose.CHECK, 1, skill);
            }
            Ability tested = requireNonNull(ability);
            return (save
                            ? SavesAndChecks.request(
                                    step, roller, RollPurpose.SAVE, new Save(tested, 1), Cause.of(Source.GM))
                            : SavesAndChecks.check(step.rules(), roller, RollPurpose.CHECK, tested))
                    .withAbout(tested.fullName());
        }
    }

    /** An action: attacks on it that it sees coming have disadvantage until its next turn. */
    record Dodge(String who) implements FightCommand {
        @Override
        public void apply(Step step) {
            give(step, step.creature(who), step.creature(who), Condition.DODGING);
        }
    }

    /** An action: an ally has advantage on its next attack, if that comes before the helper's next turn. */
    record Help(String who, String whom) implements FightCommand {
        @Override
        public void apply(Step step) {
            give(step, step.creature(who), step.creature(whom), new Condition("helped"));
        }
    }

    private static void give(Step step, Creature actor, Creature to, Condition condition) {
        step.log(step.action(
                actor,
                LogEntry.of(LogKind.GAINED, to)
                        .withSubject(step.rules().condition(condition).name())));
        Conditions.impose(
                step,
                to.id(),
                ActiveCondition.of(condition, Source.GM)
                        .withUntil(Expiry.of(Lasts.USERS_TURN, null, step.turn(), to, actor)));
    }
}
