package flashover.ui.creature;

import static java.util.Objects.requireNonNull;

import flashover.building.BuildingCollapse;
import flashover.building.DoorsAndWindows;
import flashover.building.Rescue;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.Conditions;
import flashover.encounter.Creature;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.outrun.HazardContact;
import flashover.play.Command;
import flashover.play.RescueCommand;
import flashover.rules.Side;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** Getting out, and getting others out. Each action finds who needs it beside the creature in focus, and asks which if there are several. */
public record RescueActions(Session session) {
    public List<Action> all() {
        CreatureActions own = new CreatureActions(session);
        return Lists.concat(
                new StairActions(session).all(),
                List.of(
                        own.command(
                                        "Escape",
                                        it -> own.able(it) && couldFree(it),
                                        name -> new RescueCommand.Escape(name, null))
                                .on("Q")
                                .offeredIf(own::hasAction),
                        helping("Free", this::couldFree, (helper, other) -> new RescueCommand.Escape(other, helper))
                                .on("Shift+Q")
                                .offeredIf(own::hasAction),
                        helping("Carry", it -> Rescue.needsCarrying(session.encounter(), it), RescueCommand.Carry::new)
                                .on("T"),
                        helping(
                                        "Lead",
                                        it -> Rescue.needsLeading(session.rules(), session.encounter(), it),
                                        RescueCommand.Lead::new)
                                .on("Shift+T"),
                        own.command(
                                        "Let go",
                                        it -> !session.encounter().followers(it).isEmpty(),
                                        RescueCommand.LetGo::new)
                                .on("Z"),
                        own.command(
                                        "Jump from the window",
                                        it -> it.speed(session.rules()) > 0
                                                && DoorsAndWindows.window(
                                                                session.encounter()
                                                                        .board(),
                                                                it)
                                                        != null,
                                        RescueCommand.Jump::new)
                                .on("J")
                                .worded(() -> {
                                    String with = session.explanations()
                                            .followers(requireNonNull(
                                                    session.selection().focus()));
                                    return with.isEmpty() ? "Jump from the window" : "Jump with " + with;
                                })));
    }

    /** What one creature could do for another, however far apart they are and whoever's side they are on. */
    public List<Action> between(Creature helper, Creature other) {
        List<Action> actions = new ArrayList<>();
        if (helper.id() != other.id()
                && new CreatureActions(session).able(helper)
                && other.tether() == null
                && (other.downOrDead() || (other.side() == Side.ENEMY) == (helper.side() == Side.ENEMY))) {
            String prefix = Names.isolated(helper.name()) + ": ";
            BiConsumer<String, Command> offer = (verb, command) -> actions.add(
                    Action.of(prefix + verb + " " + Names.isolated(other.name()), () -> session.play(command)));
            if (couldFree(other)) {
                offer.accept("free", new RescueCommand.Escape(other.name(), helper.name()));
            } else {
                offer.accept("carry", new RescueCommand.Carry(helper.name(), other.name()));
            }
            if (other.speed(session.rules()) > 0) {
                offer.accept("lead", new RescueCommand.Lead(helper.name(), other.name()));
            }
        }
        return actions;
    }

    public boolean couldDig() {
        Creature digger = session.selection().focus();
        return digger != null
                && new CreatureActions(session).able(digger)
                && BuildingCollapse.near(session.encounter(), digger);
    }

    private boolean couldFree(Creature other) {
        return Conditions.escapable(other) != null
                || BuildingCollapse.pinned(other)
                || HazardContact.holder(session.encounter(), other) != null;
    }

    private Action helping(String verb, Predicate<Creature> needs, BiFunction<String, String, Command> command) {
        CreatureActions own = new CreatureActions(session);
        Function<Creature, List<Creature>> others = helper -> session.encounter().creatures().stream()
                .filter(it -> it.id() != helper.id() && !it.dead() && it.tether() == null && needs.test(it))
                .filter(it -> helper.reaches(
                        session.encounter().board(),
                        it.squares(session.encounter().board()),
                        Square.FEET))
                .toList();
        return own.action(
                        verb + " someone",
                        helper -> own.able(helper)
                                && helper.tether() == null
                                && !BuildingCollapse.pinned(helper)
                                && !others.apply(helper).isEmpty(),
                        helper ->
                                choose(verb, others.apply(helper), other -> command.apply(helper.name(), other.name())))
                .worded(() -> {
                    List<Creature> near =
                            others.apply(requireNonNull(session.selection().focus()));
                    return verb
                            + (near.size() == 1
                                    ? " " + Names.isolated(near.get(0).name())
                                    : "…");
                });
    }

    private void choose(String verb, List<Creature> near, Function<Creature, Command> command) {
        if (near.size() == 1) {
            session.play(command.apply(near.get(0)));
            return;
        }
        Form form = new Form();
        for (Creature other : near) {
            String label = Words.joinWithDots(
                    List.of(Names.isolated(other.name()), session.explanations().statuses(other)));
            form.row(Ui.grown(Ui.button(label, () -> session.playAndClose(command.apply(other)), "list-item")));
        }
        session.offer(verb + " whom?", form);
    }
}
