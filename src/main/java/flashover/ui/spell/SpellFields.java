package flashover.ui.spell;

import flashover.encounter.Lists;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Names;
import flashover.rules.Rules;
import flashover.rules.Save;
import flashover.rules.Spell;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The area's traits. A preset fills them in, and any of them can then be changed. */
public final class SpellFields extends VBox {
    private final ComboBox<Spell.Shape> shape =
            Form.choice("Shape", List.of(Spell.Shape.values()), Spell.Shape.SPHERE, Names::title);
    private final TextField feet = Form.number("Feet", null, "");
    private final TextField width = Form.number("Width", null, "5");
    private final TextField damage = Ui.field("Damage", "", 4);
    private final ComboBox<Optional<DamageType>> type =
            Form.optionalChoice("Type", List.of(DamageType.values()), "None", Names::title);
    private final ComboBox<Optional<Ability>> save =
            Form.optionalChoice("Save for half", List.of(Ability.values()), "None", Names::title);
    private final TextField dc = Form.number("DC", 15, "");
    private final CheckBox douses = Form.tick("Douses", false);
    private final CheckBox ignites = Form.tick("Ignites", false);
    private final CheckBox wind = Form.tick("Wind", false);
    private Spell preset = Spell.BLANK;

    SpellFields(Rules rules) {
        Ui.styled(this, "tool-options");
        List<Spell> presets =
                Lists.plus(rules.spells().stream().map(Spell.Preset::spell).toList(), Spell.BLANK);
        ComboBox<Spell> pick = Form.choice("Spell", presets, presets.get(0), Spell::name);
        pick.valueProperty().subscribe(this::fill);
        width.disableProperty().bind(shape.valueProperty().isNotEqualTo(Spell.Shape.LINE));
        damage.setPromptText("8d6");
        getChildren()
                .addAll(
                        Ui.row(
                                "form-row",
                                Form.captioned(pick),
                                Form.captioned(shape),
                                Form.captioned(feet),
                                Form.captioned(width),
                                douses,
                                ignites,
                                wind),
                        Ui.row(
                                "form-row",
                                Form.captioned(damage),
                                Form.captioned(type),
                                Form.captioned(save),
                                Form.captioned(dc)));
    }

    private void fill(Spell spell) {
        preset = spell;
        shape.setValue(spell.shape());
        feet.setText(Integer.toString(spell.feet()));
        width.setText(Objects.toString(spell.width(), ""));
        damage.setText(Objects.toString(spell.damage(), ""));
        type.setValue(Optional.ofNullable(spell.type()));
        save.setValue(Optional.ofNullable(spell.save()).map(Save::ability));
        if (spell.save() != null) {
            dc.setText(Integer.toString(spell.save().dc()));
        }
        douses.setSelected(spell.douses());
        ignites.setSelected(spell.ignites());
        wind.setSelected(spell.wind());
    }

    /** Throws IllegalArgumentException while a field is wrong. */
    Spell spell() {
        return new Spell(
                preset.name(),
                shape.getValue(),
                Form.required(feet),
                Form.optional(width),
                douses.isSelected(),
                ignites.isSelected(),
                wind.isSelected(),
                Form.dice(damage),
                type.getValue().orElse(null),
                save.getValue()
                        .map(ability -> new Save(ability, Form.required(dc)))
                        .orElse(null));
    }
}
