package flashover.ui;

import flashover.common.OperatingSystem;
import flashover.common.Version;
import flashover.storage.ErrorLog;
import flashover.ui.kit.Form;
import flashover.ui.kit.KeyNames;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The list of keys, the error log and the credits. */
final class Help {
    private static final List<List<String>> GESTURES = List.of(
            List.of("Douse a square; open or shut a door", "Click"),
            List.of("Move a token", "Drag"),
            List.of("Place it with no rules", "Shift+drag"),
            List.of("Set a waypoint while dragging", "Space"),
            List.of("Select several", "Shift+click, or Shift+drag the floor"),
            List.of("A monster's action, on its turn", "1 to 9"),
            List.of("Hit or react; miss", "Y; N"),
            List.of("Pan", "Scroll or drag"),
            List.of("Move the cursor; click there", "Arrows; Enter"),
            List.of("Click the door on that side", "Shift+arrow"),
            List.of("Everything that can be done there", "Right-click"),
            List.of("Damage; heal", "7 fire; +5"),
            List.of("Pass, fail, skip or roll a die", "P F S R"),
            List.of("Roll all that are left", "A"),
            List.of("They held their breath; they crawled", "B; C"),
            List.of("Go to the menus", OperatingSystem.MACOS.isCurrent() ? "Tap ⌥" : "Tap Alt, or F10"),
            List.of("This list", "?"),
            List.of("Close, cancel or let go", "Esc"));

    private Help() {}

    static void keys(Session session, List<Menus.Section> sections) {
        List<Node> lines = new ArrayList<>();
        headed(
                lines,
                "At the table",
                GESTURES.stream()
                        .map(gesture -> line(gesture.get(0), KeyNames.inText(gesture.get(1))))
                        .toList());
        for (Menus.Section section : sections) {
            headed(
                    lines,
                    section.name(),
                    section.actions()
                            .filter(action -> action.key() != null)
                            .map(action -> line(action.label().replace("…", ""), action.keyName()))
                            .toList());
        }
        FlowPane columns = Ui.styled(new FlowPane(), "keys");
        columns.setRowValignment(VPos.TOP);
        int each = (lines.size() + 3) / 4;
        for (int from = 0; from < lines.size(); from += each) {
            columns.getChildren()
                    .add(Ui.column(
                            "key-column",
                            lines.subList(from, Math.min(lines.size(), from + each))
                                    .toArray(Node[]::new)));
        }
        session.panels().show("Keys and gestures", columns);
    }

    static void errors(Session session) {
        ErrorLog log = session.home().errorLog();
        String errors = log.text();
        Form form = Ui.styled(new Form(), "wide");
        if (errors.isEmpty()) {
            form.note("No errors have been recorded.");
        } else {
            TextArea text = new TextArea(errors);
            text.setEditable(false);
            text.setAccessibleText("Error log");
            form.note("To report a fault, copy this or send the file "
                            + log.file().toAbsolutePath() + ".")
                    .row(Ui.grown(text))
                    .submit("Copy", () -> {
                        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, errors));
                        session.notices().say("The error log is on the clipboard.");
                    });
        }
        session.panels().show("Error log", form);
    }

    static void about(Session session) {
        Form text = Ui.styled(new Form(), "wide")
                .note("A game master's companion, compatible with fifth edition. Free software under the MIT licence.")
                .note("Your encounters and house rules are in "
                        + session.home().folder().toAbsolutePath() + ".")
                .note("""
                        The rules come from:
                        “Burning Building - Encounter Location”, Dump Stat Adventures
                        “Outrun the Explosion”, James Introcaso, World Builder Blog
                        “Battlefield Events”, Russ Morrissey, EN5ider
                        “Burning Sword & Sorcery Cities”, The Vanishing Tower""")
                .note(
                        "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC"
                                + " and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the"
                                + " Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode."
                                + " Conversion of this document from the original PDF to other formats was performed by the team at Tabyltop (https://www.tabyltop.com).")
                .note(
                        "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at"
                                + " https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License,"
                                + " available at https://creativecommons.org/licenses/by/4.0/legalcode.")
                .note(
                        "The text of both was extracted, restructured and corrected for typing and conversion errors. The conditions and the tables of madness are reworded and shortened.")
                .note(
                        "Set in Inter (SIL Open Font License), with Font Awesome Free icons (SIL Open Font License) and AtlantaFX (MIT)."
                                + " Emblems are by Lorc, Delapouite and others, from game-icons.net (CC BY 3.0).");
        session.panels().show("About Flashover " + Version.number(), text);
    }

    /** A heading is one with its first line, so that no column ends on it. */
    private static void headed(List<Node> lines, String heading, List<Node> under) {
        lines.add(new VBox(Ui.label(heading.toUpperCase(Locale.ROOT), "title"), under.get(0)));
        lines.addAll(under.subList(1, under.size()));
    }

    private static Node line(String what, String keys) {
        return Ui.row("key-line", Ui.grown(Ui.paragraph(what)), Ui.whole(Ui.label(keys, "muted")));
    }
}
