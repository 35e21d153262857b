package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.GmChoice;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.SceneChanges;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.TurnSpending;
import flashover.encounter.Volume;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.AttackEffect;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Event;
import flashover.rules.MapEffect;
import flashover.rules.TableEffect;
import flashover.rules.TargetEffect;
import flashover.rules.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out a list of effects in order, keeping the creatures and the area that the earlier ones chose. Every rule set goes through it. */
public final class EffectInterpreter {
    private final Step step;
    private final Cause cause;
    private final SaveResolver outcomes;
    private List<Integer> chosen = List.of();
    private boolean narrowed;
    private @Nullable Volume area;
    private @Nullable Square at;
    private Zone.@Nullable Layout layout;
    private AttackOptions attackOptions = AttackOptions.USUAL;
    private Runnable anotherEvent = () -> {};

    public EffectInterpreter(Step step, Cause cause) {
        this.step = step;
        this.cause = cause;
        outcomes = new SaveResolver(step, cause);
    }

    /** Starts with these creatures chosen. */
    public EffectInterpreter on(List<Creature> creatures) {
        chosen = Lists.mapped(creatures, Creature::id);
        return this;
    }

    public EffectInterpreter on(Creature creature) {
        return on(List.of(creature));
    }

    public EffectInterpreter in(Volume volume) {
        area = volume;
        outcomes.coverArea();
        return this;
    }

    /** How the area was laid out, for a zone that can move or is a wall. */
    public EffectInterpreter laidOut(Zone.@Nullable Layout how) {
        layout = how;
        return this;
    }

    /** The square aimed at, or where the GM wants what would otherwise be at a random place. */
    public EffectInterpreter at(@Nullable Square square) {
        at = square;
        return this;
    }

    /** The test says which types of this cause's damage never reach a creature, whatever its defences. */
    public EffectInterpreter sparing(BiPredicate<Creature, DamageType> spared) {
        outcomes.spare(spared);
        return this;
    }

    public EffectInterpreter attacking(AttackOptions options) {
        attackOptions = options;
        return this;
    }

    /** How to roll another event, for the effect that calls for one. */
    public EffectInterpreter rollingAgainBy(Runnable rolling) {
        anotherEvent = rolling;
        return this;
    }

    /** An event's effects, and then those of the option that the GM has picked. */
    public void play(Event event) {
        run(event.effects());
        if (!event.options().isEmpty()) {
            GmChoice option = step.choose(
                    event.name(),
                    event.id() + chosen,
                    event.options().stream().map(Event.Option::name).toList(),
                    0);
            step.offer(option);
            run(event.options().get(option.chosen()).effects());
        }
    }

    public void run(Effect effect) {
        if (effect instanceof TargetEffect choosing) {
            choose(choosing);
        } else if (effect instanceof CreatureEffect acting) {
            actOnCreatures(acting);
        } else if (effect instanceof MapEffect changing) {
            actOnMap(changing);
        } else if (effect instanceof AttackEffect attack) {
            living().forEach(target -> attack(step.creature(target.id()), attack));
        } else {
            rollOnTable((TableEffect) effect);
        }
    }

    public void run(List<Effect> effects) {
        for (Effect effect : effects) {
            run(effect);
        }
    }

    private void choose(TargetEffect effect) {
        TargetSelection targets = new TargetSelection(step);
        if (effect instanceof TargetEffect.Everyone everyone) {
            on(targets.everyone(everyone));
        } else if (effect instanceof TargetEffect.Pick pick) {
            on(targets.pick(pick, cause.name()));
        } else if (effect instanceof TargetEffect.RandomArea random) {
            in(Volume.over(RandomPlaces.area(step, random, at)));
            on(Lists.minus(step.encounter().livingIn(floor()), it -> random.grounded() && it.elevation() > 0));
        } else if (effect instanceof TargetEffect.Outdoors) {
            in(Volume.over(step.board().all(Ground.OUTDOORS)));
        } else if (effect instanceof TargetEffect.User) {
            on(Stream.ofNullable(step.user(cause)).toList());
        } else if (effect instanceof TargetEffect.Nearby nearby) {
            Creature user = step.user(cause);
            AreaOfEffect around = user == null
                    ? AreaOfEffect.NONE
                    : AreaOfEffect.around(step.rules(), step.encounter(), user, nearby.feet());
            in(around.volume()).on(user != null && nearby.foesOnly() ? around.foesOf(user) : around.caught());
        } else if (effect instanceof TargetEffect.Only only) {
            narrowed = true;
            if (cause.source() == Source.SPELL
                    && only.with().isEmpty()
                    && only.without().isEmpty()) {
                Lists.minus(living(), it -> TargetSelection.passes(it, only))
                        .forEach(it -> step.log(
                                LogEntry.of(LogKind.UNAFFECTED, it).withSubject("affected by " + cause.name())));
            }
            on(Lists.minus(living(), it -> !TargetSelection.passes(it, only)));
        } else {
            throw unknown(effect);
        }
    }

