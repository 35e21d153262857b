package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.narration.Words;
import flashover.rules.Ability;
import flashover.rules.Sheet;
import flashover.storage.KeptParty;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import org.jspecify.annotations.Nullable;

/** A whole party typed as a table. Tab goes along a row, and Enter to the next, or saves from an empty one. */
final class PartyGrid {
    private static final List<String> HEADINGS = Stream.concat(
                    Stream.of("Name", "Level", "AC", "Hit points"),
                    Stream.of(Ability.values()).map(it -> Names.title(it) + " save"))
            .toList();
    private static final int FIRST_SAVE = 4;

    /** {@code before} is null for a new member. */
    private record Row(@Nullable Sheet before, List<TextField> fields) {
        TextField name() {
            return fields.get(0);
        }

        boolean empty() {
            return before == null && fields.stream().allMatch(it -> it.getText().isBlank());
        }

        Sheet sheet() {
            Map<Ability, Integer> saves = new EnumMap<>(Ability.class);
            int column = FIRST_SAVE;
            for (Ability ability : Ability.values()) {
                Integer bonus = Form.optional(fields.get(column++));
                if (bonus != null) {
                    saves.put(ability, bonus);
                }
            }
            String typed = name().getText();
            return (before == null ? Sheet.of(typed) : before.withName(typed))
                    .withLevel(Form.optional(fields.get(1)))
                    .withAc(Form.optional(fields.get(2)))
                    .withHp(Form.optional(fields.get(3)))
                    .withSaves(saves);
        }
    }

    private final Session session;
    private final KeptParty party;
    private final GridPane grid = Ui.styled(new GridPane(), "party-grid");
    private final List<Row> rows = new ArrayList<>();

    private PartyGrid(Session session) {
        this.session = session;
        party = session.home().party();
    }

    static void open(Session session, Runnable saved) {
        session.notices().attempt(() -> new PartyGrid(session).show(saved));
    }

    private void show(Runnable saved) {
        for (String heading : HEADINGS) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(grid.getColumnConstraints().isEmpty() ? 19 : 9);
            grid.getColumnConstraints().add(column);
            grid.addRow(0, Ui.label(heading, "caption"));
        }
        party.read().forEach(this::addRow);
        addRow(null);
        session.panels()
                .show(
                        "The party's numbers",
                        Ui.styled(new Form(), "wider")
                                .row(Ui.grown(grid))
                                .note(
                                        "Tab goes along a row, and Enter to the next. Enter on the empty row saves. Only a name is needed.")
                                .submit(
                                        "Save",
                                        () -> session.notices().attempt(() -> {
                                            save();
                                            session.panels().close();
                                            saved.run();
                                        })));
    }

    private void addRow(@Nullable Sheet member) {
        List<TextField> fields = new ArrayList<>();
        fields.add(Ui.field("Name", member == null ? "" : member.name(), 8));
        fields.add(Form.number("Level", member == null ? null : member.level(), ""));
        fields.add(Form.number("AC", member == null ? null : member.ac(), ""));
        fields.add(Form.number("Hit points", member == null ? null : member.hp(), ""));
        for (Ability ability : Ability.values()) {
            fields.add(Form.number(
                    HEADINGS.get(fields.size()),
                    member == null ? null : member.saves().get(ability),
                    member == null ? "" : Words.signed(member.modifier(ability))));
        }
        Row row = new Row(member, fields);
        int index = rows.size();
        rows.add(row);
        for (TextField field : fields) {
            field.textProperty().subscribe(() -> {
                if (index == rows.size() - 1) {
                    addRow(null);
                }
            });
            field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.ENTER && !key.isShortcutDown() && !row.empty()) {
                    key.consume();
                    rows.get(index + 1).name().requestFocus();
                }
            });
        }
        grid.addRow(index + 1, fields.toArray(Node[]::new));
    }

    /** Every row is checked before any is kept. */
    private void save() {
        List<Row> typed = Lists.minus(rows, Row::empty);
        List<Sheet> sheets = typed.stream().map(this::checked).toList();
        for (int i = 0; i < typed.size(); i++) {
            Sheet after = sheets.get(i);
            Sheet before = requireNonNullElse(typed.get(i).before(), Sheet.of(after.name()));
            if (!after.equals(typed.get(i).before())) {
                party.amend(before, after);
            }
        }
    }

    private Sheet checked(Row row) {
        String name = row.name().getText().strip();
        try {
            Sheet sheet = row.sheet();
            for (Row other : Lists.minus(rows, row::equals)) {
                Sheet before = other.before();
                if (other.name().getText().strip().equalsIgnoreCase(name)
                        || (before != null && before.name().equalsIgnoreCase(name))) {
                    throw new IllegalArgumentException("another row has that name");
                }
            }
            return sheet;
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException(
                    (name.isEmpty() ? "Row " + (rows.indexOf(row) + 1) : Names.isolated(name)) + ": "
                            + wrong.getMessage(),
                    wrong);
        }
    }
}
