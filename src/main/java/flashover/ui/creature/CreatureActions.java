package flashover.ui.creature;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.building.BuildingCollapse;
import flashover.building.Fumes;
import flashover.common.Names;
import flashover.common.OperatingSystem;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.play.ActionCommand;
import flashover.play.BuildingCommand;
import flashover.play.Command;
import flashover.play.FightCommand;
import flashover.play.FireCommand;
import flashover.play.HealthCommand;
import flashover.play.RosterCommand;
import flashover.rules.Condition;
import flashover.rules.Side;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.scene.StreetActions;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;

/** What the creature in focus can do, or have done to it. Each action is possible only when it makes sense. */
public record CreatureActions(Session session) {
    /** What the creature itself might do now. */
    public List<Action> own() {
        return List.of(
                command("Hold breath", this::couldHoldBreath, ActionCommand.HoldBreath::new)
                        .on("B"),
                command("Speak and breathe", this::holding, name -> new ActionCommand.Speak(name, true))
                        .on("K"),
                command("Speak, no breath", this::holding, name -> new ActionCommand.Speak(name, false))
                        .on("Shift+K"),
                command(
                                "Drop prone",
                                it -> able(it) && !it.has(Condition.PRONE),
                                name -> HealthCommand.SetCondition.adding(name, Condition.PRONE))
                        .on("Shift+P"),
                command(
                                "Stand up",
                                it -> it.has(Condition.PRONE) && it.speed(session.rules()) > 0,
                                ActionCommand.Stand::new)
                        .on("U"),
                command("Put out the flames", it -> it.has(Condition.ON_FIRE), ActionCommand.PutOut::new)
                        .on("O"),
                action(
                                "Spread the fire",
                                this::couldIgnite,
                                it -> session.play(
                                        new FireCommand.Ignite(unlit(it).first(), null)))
                        .on("Shift+I")
                        .offeredIf(() -> session.encounter().fire().alight()),
                command("Dash", this::couldDash, ActionCommand.Dash::new)
                        .on("X")
                        .offeredIf(() -> hasAction()
                                || ActionCommand.Dash.isFree(
                                        session.rules(),
                                        session.encounter(),
                                        requireNonNull(session.selection().focus()))),
                command("Dodge", this::able, FightCommand.Dodge::new)
                        .on("Shift+Z")
                        .offeredIf(this::actsInAFight),
                action("Help…", this::able, this::askWhomToHelp)
                        .on("Shortcut+Shift+J")
                        .offeredIf(this::actsInAFight),
                command(
                                "Stabilize",
                                it -> it.has(Condition.DYING),
                                name -> HealthCommand.SetCondition.adding(name, Condition.STABLE))
                        .on("Shift+B"));
    }

    /** What the GM does to it in play. */
    public List<Action> health() {
        return List.of(
                action("Damage", it -> !it.dead(), it -> session.requests().quickEntry(""))
                        .on("H"),
                action("Heal", it -> !it.dead(), it -> session.requests().quickEntry("+"))
                        .on("Shift+H"),
                action("Conditions…", it -> true, it -> ConditionsForm.open(session))
                        .on("C"));
    }

    public List<Action> roster() {
        return List.of(
                action("Stat block", it -> true, it -> StatBlockView.open(session, it))
                        .on("S"),
                action("Save or check…", it -> !it.dead(), it -> SaveOrCheckForm.open(session))
                        .on("Shift+E"),
                action("Fly or climb…", it -> true, this::askElevation).on("Shift+F"),
                toggle("Hidden", Condition.HIDDEN).on("Y"),
                toggle("Concentrating", Condition.CONCENTRATING).on("Shift+C"),
                toggle("On fire", Condition.ON_FIRE).on("Shift+O"),
                command("Knock out", it -> !it.has(Condition.STABLE), ActionCommand.KnockOut::new),
                command("Pin under a beam", it -> !it.dead() && !BuildingCollapse.pinned(it), BuildingCommand.Pin::new),
                action("Edit…", it -> true, it -> CreatureForm.edit(session, it))
                        .on("E"),
                command("Remove", session.selection()::has, RosterCommand.Remove::new)
                        .on(OperatingSystem.MACOS.isCurrent() ? "Backspace" : "Delete"));
    }

    /** Those that are possible now, for a context menu. */
    public List<MenuItem> items() {
        return Stream.of(
                        new StreetActions(session).crowds(),
                        new RescueActions(session).all(),
                        own(),
                        health(),
                        new PortraitActions(session).all(),
                        roster())
                .flatMap(List::stream)
                .filter(Action::enabled)
                .map(Action::item)
                .toList();
    }