    private void actOnCreatures(CreatureEffect effect) {
        if (effect instanceof CreatureEffect.SavingThrow save) {
            branch(outcomes.save(living(), save), save.failed(), save.passed());
        } else if (effect instanceof CreatureEffect.SaveAgainstFire fire) {
            Dice dice = step.hooks().fireDice(step, floor()).times(requireNonNullElse(fire.times(), 1));
            run(CreatureEffect.SavingThrow.forHalf(
                    fire.save(),
                    Damage.of(
                            dice,
                            requireNonNullElse(fire.type(), step.rules().fire().damage()))));
        } else if (effect instanceof CreatureEffect.SkillCheck check) {
            branch(outcomes.check(living(), check), check.failed(), check.passed());
        } else if (effect instanceof CreatureEffect.DealDamage damage) {
            outcomes.damage(living(), damage);
        } else if (effect instanceof CreatureEffect.GiveCondition give) {
            living().forEach(it -> outcomes.give(it, give));
        } else if (effect instanceof CreatureEffect.EndCondition end) {
            living().stream()
                    .filter(it -> it.has(end.condition()))
                    .forEach(it -> Conditions.end(step, it, end.condition()));
        } else if (effect instanceof CreatureEffect.Heal heal) {
            outcomes.heal(living(), heal);
        } else if (effect instanceof CreatureEffect.Shove shove) {
            shove(shove.feet());
        } else if (effect instanceof CreatureEffect.Teleport teleport) {
            teleport(teleport);
        } else if (effect instanceof CreatureEffect.LoseAction) {
            living().forEach(it -> step.spend(it.id(), TurnSpending::acted));
        } else if (effect instanceof CreatureEffect.Stabilize) {
            living().stream()
                    .filter(it -> it.has(Condition.DYING) && !it.has(Condition.SUFFOCATING))
                    .forEach(it -> Dying.stabilize(step, it.id()));
        } else if (effect instanceof CreatureEffect.Remind reminder) {
            remind(reminder.text());
        } else if (effect instanceof CreatureEffect.Hold hold) {
            living().forEach(it -> outcomes.hold(it, hold.swept()));
        } else if (effect instanceof CreatureEffect.Pin) {
            living().forEach(it -> Conditions.pin(step, it.id()));
        } else if (effect instanceof CreatureEffect.Suffocate) {
            living().forEach(it -> Suffocation.begin(step, it.id(), cause.source()));
        } else if (effect instanceof CreatureEffect.Madden) {
            living().forEach(it -> Madness.deepen(step, it, cause, outcomes));
        } else if (effect instanceof CreatureEffect.Revive revive) {
            chosen.stream()
                    .map(step::creature)
                    .filter(Creature::downOrDead)
                    .forEach(it -> Dying.revive(step, it, requireNonNullElse(revive.percent(), 100)));
        } else if (effect instanceof CreatureEffect.Push push) {
            on(ForcedMovement.push(step, living(), push.distance()));
        } else if (effect instanceof CreatureEffect.StepClear) {
            living().forEach(it -> ForcedMovement.stepClear(step, it, floor()));
        } else if (effect instanceof CreatureEffect.NameFoe foe) {
            living().stream()
                    .filter(it -> !new TargetSelection(step).nameFoe(it))
                    .forEach(it -> runFor(List.of(it), foe.failed()));
        } else {
            throw unknown(effect);
        }
    }

    private void actOnMap(MapEffect effect) {
        if (effect instanceof MapEffect.LayTerrain terrain) {
            lay(terrain);
        } else if (effect instanceof MapEffect.LastingArea zone) {
            Zones.open(step, zone, cause, area, layout);
        } else if (effect instanceof MapEffect.Clear clear) {
            ZoneUpkeep.clear(step, clear.look(), area == null ? Area.NONE : area.squares());
        } else if (effect instanceof MapEffect.Spawn spawn) {
            on(Stream.ofNullable(Spawning.spawn(step, spawn, at)).toList());
        } else if (effect instanceof MapEffect.Gust) {
            step.hooks().gust(step, RandomPlaces.direction(step));
        } else if (effect instanceof MapEffect.Wind) {
            step.hooks().wind(step, area == null ? Area.NONE : area.squares());
        } else if (effect instanceof MapEffect.Quench) {
            step.hooks().quench(step, floor());
        } else if (effect instanceof MapEffect.BreakWindows) {
            step.hooks().breakWindows(step, floor());
        } else if (effect instanceof MapEffect.Ignite) {
            step.hooks().ignite(step, floor());
        } else {
            throw unknown(effect);
        }
    }

