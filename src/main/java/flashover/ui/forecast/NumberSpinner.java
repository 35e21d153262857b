package flashover.ui.forecast;

import static flashover.common.Numbers.clamp;

import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.util.converter.IntegerStringConverter;

/** A whole number to step or to type. One that is out of range is brought into it, and an empty field changes nothing. */
final class NumberSpinner extends Spinner<Integer> {
    NumberSpinner(String name, int least, int most, int step) {
        super(least, most, least, step);
        setAccessibleText(name);
        setEditable(true);
        getEditor()
                .setTextFormatter(
                        new TextFormatter<>(change -> change.getControlNewText().matches("\\d{0,9}") ? change : null));
        getValueFactory().setConverter(new IntegerStringConverter() {
            @Override
            public Integer fromString(String text) {
                int number = text.isEmpty() ? getValue() : clamp(Long.parseLong(text), least, most);
                // The spinner rewrites its text only when its value changes.
                getEditor().setText(Integer.toString(number));
                return number;
            }
        });
    }
}