    private boolean actsInAFight() {
        Creature creature = requireNonNull(session.selection().focus());
        return hasAction()
                && session.encounter().turn().belongsTo(creature)
                && creature.side() != Side.BYSTANDER
                && session.encounter().creatures().stream()
                        .anyMatch(it -> !it.dead() && it.side().opposes(creature.side()));
    }

    private void askWhomToHelp(Creature helper) {
        session.requests()
                .pickSquare(
                        Names.isolated(helper.name()) + " helps whom?",
                        square -> session.encounter().livingIn(Area.of(square)).stream()
                                .filter(it -> it.id() != helper.id())
                                .findFirst()
                                .ifPresentOrElse(
                                        ally -> session.play(new FightCommand.Help(helper.name(), ally.name())),
                                        () -> session.notices()
                                                .warn("There is nobody else at " + square + " to help.")));
    }

    private void askElevation(Creature creature) {
        TextField feet = Form.number("Feet above the ground", creature.elevation(), "0");
        CheckBox climbs =
                Form.tick("It climbs, so it won't fall if knocked prone", creature.climbsByDefault(session.rules()));
        Form form = new Form()
                .row(Form.captioned(feet))
                .row(climbs)
                .note("Flames reach " + session.rules().fire().flameHeight()
                        + " ft, and everywhere once the building is engulfed. Smoke fills the room.")
                .submit(
                        "Set",
                        () -> session.playAndClose(new ActionCommand.Elevate(
                                creature.name(), requireNonNullElse(Form.optional(feet), 0), climbs.isSelected())));
        session.offer(Names.isolated(creature.name()) + " flies or climbs", form);
    }

    private Action toggle(String label, Condition condition) {
        return action(
                        label,
                        it -> !it.dead(),
                        focus -> session.playTogether(session.selection().inFocus().stream()
                                .filter(it -> !it.dead() && it.has(condition) == focus.has(condition))
                                .map(it -> it.has(condition)
                                        ? HealthCommand.SetCondition.removing(it.name(), condition, null)
                                        : HealthCommand.SetCondition.adding(it.name(), condition))
                                .toList()))
                .tickedIf(() -> Stream.ofNullable(session.selection().focus()).anyMatch(it -> it.has(condition)));
    }

    private Area unlit(Creature creature) {
        Encounter encounter = session.encounter();
        return creature.squares(encounter.board())
                .within(encounter.board().flammable())
                .minus(encounter.fire().burning());
    }

    private boolean couldIgnite(Creature creature) {
        return able(creature)
                && creature.side() == Side.ENEMY
                && !unlit(creature).isEmpty();
    }

    /** Whether the creature in focus has yet to use this turn's action. */
    public boolean hasAction() {
        Creature creature = session.selection().focus();
        return creature != null
                && session.encounter().turn().spending(creature.id()).actions() == 0;
    }

    boolean able(Creature creature) {
        return creature.canAct(session.rules());
    }

    private boolean holding(Creature creature) {
        return able(creature) && creature.has(Condition.HOLDING_BREATH);
    }

    private boolean couldHoldBreath(Creature creature) {
        return able(creature)
                && (session.encounter().fire().alight()
                        || !session.encounter().smoke().all().isEmpty())
                && !Fumes.ignores(session.rules(), session.encounter(), creature)
                && !creature.has(Condition.HOLDING_BREATH)
                && !creature.has(Condition.SUFFOCATING);
    }

    private boolean couldDash(Creature creature) {
        return able(creature) && session.encounter().turn().belongsTo(creature) && creature.speed(session.rules()) > 0;
    }

    /** Done by each of those in focus for whom it is possible, as one step. */
    Action command(String label, Predicate<Creature> possible, Function<String, Command> command) {
        return action(
                label,
                possible,
                focus -> session.playTogether(session.selection().inFocus().stream()
                        .filter(possible)
                        .map(Creature::name)
                        .map(command)
                        .toList()));
    }

    Action action(String label, Predicate<Creature> possible, Consumer<Creature> effect) {
        return Action.of(
                        label,
                        () -> effect.accept(requireNonNull(session.selection().focus())))
                .when(() -> {
                    Creature creature = session.selection().focus();
                    return creature != null && session.game().question() == null && possible.test(creature);
                });
    }
}
