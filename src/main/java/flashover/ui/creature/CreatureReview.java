package flashover.ui.creature;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.importers.ImportedCreature;
import flashover.importers.text.StatBlockText;
import flashover.narration.Words;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.Sheet;
import flashover.storage.OwnMonsters;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Shows what was imported or typed before it is kept, and lets the GM correct it. */
public final class CreatureReview {
    private static final String NEW_MONSTER = """
            New monster
            Medium humanoid, any alignment
            Armor Class 12
            Hit Points 11 (2d8 + 2)
            Speed 30 ft.
            STR DEX CON INT WIS CHA
            12 (+1) 12 (+1) 12 (+1) 10 (+0) 10 (+0) 10 (+0)
            Senses passive Perception 10
            Languages Common
            Challenge 1/4 (50 XP)

            Actions
            Spear. Melee Weapon Attack: +3 to hit, reach 5 ft., one target. Hit: 4 (1d6 + 1) piercing damage.
            """;

    private final Session session;
    private final List<ReviewedCreature> creatures;
    private final CreatureKeeping keeping;
    private final CorrectionPane pane;
    private final Form form = Ui.styled(new Form(), "review");
    private final Label fate = Ui.grown(Ui.paragraph("", "muted", "review-fate"));
    private final CheckBox replace = Ui.whole(Form.tick("", false));
    private final TextField count = Form.number("How many", null, "1");
    private final HBox counting = Ui.whole(Ui.row("review-count", Ui.whole(Ui.label("How many", "caption")), count));
    private final Button keepOnly = Ui.button("Keep only", () -> form.attempt(() -> keep(false)));
    private final @Nullable ReviewList list;

    private ReviewedCreature shown;
    private boolean mayClose;

    private CreatureReview(Session session, List<ImportedCreature> imported, OwnMonsters.@Nullable Kept edited) {
        this.session = session;
        creatures = imported.stream().map(ReviewedCreature::new).toList();
        shown = creatures.get(0);
        keeping = new CreatureKeeping(session, edited);
        shown.replaces().set(edited != null);
        pane = Ui.grown(new CorrectionPane(session.rules(), shown, this::refresh));
        list = creatures.size() == 1 ? null : new ReviewList(creatures, this::show, this::refresh);
        replace.setOnAction(event -> {
            ticked().forEach(it -> it.replaces().set(replace.isSelected()));
            refresh();
        });
        form.row(list == null ? new Node[] {pane} : new Node[] {list, pane})
                .submit("Keep", () -> keep(placeable()), fate, replace, counting, keepOnly);
        form.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
                event.consume();
                form.attempt(() -> keep(placeable()));
            }
        });
        Ui.mark(form, "several", list != null);
        refresh();
    }

    /** There must be at least one. */
    public static void open(Session session, List<ImportedCreature> imported) {
        session.notices().attempt(() -> {
            CreatureReview review = new CreatureReview(session, imported, null);
            review.present(imported.size() == 1 ? "Review" : "Review " + Words.count(imported.size(), "creature"));
            review.form.focusSubmit();
        });
    }

    static void typeNew(Session session) {
        write(session, "New monster", StatBlockText.read(NEW_MONSTER).get(0), null);
    }

    static void copy(Session session, Monster monster) {
        write(session, "A copy of " + Names.isolated(monster.name()), asText(monster.entry()), null);
    }

    static void edit(Session session, OwnMonsters.Kept kept) {
        write(session, "Edit " + Names.isolated(kept.name()), asText(kept.entry()), kept);
    }

    private static ImportedCreature asText(MonsterEntry entry) {
        return new ImportedCreature(entry, StatBlockText.print(entry), List.of());
    }

    private static void write(
            Session session, String title, ImportedCreature start, OwnMonsters.@Nullable Kept edited) {
        session.notices().attempt(() -> {
            CreatureReview review = new CreatureReview(session, List.of(start), edited);
            review.present(title);
            review.pane.startCorrecting();
        });
    }

    /** Esc is easily pressed, so a review with corrections comes back once. */
    private void present(String title) {
        session.panels().show(title, form);
        session.panels().current().addListener(new ChangeListener<Panels.@Nullable Panel>() {
            @Override
            public void changed(
                    ObservableValue<? extends Panels.@Nullable Panel> panel,
                    Panels.@Nullable Panel was,
                    Panels.@Nullable Panel now) {
                panel.removeListener(this);
                if (!mayClose) {
                    pane.takeCorrections();
                    mayClose = true;
                    if (creatures.stream().anyMatch(ReviewedCreature::corrected)) {
                        Platform.runLater(() -> {
                            session.panels().show(title, form);
                            session.notices()
                                    .warn("Your corrections are not kept yet. Close this again to leave without them.");
                        });
                    }
                }
            }
        });
    }

    private void show(ReviewedCreature creature) {
        shown = creature;
        pane.show(creature);
        refresh();
    }

    private List<ReviewedCreature> ticked() {
        return Lists.minus(creatures, it -> !it.ticked().get());
    }

    private List<ReviewedCreature> tickedMonsters() {
        return Lists.minus(ticked(), ReviewedCreature::character);
    }

    /** A whole bestiary is for keeping, not for putting on the map. */
    private boolean placeable() {
        return session.atTable() && tickedMonsters().size() <= 1 && !keeping.edits();
    }

    private void refresh() {
        List<ReviewedCreature> clashing = keeping.clashing(tickedMonsters());
        Ui.show(replace, !clashing.isEmpty() && !keeping.edits());
        replace.setText(
                clashing.size() == 1
                        ? "Replace my " + Names.isolated(clashing.get(0).name())
                        : "Replace my " + clashing.size() + " of the same names");
        replace.setSelected(!clashing.isEmpty()
                && clashing.stream().allMatch(it -> it.replaces().get()));
        fate.setText(keeping.fate(shown));
        Ui.show(counting, placeable() && tickedMonsters().size() == 1);
        Ui.show(keepOnly, placeable());
        form.submitAs((list == null ? "Keep" : "Keep " + ticked().size()) + (placeable() ? " and put on the map" : ""));
        if (list != null) {
            list.refresh();
        }
    }

    private void keep(boolean place) {
        pane.takeCorrections();
        List<ReviewedCreature> ticked = ticked();
        if (ticked.isEmpty()) {
            throw new IllegalArgumentException("tick at least one");
        }
        for (ReviewedCreature creature : ticked) {
            if (creature.problem() != null) {
                throw new IllegalArgumentException(
                        "the corrections to " + Names.isolated(creature.name()) + " can't be read yet");
            }
        }
        Integer number = place ? Form.optional(count) : null;
        Bounds.check("the number", number, 1, Encounter.MOST_CREATURES);
        session.notices().attempt(() -> {
            List<Sheet> characters = keeping.keep(ticked);
            List<ReviewedCreature> monsters = tickedMonsters();
            mayClose = true;
            session.panels().close();
            if (place) {
                keeping.place(
                        characters, monsters.isEmpty() ? null : monsters.get(0).sheet(session.rules()), number);
            } else if (!monsters.isEmpty()) {
                BestiaryForm.openMine(
                        session, monsters.size() == 1 ? monsters.get(0).name() : "");
            } else if (!session.atTable()) {
                PartyList.open(session);
            }
        });
    }
}
