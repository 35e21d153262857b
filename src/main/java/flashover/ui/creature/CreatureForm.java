package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.Lists;
import flashover.grid.Square;
import flashover.play.RosterCommand;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.storage.KeptParty;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Adds a creature or edits one. A name is all that it needs. Party members are also kept for later encounters. */
public final class CreatureForm {
    private CreatureForm() {}

    /** With no square, the creature goes beside the party. */
    public static void add(Session session, @Nullable Square at) {
        SheetFields fields = new SheetFields(
                session.rules(),
                Sheet.of("New").recast("New", session.encounter().turn().playing() ? Side.ENEMY : Side.PARTY, false),
                false);
        TextField initiative = Form.number("Initiative", null, "roll");
        TextField count = Form.number("How many", null, "1");
        Form form = fields.form(initiative, count);
        BooleanSupplier add = () -> {
            Sheet typed = fields.sheet();
            Integer number = Form.optional(count);
            List<String> names = typed.side() == Side.PARTY ? PartyList.names(typed.name()) : List.of(typed.name());
            for (String name : names) {
                Sheet sheet = typed.named(name);
                if (!session.play(new RosterCommand.Add(
                        sheet,
                        name.equals(names.get(0)) ? at : null,
                        Form.optional(initiative),
                        null,
                        number,
                        sheet.side() != Side.PARTY))) {
                    return false;
                }
                if (sheet.side() == Side.PARTY && requireNonNullElse(number, 1) == 1) {
                    keep(session, sheet);
                }
            }
            return true;
        };
        Button another = Ui.button(
                "Add, then another",
                () -> form.attempt(() -> {
                    if (add.getAsBoolean()) {
                        add(session, null);
                    }
                }));
        session.offer(
                "Add a creature",
                form.submit(
                        "Add",
                        () -> {
                            if (add.getAsBoolean()) {
                                session.panels().close();
                            }
                        },
                        another,
                        Ui.button("From the bestiary…", () -> Bestiary.open(session, at))));
    }

    /** Undoing the step takes a newcomer out of the kept party again. */
    private static void keep(Session session, Sheet member) {
        KeptParty party = session.home().party();
        session.notices().attempt(() -> {
            if (party.read().stream().noneMatch(it -> it.name().equalsIgnoreCase(member.name()))) {
                party.add(member);
                session.history()
                        .tie(() -> party.change(all -> Lists.minus(all, member::equals)), () -> party.add(member));
            }
        });
    }

    public static void edit(Session session, Creature creature) {
        SheetFields fields = new SheetFields(session.rules(), creature.sheet(), true);
        TextField initiative = Form.number("Initiative", creature.initiative(), "roll");
        Button remove = Ui.button(
                "Remove",
                () -> session.playAndClose(new RosterCommand.Remove(creature.name())),
                "danger",
                "button-outlined");
        session.offer(
                "Edit " + creature.name(),
                fields.form(initiative)
                        .submit(
                                "Save",
                                () -> {
                                    Sheet sheet = fields.sheet();
                                    if (session.play(new RosterCommand.Edit(
                                            creature.name(), sheet, Form.optional(initiative)))) {
                                        session.panels().close();
                                        if (sheet.side() == Side.PARTY) {
                                            session.notices()
                                                    .attempt(() -> session.home()
                                                            .party()
                                                            .replace(creature.sheet(), sheet));
                                        }
                                    }
                                },
                                remove));
    }

    /** For a member of the kept party, outside any encounter. */
    public static void edit(Session session, Sheet member, Consumer<Sheet> edited) {
        SheetFields fields = new SheetFields(session.rules(), member, true);
        session.panels().show("Edit " + member.name(), fields.form().submit("Save", () -> {
            edited.accept(fields.sheet());
            session.panels().close();
        }));
    }
}
