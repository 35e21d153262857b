package flashover.battlefield;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.dice.Dice;
import flashover.effect.Conditions;
import flashover.effect.Dying;
import flashover.effect.Harm;
import flashover.effect.Saves;
import flashover.effect.Tables;
import flashover.encounter.Call;
import flashover.encounter.Choice;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Expiry;
import flashover.encounter.Happening;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Status;
import flashover.encounter.Step;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Event;
import flashover.rules.Hindrance;
import flashover.rules.Immunity;
import flashover.rules.Names;
import flashover.rules.Save;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out one event's effects in order, keeping the creatures and the area that the earlier ones chose. */
final class Staging {
    private static final int MOST_ROLL_OFFS = 20;

    private final Step step;
    private final @Nullable Events events;
    private final String name;
    private final @Nullable Event event;
    private final @Nullable Square at;
    private List<Integer> chosen;
    private @Nullable Area area;

    Staging(Step step, @Nullable Events events, Event event, List<Integer> chosen, @Nullable Square at) {
        this(step, events, event.name(), event, chosen, at);
    }

    private Staging(
            Step step,
            @Nullable Events events,
            String name,
            @Nullable Event event,
            List<Integer> chosen,
            @Nullable Square at) {
        this.step = step;
        this.events = events;
        this.name = name;
        this.event = event;
        this.chosen = chosen;
        this.at = at;
    }

    /** For what a zone does to those that it catches, after its event is over. */
    static Staging of(Step step, Zone zone, List<Creature> caught) {
        return new Staging(step, null, zone.name(), null, ids(caught), null);
    }

    void perform() {
        Event playing = requireNonNull(event);
        playing.effects().forEach(this::apply);
        if (!playing.options().isEmpty()) {
            Choice option = step.choose(
                    playing.name(),
                    playing.id() + chosen,
                    playing.options().stream().map(Event.Option::name).toList(),
                    0);
            step.offer(option);
            playing.options().get(option.chosen()).effects().forEach(this::apply);
        }
    }

    void apply(Effect effect) {
        switch (effect.does()) {
            case EVERYONE ->
                chosen = ids(Lists.minus(
                        combatants(false),
                        it -> (effect.grounded() && it.elevation() > 0) || sees(it, effect.unless())));
            case PICK -> chosen = ids(pick(effect));
            case AREA -> {
                area = Upheaval.area(step, effect, at);
                chosen = ids(
                        Lists.minus(step.encounter().livingIn(area), it -> effect.grounded() && it.elevation() > 0));
            }
            case OUTDOORS ->
                area = Area.union(step.board().rooms().all(), room -> room.indoors() ? Area.NONE : room.area());
            case SAVE -> save(effect);
            case DAMAGE -> damage(effect, targets(), List.of());
            case CONDITION -> targets().forEach(it -> inflict(it, effect));
            case TERRAIN -> Upheaval.lay(step, effect, requireNonNullElse(area, Area.NONE));
            case STEP_CLEAR ->
                targets().forEach(it -> Upheaval.stepClear(step, it, requireNonNullElse(area, Area.NONE)));
            case PUSH -> chosen = ids(Upheaval.push(step, targets(), requireNonNull(effect.distance())));
            case SPAWN ->
                chosen =
                        ids(Stream.ofNullable(Newcomers.bring(step, effect, at)).toList());
            case REVIVE -> chosen.forEach(id -> revive(step.creature(id), requireNonNullElse(effect.percent(), 100)));
            case ZONE -> Zones.open(step, effect, area, expiry(effect, null));
            case GUST -> step.reactions().gust(step, Upheaval.direction(step));
            case QUENCH -> step.reactions().quench(step, requireNonNullElse(area, Area.NONE));
            case NAME_FOE -> targets().forEach(it -> nameFoe(it, effect));
            case FUMBLE -> targets().forEach(this::fumble);
            case TABLE ->
                step.rules().tables().stream()
                        .filter(table -> table.id().equals(Names.id(requireNonNull(effect.name()))))
                        .forEach(table -> Tables.roll(step, table));
            case AGAIN -> {
                for (int i = 0; events != null && i < requireNonNullElse(effect.times(), 1); i++) {
                    events.roll(Entry.of(Happening.EVENT), null);
                }
            }
        }
    }

