package flashover.ui.spell;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.AreaShape;
import flashover.rules.Rules;
import flashover.rules.Spell;
import flashover.ui.kit.DamageFields;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The area's traits. A preset fills them in, and any of them can then be changed. */
public final class SpellFields extends VBox {
    private final ComboBox<AreaShape.Kind> shape =
            Form.choice("Shape", List.of(AreaShape.Kind.values()), AreaShape.Kind.SPHERE, Names::title);
    private final TextField feet = Form.number("Feet", null, "");
    private final TextField width = Form.number("Width", null, "5");
    private final DamageFields harm = new DamageFields("Save for half");
    private final CheckBox douses = Form.tick("Douses", false);
    private final CheckBox ignites = Form.tick("Ignites", false);
    private final CheckBox wind = Form.tick("Wind", false);
    private Spell preset = Spell.BLANK;

    SpellFields(Rules rules) {
        Ui.styled(this, "tool-options");
        List<Spell> presets = Lists.plus(
                rules.spellbook().spells().stream()
                        .map(Spell.Preset::spell)
                        .filter(it -> it.shape() != null)
                        .toList(),
                Spell.BLANK);
        ComboBox<Spell> pick = Form.choice("Spell", presets, presets.get(0), Spell::name);
        pick.valueProperty().subscribe(this::fill);
        width.disableProperty().bind(shape.valueProperty().isNotEqualTo(AreaShape.Kind.LINE));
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
                                harm.controls().stream().map(Form::captioned).toArray(Node[]::new)));
    }

    private void fill(Spell spell) {
        preset = spell;
        shape.setValue(spell.shape());
        feet.setText(Integer.toString(spell.feet()));
        width.setText(Objects.toString(spell.width(), ""));
        harm.fill(spell.damage(), spell.type(), spell.save());
        douses.setSelected(spell.douses());
        ignites.setSelected(spell.ignites());
        wind.setSelected(spell.wind());
    }

    /** Throws IllegalArgumentException while a field is wrong. */
    Spell spell() {
        return preset.with()
                .shape(shape.getValue())
                .feet(Form.required(feet))
                .width(Form.optional(width))
                .douses(douses.isSelected())
                .ignites(ignites.isSelected())
                .wind(wind.isSelected())
                .damage(harm.damage())
                .type(harm.type())
                .save(harm.save())
                .build();
    }
}