    private void rollOnTable(TableEffect effect) {
        if (effect instanceof TableEffect.LookUp lookUp) {
            step.rules().tables().stream()
                    .filter(table -> table.id().equals(lookUp.name()))
                    .forEach(table -> TableRolls.roll(step, table));
        } else if (effect instanceof TableEffect.Fumble) {
            living().forEach(this::fumble);
        } else if (effect instanceof TableEffect.Again again) {
            IntStream.range(0, requireNonNullElse(again.times(), 1)).forEach(time -> anotherEvent.run());
        } else {
            throw unknown(effect);
        }
    }

    private void attack(Creature target, AttackEffect attack) {
        Creature attacker = step.user(cause);
        if (attacker != null && !attacker.dead()) {
            AttackRoll roll = new AttackRoll(step, cause, attack, attacker, target);
            Boolean hit = roll.make(attackOptions);
            if (hit != null) {
                runFor(List.of(target), hit ? attack.hit() : attack.missed());
            }
            if (Boolean.TRUE.equals(hit) && roll.inMeleeWithinFiveFeet()) {
                MonsterTraits.trigger(step, target.id(), Trigger.Moment.HIT_IN_MELEE, attacker.id());
            }
        }
    }

    private void shove(int feet) {
        Creature user = step.user(cause);
        if (user == null) {
            remind((feet < 0 ? "Pulled " : "Pushed ") + Math.abs(feet) + " ft.");
        } else {
            living().forEach(it -> ForcedMovement.shove(step, it, user, feet));
        }
    }

    private void teleport(CreatureEffect.Teleport teleport) {
        Creature user = step.user(cause);
        if (user != null && at != null) {
            List<Creature> along = Lists.minus(
                    living(),
                    it -> it.id() == user.id()
                            || (teleport.noLarger()
                                    && it.sheet().size().compareTo(user.sheet().size()) > 0));
            if (!ForcedMovement.teleport(step, user, along, at)) {
                if (teleport.failed().isEmpty()) {
                    throw new Interruption.Refusal(
                            "There is no room for " + Names.isolated(user.name()) + " at " + at + ".");
                }
                runFor(Lists.concat(List.of(user), along), teleport.failed());
            }
        }
    }

    /** It names those whom it is about. A reminder for nobody is left out, unless nobody was ever chosen. */
    private void remind(String text) {
        List<Creature> about = chosen.stream().map(step::creature).toList();
        if (!about.isEmpty() || !narrowed) {
            step.log((about.isEmpty() ? LogEntry.of(LogKind.REMINDED) : LogEntry.ofGroup(LogKind.REMINDED, about))
                    .withTitle(cause.name())
                    .withSubject(text));
        }
    }

    /** A skipped roll spares a creature as a success does. */
    private void branch(Map<Integer, Roll> rolls, List<Effect> failed, List<Effect> passed) {
        List<Creature> failing = new ArrayList<>();
        List<Creature> passing = new ArrayList<>();
        rolls.forEach((id, roll) -> (roll.failed() ? failing : passing).add(step.creature(id)));
        outcomes.logRolls(passing);
        runFor(failing, failed);
        outcomes.logRolls(failing);
        runFor(passing, passed);
    }

    /** Afterwards the choice is as it was. */
    private void runFor(List<Creature> some, List<Effect> effects) {
        if (!some.isEmpty()) {
            List<Integer> all = chosen;
            on(some).run(effects);
            chosen = all;
        }
    }

    private void fumble(Creature creature) {
        List<Event> table = step.rules().fumbles();
        Roll roll = step.roll(
                RollRequest.of(RollPurpose.FUMBLE, Event.die("fumbles", table)).withRoller(creature.name()));
        if (!roll.skipped()) {
            Event fumble = Event.onFace(table, roll.total());
            step.log(LogEntry.of(LogKind.FUMBLED, creature)
                    .withTitle(fumble.name())
                    .withSubject(fumble.summary())
                    .plus(roll));
            new EffectInterpreter(step, Cause.of(Source.EVENT, fumble.name()))
                    .on(creature)
                    .rollingAgainBy(anotherEvent)
                    .play(fumble);
        }
    }

    /** Water, pits and rubble stay under anything less lasting. */
    private void lay(MapEffect.LayTerrain effect) {
        Board board = step.board();
        Area open = floor().filter(square ->
                effect.terrain().lasting() || !board.terrain(square).lasting());
        boolean outdoors = floor().minus(board.all(Ground.OUTDOORS)).isEmpty();
        Terrain terrain = outdoors ? requireNonNullElse(effect.outdoorTerrain(), effect.terrain()) : effect.terrain();
        step.set(SceneChanges.onChangedMap(
                step.encounter(), board.edit().terrain(open, terrain).build()));
    }

    private Area floor() {
        return area == null ? Area.NONE : area.floor(step.board());
    }

    private List<Creature> living() {
        return chosen.stream().map(step::creature).filter(it -> !it.dead()).toList();
    }

    private static IllegalStateException unknown(Effect effect) {
        return new IllegalStateException("Nothing carries out " + effect);
    }
}