    /** The save of an effect or of a zone, with its damage and what follows. */
    void save(Effect effect) {
        List<Creature> saving = targets();
        Dice damage = effect.damageAt(step.encounter().partyLevel());
        Save save = requireNonNull(effect.save());
        List<Roll> saves = Saves.roll(
                step,
                saving.stream()
                        .map(it -> Saves.call(step.rules(), it, Purpose.EVENT_SAVE, save)
                                .concerning(name)
                                .risking(damage))
                        .toList());
        if (damage != null) {
            damage(effect, saving, saves);
        } else {
            IntStream.range(0, saves.size())
                    .forEach(i -> step.log(Entry.of(Happening.SAVED_AGAINST, saving.get(i))
                            .told(name)
                            .rolling(saves.get(i))));
        }
        follow(effect, saving, saves);
    }

    void follow(Effect effect, List<Creature> rollers, List<Roll> rolls) {
        List<Integer> all = chosen;
        for (boolean failed : new boolean[] {true, false}) {
            chosen = IntStream.range(0, rolls.size())
                    .filter(i -> rolls.get(i).failed() == failed)
                    .mapToObj(i -> rollers.get(i).id())
                    .toList();
            (failed ? effect.failed() : effect.passed()).forEach(this::apply);
        }
        chosen = all;
    }

    private void damage(Effect effect, List<Creature> hit, List<Roll> saves) {
        if (hit.isEmpty()) {
            return;
        }
        List<DamageType> types = Stream.ofNullable(effect.type()).toList();
        boolean pointless = !saves.isEmpty() && !effect.half() && saves.stream().noneMatch(Roll::failed);
        Roll roll = step.roll(Call.of(
                        Purpose.EVENT_DAMAGE,
                        requireNonNull(effect.damageAt(step.encounter().partyLevel())))
                .concerning(name)
                .unaskedIf(pointless));
        for (int i = 0; i < hit.size(); i++) {
            Roll save = saves.isEmpty() ? null : saves.get(i);
            Entry entry = Entry.of(Happening.DAMAGED, hit.get(i));
            if (save != null && effect.half()) {
                Harm.afterSave(
                        step,
                        hit.get(i).id(),
                        save,
                        roll.amount(),
                        types,
                        entry.rolling(save).rolling(roll));
            } else if (save == null || save.failed()) {
                Harm.deal(
                        step,
                        hit.get(i).id(),
                        roll.amount(),
                        types,
                        (save == null ? entry : entry.rolling(save)).rolling(roll));
            } else {
                step.log(
                        Entry.of(Happening.SAVED_AGAINST, hit.get(i)).told(name).rolling(save));
            }
        }
    }

    private List<Creature> pick(Effect effect) {
        List<Creature> left =
                Lists.minus(combatants(effect.downed()), it -> !effect.downed() && it.has(Condition.UNCONSCIOUS));
        if (step.encounter().party().isEmpty() && left.stream().allMatch(it -> it.has(Newcomers.RAMPAGING))) {
            // Its rivals are all on the mat, so it must not win unopposed.
            return List.of();
        }
        for (int round = 0;
                !left.isEmpty() && (round == 0 || (effect.rollOff() && left.size() > 1 && round < MOST_ROLL_OFFS));
                round++) {
            List<Creature> rollers = left;
            List<Roll> rolls = step.roll(rollers.stream()
                    .map(it -> Call.d20(Purpose.EVENT_PICK, it, null, 0, false).concerning(name))
                    .toList());
            int highest = rolls.stream().mapToInt(Roll::total).max().orElseThrow();
            left = IntStream.range(0, rolls.size())
                    .filter(i ->
                            rolls.get(i).total() == highest && !rolls.get(i).skipped())
                    .mapToObj(rollers::get)
                    .toList();
            List<Entry> parts = IntStream.range(0, rolls.size())
                    .mapToObj(i -> Entry.of(Happening.PICKED, rollers.get(i))
                            .counting(rolls.get(i).total())
                            .rolling(rolls.get(i)))
                    .toList();
            step.log(Entry.of(Happening.PICKED)
                    .about(left.stream().map(Creature::name).collect(joining(", ")))
                    .counting(highest)
                    .madeOf(parts));
        }
        return left;
    }

