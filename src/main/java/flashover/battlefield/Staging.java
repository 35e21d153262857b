package flashover.battlefield;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Event;
import flashover.rules.Names;
import flashover.rules.Save;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out one event's effects in order, keeping the creatures and the area that the earlier ones chose. */
final class Staging {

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

    /** Why it came to nothing, going by what it looks for first. */
    @Nullable
    String excuse() {
        return requireNonNull(event).effects().stream()
                .findFirst()
                .map(first -> switch (first.does()) {
                    case EVERYONE, PICK ->
                        first.downed() ? "nobody is dead or dying" : "there is nobody for it to affect";
                    case OUTDOORS -> step.board().all(Ground.OUTDOORS).isEmpty() ? "nowhere here is outdoors" : null;
                    case SPAWN -> "there is no room for anyone to arrive";
                    case GUST -> "there is no fire or smoke for it to move";
                    default -> null;
                })
                .orElse(null);
    }

    void apply(Effect effect) {
        switch (effect.does()) {
            case EVERYONE -> chosen = ids(new Targets(step).everyone(effect));
            case PICK -> chosen = ids(new Targets(step).pick(effect, name));
            case AREA -> {
                area = Upheaval.area(step, effect, at);
                chosen = ids(
                        Lists.minus(step.encounter().livingIn(area), it -> effect.grounded() && it.elevation() > 0));
            }
            case OUTDOORS -> area = step.board().all(Ground.OUTDOORS);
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
            if (!chosen.isEmpty()) {
                (failed ? effect.failed() : effect.passed()).forEach(this::apply);
            }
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
        Creature foe = new Targets(step).nearestFoe(creature);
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
        if (!creature.sheet().immuneTo(condition)) {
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

    private List<Creature> targets() {
        return chosen.stream().map(step::creature).filter(it -> !it.dead()).toList();
    }

    private static List<Integer> ids(List<Creature> creatures) {
        return creatures.stream().map(Creature::id).toList();
    }
}
