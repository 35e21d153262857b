package flashover.ui.kit;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Save;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Damage and the save against it, as a spell or a hazard has them. Reading a field that is wrong throws IllegalArgumentException. */
public final class DamageFields {
    private final TextField damage = Ui.field("Damage", "", 4);
    private final ComboBox<Optional<DamageType>> type =
            Form.optionalChoice("Type", List.of(DamageType.values()), "None", Names::title);
    private final ComboBox<Optional<Ability>> ability;
    private final TextField dc = Form.number("DC", 15, "");

    public DamageFields(String saveCaption) {
        ability = Form.optionalChoice(saveCaption, List.of(Ability.values()), "None", Names::title);
        damage.setPromptText("none");
    }

    public List<Control> controls() {
        return List.of(damage, type, ability, dc);
    }

    /** With no save, the DC stays as it was. */
    public void fill(@Nullable Dice dice, @Nullable DamageType kind, @Nullable Save save) {
        damage.setText(Objects.toString(dice, ""));
        type.setValue(Optional.ofNullable(kind));
        ability.setValue(Optional.ofNullable(save).map(Save::ability));
        if (save != null) {
            dc.setText(Integer.toString(save.dc()));
        }
    }

    public @Nullable Dice damage() {
        return Form.dice(damage);
    }

    public @Nullable DamageType type() {
        return type.getValue().orElse(null);
    }

    public @Nullable Save save() {
        return ability.getValue().map(it -> new Save(it, Form.required(dc))).orElse(null);
    }
}
