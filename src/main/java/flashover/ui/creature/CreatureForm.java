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
import java.util.Map;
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
            return addEach(session, names.stream().map(typed::named).toList(), at, Form.optional(initiative), number);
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

    /** One after another, since each may have to wait for its initiative. */
    private static boolean addEach(
            Session session,
            List<Sheet> sheets,
            @Nullable Square at,
            @Nullable Integer initiative,
            @Nullable Integer number) {
        if (sheets.isEmpty()) {
            return true;
        }
        Sheet sheet = sheets.get(0);
        return session.play(
                new RosterCommand.Add(sheet, at, initiative, null, number, sheet.side() != Side.PARTY),
                Map.of(),
                () -> {
                    if (sheet.side() == Side.PARTY && requireNonNullElse(number, 1) == 1) {
                        keep(session, sheet);
                    }
                    addEach(session, sheets.subList(1, sheets.size()), null, initiative, number);
                });
    }

    /** What was changed is changed in the kept party too, and undone there with the step. */
    private static void save(Session session, Creature creature, Sheet sheet, @Nullable Integer initiative) {
        if (session.play(new RosterCommand.Edit(creature.name(), sheet, initiative))) {
            session.panels().close();
            if (sheet.side() == Side.PARTY) {
                KeptParty party = session.home().party();
                session.notices().attempt(() -> {
                    Sheet kept = party.find(creature.name());
                    if (kept != null) {
                        Sheet amended = KeptParty.amended(kept, creature.sheet(), sheet);
                        party.replace(kept, amended);
                        session.history().tie(() -> party.replace(amended, kept), () -> party.replace(kept, amended));
                    }
                });
            }
        }
    }

    /** Undoing the step takes a newcomer out of the kept party again. */
    private static void keep(Session session, Sheet member) {
        KeptParty party = session.home().party();
        session.notices().attempt(() -> {
            if (party.find(member.name()) == null) {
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
                                () -> save(
                                        session,
                                        creature,
                                        fields.sheet(),
                                        Form.touched(initiative) ? Form.optional(initiative) : null),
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
