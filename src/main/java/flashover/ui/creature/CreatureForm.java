package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Lists;
import flashover.grid.Square;
import flashover.play.RosterCommand;
import flashover.rules.Bounds;
import flashover.rules.Names;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.storage.KeptParty;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Adds a creature or edits one. A name is all that it needs. Party members are also kept for later encounters. */
public final class CreatureForm {
    private CreatureForm() {}

    /** With no square, a party member goes beside the party, and the GM is asked where anyone else stands. */
    public static void add(Session session, @Nullable Square at) {
        SheetFields fields = new SheetFields(
                session.rules(),
                Sheet.of("New").recast("New", session.encounter().turn().playing() ? Side.ENEMY : Side.PARTY, false),
                false);
        TextField initiative = Form.number("Initiative", null, "roll");
        TextField count = Form.number("How many", null, "1");
        Form form = fields.form(initiative, count);
        Consumer<Runnable> add = then -> {
            Sheet typed = fields.sheet();
            Integer number = Form.optional(count);
            Integer rolled = Form.optional(initiative);
            Bounds.check("the number", number, 1, Encounter.MOST_CREATURES);
            if (typed.side() != Side.PARTY) {
                place(session, typed, number, at, square -> {
                    if (addEach(session, List.of(typed), square, rolled, number)) {
                        then.run();
                    }
                });
            } else if (addEach(
                    session,
                    PartyList.names(typed.name()).stream().map(typed::named).toList(),
                    at,
                    rolled,
                    number)) {
                then.run();
            }
        };
        session.offer(
                "Add a creature",
                form.submit(
                        "Add",
                        () -> add.accept(session.panels()::close),
                        Ui.button("Add, then another", () -> form.attempt(() -> add.accept(() -> add(session, null)))),
                        Ui.button("From the bestiary…", () -> Bestiary.open(session, at))));
    }

    /** Whoever of the kept party is not yet here. It is put forward in a scene that is being prepared without any of them. */
    public static Action bringingTheParty(Session session) {
        return Action.of("Bring in the party", () -> session.notices().attempt(() -> bringTheParty(session)))
                .offeredIf(() -> session.encounter().round() == 0
                        && session.encounter().party().isEmpty()
                        && Files.exists(session.home().party().file()));
    }

    private static void bringTheParty(Session session) {
        List<Sheet> kept = session.home().party().read();
        List<Sheet> absent = Lists.minus(kept, it -> session.encounter().find(it.name()) != null);
        if (kept.isEmpty()) {
            session.notices().say("No party is kept yet. A adds its first member.");
        } else if (absent.isEmpty()) {
            session.notices().say("They are all here.");
        } else {
            session.cues().pickSquare("The party: where?", at -> addEach(session, absent, at, null, null));
        }
    }

    /** With no square, the form makes way for the GM to click one. */
    static void place(
            Session session, Sheet sheet, @Nullable Integer number, @Nullable Square at, Consumer<Square> adding) {
        if (at != null) {
            adding.accept(at);
        } else {
            session.panels().close();
            String several = number == null || number == 1 ? "" : number + " × ";
            session.cues().pickSquare(several + Names.isolated(sheet.name()) + ": where?", adding);
        }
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
                "Edit " + Names.isolated(creature.name()),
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
        session.panels()
                .show("Edit " + Names.isolated(member.name()), fields.form().submit("Save", () -> {
                    edited.accept(fields.sheet());
                    session.panels().close();
                }));
    }
}
