package flashover.ui.kit;

import static java.util.Objects.requireNonNull;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.narration.Words;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Labelled fields in rows. Reading one that is wrong throws IllegalArgumentException, and submitting shows its message. */
public final class Form extends VBox {
    private final Label problem = Ui.paragraph("", "problem");
    private @Nullable Runnable submit;
    private @Nullable Button main;

    public Form() {
        Ui.styled(this, "form");
        Ui.fill(problem, "");
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && submit != null && !(event.getTarget() instanceof Button)) {
                event.consume();
                submit.run();
            }
        });
    }

    public Form row(Node... cells) {
        getChildren().add(Ui.row("form-row", cells));
        return this;
    }

    /** A row of controls, each under its caption. */
    public Form fields(Collection<? extends Control> controls) {
        return row(controls.stream().map(Form::captioned).toArray(Node[]::new));
    }

    /** The same in columns of one width, so that such rows line up. */
    public Form columns(Collection<? extends Control> controls) {
        List<VBox> cells = controls.stream().map(Form::captioned).toList();
        cells.forEach(cell -> {
            cell.setMinWidth(0);
            cell.setPrefWidth(0);
        });
        return row(cells.toArray(Node[]::new));
    }

    public Form note(String text) {
        getChildren().add(Ui.paragraph(text, "muted"));
        return this;
    }

    /** Ends the form with its main button, which Enter also presses, after any others. */
    public Form submit(String label, Runnable effect, Node... others) {
        submit = () -> attempt(effect);
        HBox buttons = Ui.row("form-buttons", others);
        main = Ui.button(label, submit, "accent");
        buttons.getChildren().addAll(Ui.spacer(), main);
        getChildren().addAll(problem, buttons);
        return this;
    }

    /** Rewords the main button. */
    public void submitAs(String label) {
        requireNonNull(main).setText(label);
    }

    public void focusSubmit() {
        requireNonNull(main).requestFocus();
    }

    public void attempt(Runnable effect) {
        try {
            Ui.fill(problem, "");
            effect.run();
        } catch (IllegalArgumentException wrong) {
            Ui.fill(problem, Words.sentence(wrong));
        }
    }

    /** A control under its caption, which is its accessible name. */
    public static VBox captioned(Control control) {
        Label caption = Ui.whole(Ui.label(control.getAccessibleText(), "caption"));
        caption.textProperty().bind(control.accessibleTextProperty());
        caption.setLabelFor(control);
        control.setMaxWidth(Double.MAX_VALUE);
        return Ui.grown(Ui.column("form-cell", caption, control));
    }

    public static TextField number(String name, @Nullable Integer value, String whenEmpty) {
        TextField field = Ui.field(name, value == null ? "" : value.toString(), 3);
        field.setPromptText(whenEmpty);
        return field;
    }

    public static <T> ComboBox<T> choice(String name, List<T> options, T chosen, Function<T, String> label) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(options));
        box.setAccessibleText(name);
        box.setValue(chosen);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : label.apply(option);
            }

            @Override
            public T fromString(String text) {
                return Names.pick(text, name, options, label);
            }
        });
        StringBuilder typed = new StringBuilder();
        box.showingProperty().subscribe(() -> typed.setLength(0));
        box.focusedProperty().subscribe(() -> typed.setLength(0));
        box.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            // Letters that spell the start of no option begin a new search.
            for (String start : List.of(typed + key.getCharacter(), key.getCharacter())) {
                Optional<T> found = box.getItems().stream()
                        .filter(it -> label.apply(it).regionMatches(true, 0, start, 0, start.length()))
                        .findFirst();
                if (!start.isBlank() && found.isPresent()) {
                    typed.replace(0, typed.length(), start);
                    box.setValue(found.get());
                    return;
                }
            }
        });
        return box;
    }

    /** A choice that can also be none of the options, as it is at first. */
    public static <T> ComboBox<Optional<T>> optionalChoice(
            String name, List<T> options, String none, Function<T, String> label) {
        List<Optional<T>> all = Stream.concat(
                        Stream.of(Optional.<T>empty()), options.stream().map(Optional::of))
                .toList();
        return choice(name, all, Optional.empty(), option -> option.map(label).orElse(none));
    }

    /** Null for an empty field. */
    public static @Nullable Dice dice(TextField field) {
        return field.getText().isBlank() ? null : Dice.parse(field.getText());
    }

    public static CheckBox tick(String label, boolean on) {
        CheckBox box = new CheckBox(label);
        box.setMnemonicParsing(false);
        box.setSelected(on);
        return box;
    }

    /** Null for an empty field. */
    public static @Nullable Integer optional(TextField field) {
        String text = Dice.withPlainMinus(field.getText().strip());
        if (!text.isEmpty() && !text.matches("[+-]?\\d{1,8}")) {
            field.requestFocus();
            throw new IllegalArgumentException(
                    field.getAccessibleText() + " must be a whole number, not \"" + text + '"');
        }
        return text.isEmpty() ? null : Integer.valueOf(text);
    }

    /** Play goes on while a form is open, so a field that the GM has left alone may no longer be true. */
    public static boolean touched(TextField field) {
        return !field.getText().equals(field.getUserData());
    }

    public static int required(TextField field) {
        Integer value = optional(field);
        if (value == null) {
            field.requestFocus();
            throw new IllegalArgumentException(field.getAccessibleText() + " needs a number");
        }
        return value;
    }
}
