package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.play.Command;
import flashover.play.RosterCommand;
import flashover.rules.Ability;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.storage.KeptParty;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Adds a creature or edits one. A name is all that it needs. The kept party changes only if the GM ticks the box for that. */
public final class CreatureForm {
    private CreatureForm() {}

    /** With no square, a party member goes beside the party, and the GM is asked where anyone else stands. */
    public static void add(Session session, @Nullable Square at) {
        Sheet blank = Sheet.of("New").withSide(session.encounter().turn().playing() ? Side.ENEMY : Side.PARTY);
        SheetFields fields = new SheetFields(session.rules(), blank, false);
        TextField initiative = Form.number("Initiative", null, "roll");
        TextField count = Form.number("How many", null, "1");
        CheckBox keep = Form.tick("Keep in the party for later encounters", false);
        PortraitField portrait = new PortraitField(session, null);
        Form form = fields.form(initiative, count).row(portrait).row(keep);
        Consumer<Runnable> add = then -> {
            Integer number = Form.optional(count);
            List<Sheet> kept = new ArrayList<>();
            session.notices().attempt(() -> kept.addAll(session.home().party().read()));
            Sheet entered = fields.sheet().withPortrait(portrait.portrait());
            // In play the side starts as Enemy, which is no reason to make a latecomer one.
            boolean latecomers = entered.side() == blank.side()
                    && number == null
                    && PartyList.names(entered.name()).stream()
                            .allMatch(name -> member(kept, name).isPresent()
                                    && session.encounter().find(name.strip()) == null);
            Sheet typed = latecomers ? entered.withSide(Side.PARTY) : entered;
            Integer rolled = Form.optional(initiative);
            Bounds.check("the number", number, 1, Encounter.MOST_CREATURES);
            if (keep.isSelected() && (typed.side() != Side.PARTY || requireNonNullElse(number, 1) != 1)) {
                throw new IllegalArgumentException(
                        "only single creatures whose side is Party can be kept in the party");
            }
            if (typed.side() != Side.PARTY) {
                place(session, typed, number, at, square -> {
                    if (addEach(session, List.of(typed), square, rolled, number, false)) {
                        then.run();
                    }
                });
            } else if (addEach(
                    session,
                    PartyList.names(typed.name()).stream()
                            .map(name -> asKept(kept, typed.withName(name)))
                            .toList(),
                    at,
                    rolled,
                    number,
                    keep.isSelected())) {
                then.run();
            }
        };
        session.offer(
                "Add a creature",
                form.submit(
                        "Add",
                        () -> add.accept(session.panels()::close),
                        Ui.button("Add, then another", () -> form.attempt(() -> add.accept(() -> add(session, null)))),
                        Ui.button("From the bestiary…", () -> BestiaryForm.open(session, at))));
    }

