package flashover.play;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import flashover.building.Rescue;
import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Named;
import flashover.rules.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Who is in the encounter, and in what order. None of these changes whose turn it is, except removing that creature. */
public sealed interface RosterCommand extends Command {
    int HIGHEST_COUNT = 99;

    /**
     * With no square, it goes beside the party. Several are numbered and spread out, and {@code together} they share one
     * initiative roll.
     */
    record Add(
            Sheet sheet,
            @Nullable Square at,
            @Nullable Integer initiative,
            @Nullable Integer elevation,
            @Nullable Integer count,
            boolean together,
            boolean hidden,
            boolean climbed)
            implements RosterCommand {
        public Add(
                Sheet sheet,
                @Nullable Square at,
                @Nullable Integer initiative,
                @Nullable Integer elevation,
                @Nullable Integer count,
                boolean together) {
            this(sheet, at, initiative, elevation, count, together, false, false);
        }

        public Add {
            Bounds.check("initiative", initiative, -HIGHEST_COUNT, HIGHEST_COUNT);
            Bounds.check("elevation", elevation, 0, ActionCommand.HIGHEST_FEET);
            Bounds.check("count", count, 1, Encounter.MOST_CREATURES);
        }

        @Override
        public void apply(Step step) {
            int number = requireNonNullElse(count, 1);
            List<Square> places = TokenPlacement.places(step, sheet, at, number);
            List<Creature> added = CreatureAdding.add(step, sheet, places, number > 1);
            for (Creature creature : added) {
                step.change(
                        creature.id(),
                        it -> (initiative == null ? it : it.atInitiative(initiative, 0))
                                .withElevation(requireNonNullElse(elevation, 0))
                                .withClimbed(climbed
                                        || (requireNonNullElse(elevation, 0) > 0 && it.climbsByDefault(step.rules()))));
                if (hidden) {
                    step.change(creature.id(), it -> it.plus(ActiveCondition.of(Condition.HIDDEN, Source.GM)));
                }
            }
            if (step.turn().playing()) {
                step.log(LogEntry.ofGroup(LogKind.JOINED, added));
            }
            if (initiative == null) {
                CreatureAdding.takeInitiative(step, added, together && number > 1);
            }
        }
    }

    /** A higher maximum keeps the damage already taken. A lower one only caps the hit points. */
    record Edit(String who, Sheet sheet, @Nullable Integer initiative) implements RosterCommand {
        public Edit {
            Bounds.check("initiative", initiative, -HIGHEST_COUNT, HIGHEST_COUNT);
        }

        @Override
        public void apply(Step step) {
            Creature before = step.creature(who);
            Creature namesake = step.encounter().find(sheet.name());
            if ((namesake != null && namesake.id() != before.id())
                    || step.encounter().findEscaped(sheet.name()) != null) {
                throw new Interruption.Refusal(
                        "There is already a creature called " + Names.isolated(sheet.name()) + ".");
            }
            int span = sheet.size() == before.sheet().size()
                    ? before.span()
                    : step.rules().body(sheet.size()).squares();
            TokenPlacement.mustFit(step, span, before.at());
            Creature after = before.withSheet(sheet).withSpan(span);
            int most = after.maxHitPoints(step.rules());
            int raised = Math.max(0, most - before.maxHitPoints(step.rules()));
            int hp = before.downOrDead() ? 0 : Math.min(most, before.health().hp() + raised);
            step.change(before.id(), it -> after.withHealth(it.health().withHp(hp)));
            step.set(step.encounter()
                    .withHazards(Lists.changed(
                            step.encounter().hazards(),
                            it -> it.trigger().awaits(before),
                            it -> it.withTrigger(
                                    new Hazard.Trigger(Hazard.Trigger.Kind.DEATH, null, null, null, sheet.name())))));
            if (initiative != null && !initiative.equals(before.initiative())) {
                step.change(before.id(), it -> it.atInitiative(initiative, 0));
            }
        }
    }

    /** With no portrait, it is removed. Others of its kind change with it, unless they have a different one of their own. */
    @Named("portrait")
    record SetPortrait(String who, @Nullable String portrait) implements RosterCommand {
        public SetPortrait {
            if (portrait != null && !Sheet.isPortraitId(portrait)) {
                throw new IllegalArgumentException("portrait: expected 64 hexadecimal digits");
            }
        }

        @Override
        public void apply(Step step) {
            Creature chosen = step.creature(who);
            step.set(step.encounter()
                    .with(Lists.changed(
                            step.encounter().creatures(),
                            it -> it.id() == chosen.id()
                                    || (KeptPortraits.sameKind(it, chosen)
                                            && Objects.equals(
                                                    it.sheet().portrait(),
                                                    chosen.sheet().portrait())),
                            it -> it.withSheet(it.sheet().withPortrait(portrait)))));
        }
    }

    record Remove(String who) implements RosterCommand {
        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            Turn turn = step.turn();
            step.set(step.encounter().without(creature));
            if (turn.playing()) {
                step.log(LogEntry.of(LogKind.LEFT, creature));
            }
            if (turn.belongsTo(creature) && step.turn().actors().isEmpty()) {
                Rounds.advance(step);
            }
        }
    }

    @Named("initiative")
    record SetInitiative(String who, int count) implements RosterCommand {
        public SetInitiative {
            Bounds.check("initiative", count, -HIGHEST_COUNT, HIGHEST_COUNT);
        }

        @Override
        public void apply(Step step) {
            step.change(step.creature(who).id(), it -> it.atInitiative(count, 0));
        }
    }

    /** Puts a creature just before another, or just after it, on that creature's count. */
    record Reorder(String who, String beside, boolean after) implements RosterCommand {
        @Override
        public void apply(Step step) {
            Creature moved = step.creature(who);
            Creature anchor = step.creature(beside);
            Integer count = anchor.initiative();
            if (count == null || moved.id() == anchor.id()) {
                throw new Interruption.Refusal(Names.isolated(anchor.name())
                        + (count == null ? " has no initiative yet." : " is already there."));
            }
            List<Creature> ties = new ArrayList<>(Lists.minus(
                    step.encounter().creatures(), it -> !count.equals(it.initiative()) || it.id() == moved.id()));
            ties.sort(comparing(InitiativeRow.Slot::of));
            if (step.turn().playing() && !count.equals(moved.initiative())) {
                step.log(LogEntry.of(LogKind.INITIATIVE, moved).withAmount(count));
            }
            ties.add(ties.indexOf(anchor) + (after ? 1 : 0), moved);
            for (int i = 0; i < ties.size(); i++) {
                int rank = i - ties.size();
                step.change(ties.get(i).id(), it -> it.atInitiative(count, rank));
            }
        }
    }

    /** Sets a token down anywhere that it fits. No rule is triggered. */
    record Place(String who, Square at) implements RosterCommand {
        @Override
        public void apply(Step step) {
            Creature creature = step.creature(who);
            TokenPlacement.mustFit(step, creature.span(), at);
            Rescue.untie(step, creature);
            step.change(creature.id(), it -> it.setDown(step.board(), at));
        }
    }
}