    private void fumble(Creature creature) {
        List<Event> table = step.rules().fumbles();
        Roll roll =
                step.roll(Call.of(Purpose.FUMBLE, Event.die("fumbles", table)).by(creature.name()));
        if (!roll.skipped()) {
            Event fumble = Event.onFace(table, roll.total());
            step.log(Entry.of(Happening.FUMBLED, creature)
                    .told(fumble.name())
                    .about(fumble.summary())
                    .rolling(roll));
            new Staging(step, events, fumble, List.of(creature.id()), null).perform();
        }
    }

    /** The GM types the critical hit's damage, or chooses the other outcome. */
    private void nameFoe(Creature creature, Effect effect) {
        Creature foe = combatants(false).stream()
                .filter(it -> (it.side() == Side.ENEMY) != (creature.side() == Side.ENEMY)
                        && !it.suffers(Hindrance.NO_ACTIONS, step.rules()))
                .filter(it -> !Sight.line(step.board(), it.at(), creature.at()).isEmpty())
                .min(comparingInt(it -> it.at().stepsTo(creature.at())))
                .orElse(null);
        Choice choice = foe == null
                ? null
                : step.choose(
                        creature.name(), "foe " + creature.id(), List.of(foe.name() + " hits", "It can't strike"), 0);
        if (choice != null) {
            step.offer(choice);
        }
        if (foe != null && requireNonNull(choice).chosen() == 0) {
            step.log(Entry.of(Happening.LAID_OPEN, creature).about(foe.name()));
        } else {
            Staging alone = new Staging(step, events, name, event, List.of(creature.id()), null);
            effect.failed().forEach(alone::apply);
        }
    }

    private void revive(Creature creature, int percent) {
        if (creature.fallen()) {
            Dying.revive(step, creature, percent);
        }
    }

    private void inflict(Creature creature, Effect effect) {
        Condition condition = requireNonNull(effect.condition());
        if (!creature.sheet().immune().contains(Immunity.to(condition))) {
            step.log(Entry.of(Happening.GAINED, creature)
                    .about(step.rules().condition(condition).name()));
            Conditions.inflict(
                    step,
                    creature.id(),
                    Status.of(condition, Status.Source.EVENT).lasting(expiry(effect, creature)));
        }
    }

    private @Nullable Expiry expiry(Effect effect, @Nullable Creature creature) {
        if (effect.lasts() == null || effect.lasts() == Effect.Lasts.ENCOUNTER) {
            return effect.lasts() == null ? null : Expiry.ENCOUNTER_END;
        }
        return effect.lasts() == Effect.Lasts.ITS_TURN && creature != null
                ? new Expiry(Expiry.endOfNextTurn(step.turn(), creature).round(), creature.id(), false)
                : new Expiry(Math.max(1, step.encounter().round()) + 1, null, false);
    }

    /** The living, or else the dead and dying. Bystanders are never combatants. */
    private List<Creature> combatants(boolean downed) {
        return step.encounter().creatures().stream()
                .filter(it -> it.side() != Side.BYSTANDER && (downed ? it.fallen() : !it.dead()))
                .toList();
    }

    private List<Creature> targets() {
        return chosen.stream().map(step::creature).filter(it -> !it.dead()).toList();
    }

    /** Blindsight sees wherever darkvision would. */
    private static boolean sees(Creature creature, Effect.@Nullable Sense sense) {
        Sheet sheet = creature.sheet();
        return sense != null
                && (requireNonNullElse(sheet.blindsight(), 0) > 0
                        || (sense == Effect.Sense.DARKVISION && requireNonNullElse(sheet.darkvision(), 0) > 0));
    }

    private static List<Integer> ids(List<Creature> creatures) {
        return creatures.stream().map(Creature::id).toList();
    }
}