    private static Optional<Sheet> member(List<Sheet> kept, String name) {
        return kept.stream()
                .filter(it -> it.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** The kept member of that name if there is one, with any numbers that the GM has typed. */
    private static Sheet asKept(List<Sheet> kept, Sheet typed) {
        return member(kept, typed.name())
                .map(it -> {
                    Map<Ability, Integer> saves = new HashMap<>(it.saves());
                    Map<Ability, Integer> scores = new HashMap<>(it.abilities());
                    saves.putAll(typed.saves());
                    scores.putAll(typed.abilities());
                    return KeptParty.amended(it, Sheet.of(typed.name()), typed)
                            .withSaves(saves)
                            .withAbilities(scores);
                })
                .orElse(typed);
    }

    /** Whoever of the kept party is not yet here. It is put forward in a scene that is being prepared without any of them. */
    public static Action bringingTheParty(Session session) {
        return Action.of("Bring in the party", () -> session.withParty(party -> bringTheParty(session, party.read())))
                .offeredIf(() -> session.encounter().round() == 0
                        && session.encounter().wholeParty().isEmpty()
                        && Files.exists(session.home().party().file()));
    }

    /** Keeps the party member in focus, with their sheet as it is now. */
    public static Action keeping(Session session) {
        return new CreatureActions(session)
                .action(
                        "Keep in the party",
                        it -> it.side() == Side.PARTY,
                        it -> session.withParty(party -> {
                            party.keep(it.sheet());
                            session.notices().say(it.name() + " is kept for later encounters.");
                        }));
    }

    private static void bringTheParty(Session session, List<Sheet> kept) {
        List<Sheet> absent = Lists.minus(kept, it -> session.encounter().find(it.name()) != null);
        if (kept.isEmpty()) {
            session.notices().say("No party is kept yet. Enter one under File > The kept party.");
        } else if (absent.isEmpty()) {
            session.notices().say("They are all here.");
        } else {
            session.requests().pickSquare("The party: where?", at -> addEach(session, absent, at, null, null, false));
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
            session.requests().pickSquare(several + Names.isolated(sheet.name()) + ": where?", adding);
        }
    }

    /** One after another, since each may have to wait for its initiative. */
    private static boolean addEach(
            Session session,
            List<Sheet> sheets,
            @Nullable Square at,
            @Nullable Integer initiative,
            @Nullable Integer number,
            boolean keep) {
        if (sheets.isEmpty()) {
            return true;
        }
        Sheet sheet = sheets.get(0);
        return session.play(
                new RosterCommand.Add(sheet, at, initiative, null, number, sheet.side() != Side.PARTY),
                Map.of(),
                () -> {
                    if (keep) {
                        session.withParty(party -> party.keep(sheet));
                    }
                    if (sheet.portrait() != null) {
                        new PortraitActions(session).keep(sheet);
                    }
                    addEach(session, sheets.subList(1, sheets.size()), null, initiative, number, keep);
                });
    }

    private static void save(
            Session session, Creature creature, Sheet sheet, @Nullable Integer initiative, boolean keep) {
        Command edit = new RosterCommand.Edit(creature.name(), sheet, initiative);
        boolean otherPortrait =
                !Objects.equals(sheet.portrait(), creature.sheet().portrait());
        // One that is renamed as well leaves its kind, whose portrait then stays.
        boolean wholeKind = otherPortrait && sheet.name().equals(creature.name());
        if (session.playTogether(
                wholeKind
                        ? List.of(new RosterCommand.SetPortrait(creature.name(), sheet.portrait()), edit)
                        : List.of(edit))) {
            session.panels().close();
            if (otherPortrait) {
                new PortraitActions(session).keep(sheet);
            }
            if (keep && sheet.side() == Side.PARTY) {
                session.withParty(party -> party.amend(creature.sheet(), sheet));
            } else if (keep) {
                session.withParty(party -> party.remove(creature.name()));
            }
        }
    }

    public static void edit(Session session, Creature creature) {
        CheckBox keep = Form.tick("Make this change in the kept party too", false);
        Ui.show(keep, creature.side() == Side.PARTY);
        SheetFields fields = new SheetFields(session.rules(), creature.sheet(), true);
        PortraitField portrait = new PortraitField(session, creature.sheet().portrait());
        TextField initiative = Form.number("Initiative", creature.initiative(), "roll");
        Button remove = Ui.button(
                "Remove",
                () -> session.playAndClose(new RosterCommand.Remove(creature.name())),
                "danger",
                "button-outlined");
        session.offer(
                "Edit " + Names.isolated(creature.name()),
                fields.form(initiative)
                        .row(portrait)
                        .row(keep)
                        .submit(
                                "Save",
                                () -> save(
                                        session,
                                        creature,
                                        fields.sheet().withPortrait(portrait.portrait()),
                                        Form.touched(initiative) ? Form.optional(initiative) : null,
                                        keep.isSelected()),
                                remove));
    }

    /** For a member of the kept party, outside any encounter. */
    public static void edit(Session session, Sheet member, Consumer<Sheet> edited) {
        SheetFields fields = new SheetFields(session.rules(), member, true);
        PortraitField portrait = new PortraitField(session, member.portrait());
        session.panels()
                .show(
                        "Edit " + Names.isolated(member.name()),
                        fields.form().row(portrait).submit("Save", () -> {
                            Sheet sheet = fields.sheet().withPortrait(portrait.portrait());
                            session.panels().close();
                            edited.accept(sheet);
                        }));
    }
}
