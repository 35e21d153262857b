package flashover.ui.creature;

import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.narration.Words;
import flashover.rules.Sheet;
import flashover.storage.BadFile;
import flashover.storage.KeptParty;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The kept party: a line for each member, a field that takes more names, and any other versions of it. */
public final class PartyList extends VBox {
    private final Session session;
    private final Runnable changed;
    private final VBox lines = new VBox();
    private final TextField names = Ui.field("Add to the party", "", 12);
    private final VBox versions = Ui.column("party");
    private final Button levelling = Ui.button("", () -> {}, "chip");
    private final PartyChooser chooser;
    private List<Sheet> party = List.of();

    public PartyList(Session session, Runnable changed) {
        this.session = session;
        this.changed = changed;
        Ui.styled(this, "party");
        names.setPromptText("Type names, with commas, and Enter");
        names.setOnAction(event -> addTyped());
        names.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                addTyped();
            }
        });
        chooser = new PartyChooser(session, this::showChange);
        Button grid = Ui.button("Type their numbers…", () -> PartyGrid.open(session, this::showChange), "chip");
        grid.addEventFilter(ActionEvent.ACTION, event -> addTyped());
        Button importing = Ui.withTooltip(
                Ui.button(
                        "Import characters…", () -> session.requests().imports().importFiles(), "chip"),
                "From D&D Beyond, Foundry, Fight Club or Improved Initiative");
        importing.addEventFilter(ActionEvent.ACTION, event -> addTyped());
        FlowPane buttons = Ui.styled(new FlowPane(importing, grid, chooser.adding()), "chips");
        getChildren().addAll(chooser, lines, names, buttons, levelling, versions);
        Ui.show(levelling, false);
        reload();
    }

    /** For a list on a page, since an import changes the party from a panel that lies over it. */
    public void catchUp() {
        session.notices().attempt(() -> {
            if (!party.equals(session.home().party().read())) {
                showChange();
            }
        });
    }

    /** Shows the list in a panel, which an edit comes back to. */
    public static void open(Session session) {
        open(session, () -> {});
    }

    public static void open(Session session, Runnable changed) {
        PartyList list = new PartyList(session, () -> {
            if (session.panels().current().get() == null) {
                open(session, changed);
            }
            changed.run();
        });
        session.panels()
                .show(
                        "The kept party",
                        new Form().note("New encounters start with these.").row(Ui.grown(list)));
    }

    public List<Sheet> party() {
        return party;
    }

    static List<String> names(String typed) {
        return Pattern.compile("[,;]")
                .splitAsStream(typed)
                .filter(name -> !name.isBlank())
                .toList();
    }

    @Override
    public void requestFocus() {
        names.requestFocus();
    }

    /** Takes in any names that are still in the field. */
    public void addTyped() {
        List<String> typed = names(names.getText());
        try {
            List<Sheet> members = typed.stream().map(Sheet::of).toList();
            if (!members.isEmpty()) {
                names.clear();
                change(kept -> members.forEach(kept::add));
            }
        } catch (IllegalArgumentException wrong) {
            session.notices().warn(Words.sentence(wrong));
        }
    }

    /** Offers to give this level to the members who have none. */
    public void offerLevel(@Nullable Integer level) {
        Ui.show(levelling, level != null && party.stream().anyMatch(it -> it.level() == null));
        if (level != null) {
            levelling.setText("Keep them at level " + level);
            levelling.setOnAction(event -> change(kept ->
                    kept.change(all -> Lists.changed(all, it -> it.level() == null, it -> it.withLevel(level)))));
        }
    }

    private void change(Consumer<KeptParty> change) {
        change(session.home().party(), change);
    }

    private void change(KeptParty kept, Consumer<KeptParty> change) {
        session.notices().attempt(() -> change.accept(kept));
        showChange();
    }

    private void showChange() {
        reload();
        changed.run();
    }

    private void reload() {
        party = List.of();
        session.notices().attempt(() -> party = session.home().party().read());
        session.notices().attempt(chooser::refresh);
        lines.getChildren().setAll(party.stream().map(this::line).toList());
        versions.getChildren()
                .setAll(session.home().party().otherVersions().stream()
                        .map(this::version)
                        .toList());
    }

    private Node version(KeptParty other) {
        String members;
        try {
            members = other.read().stream()
                    .map(it -> facts(it).isEmpty() ? it.name() : it.name() + " (" + facts(it) + ")")
                    .collect(joining(", "));
        } catch (BadFile unreadable) {
            members = "it can't be read";
        }
        return Ui.column(
                "party",
                Ui.paragraph("Another version, in " + other.file().getFileName() + ": " + members, "problem"),
                Ui.row(
                        "member",
                        Ui.button("Use that version", () -> change(kept -> kept.swapFor(other)), "chip"),
                        Ui.button(
                                "Delete that version",
                                () -> change(kept -> other.delete(session.home().trash())),
                                "chip")));
    }

    private static String facts(Sheet member) {
        return Words.joinWithDots(List.of(
                member.level() == null ? "" : "level " + member.level(),
                member.ac() == null ? "" : "AC " + member.ac(),
                member.hp() == null ? "" : member.hp() + " hp"));
    }

    private void offerBack(Sheet removed) {
        lines.getChildren()
                .add(Ui.button(
                        "Put " + Names.isolated(removed.name()) + " back",
                        () -> change(kept -> kept.add(removed)),
                        "chip"));
    }

    private Node line(Sheet member) {
        // Another party can be chosen while the form is open.
        KeptParty own = session.home().party();
        Action edit = Action.of(
                "Edit " + Names.isolated(member.name()),
                () -> CreatureForm.edit(session, member, sheet -> change(own, kept -> kept.amend(member, sheet))));
        Action remove = Action.of("Remove " + Names.isolated(member.name()), () -> {
            change(kept -> kept.remove(member.name()));
            offerBack(member);
        });
        return Ui.row(
                "member",
                Ui.label(member.name()),
                Ui.spacer(),
                Ui.whole(Ui.label(facts(member), "muted", "small")),
                Ui.button(Icon.EDIT, edit, "flat", "tiny"),
                Ui.button(Icon.CLOSE, remove, "flat", "tiny"));
    }
}
