package flashover.play;

import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.effect.Conditions;
import flashover.effect.MonsterTraits;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.rules.Monster;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Trigger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Creatures joining the encounter, whether the GM adds them or the fire summons them. */
final class CreatureAdding {
    private CreatureAdding() {}

    static void mustHaveRoom(Step step, int count) {
        if (step.encounter().creatures().size() + count > Encounter.MOST_CREATURES) {
            throw new Interruption.Refusal("An encounter holds at most " + Encounter.MOST_CREATURES + " creatures.");
        }
    }

    /** One for each place. A name that is taken is numbered in any case. Bystanders indoors start prone, below the fumes. */
    static List<Creature> add(Step step, Sheet sheet, List<Square> places, boolean numbered) {
        Encounter encounter = step.encounter();
        int span = step.rules().body(sheet.size()).squares();
        List<String> names = freeNames(
                name -> encounter.find(name) != null || encounter.findEscaped(name) != null,
                sheet.name(),
                places.size(),
                numbered);
        int firstId = encounter.everyone().stream().mapToInt(Creature::id).max().orElse(0) + 1;
        List<Creature> added = IntStream.range(0, places.size())
                .mapToObj(i -> Creature.of(firstId + i, sheet.withName(names.get(i)), places.get(i), span))
                .toList();
        step.set(encounter.with(Lists.concat(encounter.creatures(), added)));
        for (Creature creature : added) {
            MonsterTraits.trigger(step, creature.id(), Trigger.Moment.ARRIVES);
            if (creature.side() == Side.BYSTANDER
                    && step.on(Settings.Part.FUMES)
                    && step.board().ground(creature.at()) == Ground.FLOOR) {
                Conditions.inflict(step, creature.id(), ActiveCondition.of(Condition.PRONE, Source.GM));
            }
        }
        return added;
    }

    /** Bystanders join their row. Others roll now if they share a roll or play has begun, and otherwise at the start. */
    static void takeInitiative(Step step, List<Creature> added, boolean together) {
        boolean bystanders = added.get(0).side() == Side.BYSTANDER;
        Optional<Integer> row = step.encounter().creatures().stream()
                .filter(it -> bystanders && it.side() == Side.BYSTANDER)
                .map(Creature::initiative)
                .filter(Objects::nonNull)
                .findFirst();
        if (row.isPresent()) {
            added.forEach(creature -> step.change(creature.id(), it -> it.atInitiative(row.get(), 0)));
        } else if (together
                || step.turn().playing()
                || step.answered(RollPurpose.INITIATIVE, added.get(0).name())) {
            Rounds.rollInitiative(
                    step,
                    together || bystanders
                            ? List.of(added)
                            : added.stream().map(List::of).toList());
        }
    }

    /** They appear in or beside the fire, as enemies on one initiative. With no monster named, the table is rolled. */
    static void summon(Step step, @Nullable String named) {
        Rules rules = step.rules();
        Area burning = step.fire().burning();
        if (burning.isEmpty()) {
            throw new Interruption.Refusal("There is no fire for anything to come out of.");
        }
        int level = step.encounter().partyLevel();
        int band = (int) rules.summonLevels().stream()
                        .filter(from -> from <= level)
                        .count()
                - 1;
        Predicate<BuildingRules.Summons> empty =
                entry -> entry.counts().get(band).highestTotal() < 1;
        LogEntry entry = LogEntry.of(LogKind.SUMMONED);
        BuildingRules.Summons summons = named == null
                ? null
                : step.lookUp(it -> Names.pick(named, "summoned danger", it.summons(), BuildingRules.Summons::id));
        if (summons == null && rules.summons().stream().allMatch(empty)) {
            throw new Interruption.Refusal("The table has nothing for a party of level " + level + ".");
        }
        while (summons == null) {
            Roll roll = step.roll(RollRequest.of(
                    RollPurpose.SUMMON, Dice.of(1, rules.summons().size())));
            if (roll.skipped()) {
                return;
            }
            entry = entry.plus(roll);
            summons = empty.test(rules.summons().get(roll.total() - 1))
                    ? null
                    : rules.summons().get(roll.total() - 1);
        }
        Monster monster = rules.bestiary().find(summons.id());
        Dice dice = summons.counts().get(band);
        int count = dice.constant();
        if (!dice.fixed()) {
            Roll roll = step.roll(RollRequest.of(RollPurpose.SUMMON_COUNT, dice)
                    .withAbout(monster.sheet().name()));
            entry = entry.plus(roll);
            count = roll.amount();
        }
        count = Math.max(1, count);
        mustHaveRoom(step, count);
        Sheet sheet = monster.sheet().asCreature(monster.sheet().name(), Side.ENEMY, true);
        List<Creature> added = add(
                step,
                sheet,
                TokenPlacement.inFire(step, rules.body(sheet.size()).squares(), count),
                true);
        step.log(entry.withSubject(sheet.name())
                .withAmount(count)
                .noting(LogEntry.Note.OUTMATCHED, monster.challenge() > level));
        takeInitiative(step, added, true);
    }

    static List<String> freeNames(Predicate<String> taken, String name, int count, boolean numbered) {
        if (!numbered && !taken.test(name)) {
            return List.of(name);
        }
        String stem = Names.unnumbered(name);
        String fitting = Graphemes.cut(stem, Sheet.LONGEST_NAME - 5).strip();
        return IntStream.iterate(taken.test(fitting) ? 2 : 1, n -> n + 1)
                .mapToObj(n -> fitting + " " + n)
                .filter(taken.negate())
                .limit(count)
                .toList();
    }
}
