package flashover.ui.spell;

import static java.util.Comparator.comparing;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.AreaShape;
import flashover.rules.MapEffect;
import flashover.rules.Spell;
import flashover.ui.kit.DamageFields;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The area's traits. A preset fills them in, and any of them can then be changed and kept as another. */
public final class SpellFields extends VBox {
    private static final List<AreaShape.Kind> SHAPES = List.of(
            AreaShape.Kind.SPHERE,
            AreaShape.Kind.CYLINDER,
            AreaShape.Kind.CUBE,
            AreaShape.Kind.CONE,
            AreaShape.Kind.LINE);

    private final Session session;
    private final ComboBox<Spell> pick;
    private final ComboBox<AreaShape.Kind> shape = Form.choice("Shape", SHAPES, AreaShape.Kind.SPHERE, Names::title);
    private final TextField feet = Form.number("Feet", null, "");
    private final TextField width = Form.number("Width", null, "5");
    private final TextField elevation = Form.number("Feet up", null, "0");
    private final DamageFields harm = new DamageFields("Save for half");
    private final CheckBox douses = Form.tick("Douses", false);
    private final CheckBox ignites = Form.tick("Ignites", false);
    private final CheckBox wind = Form.tick("Wind", false);
    private Spell preset = Spell.BLANK;

    SpellFields(Session session) {
        this.session = session;
        Ui.styled(this, "tool-options");
        List<Spell> presets = Lists.plus(
                session.rules().spellbook().spells().stream()
                        .map(Spell.Preset::spell)
                        .filter(SpellFields::listed)
                        .sorted(comparing(it -> it.printed() != null))
                        .toList(),
                Spell.BLANK);
        pick = Form.choice("Spell", presets, presets.get(0), Spell::name);
        pick.valueProperty().subscribe(this::fill);
        width.disableProperty().bind(shape.valueProperty().isNotEqualTo(AreaShape.Kind.LINE));
        HBox second = Ui.row(
                "form-row",
                Lists.plus(harm.controls(), elevation).stream()
                        .map(Form::captioned)
                        .toArray(Node[]::new));
        second.getChildren()
                .addAll(Ui.button("Keep…", this::askForName), Ui.button("All spells…", () -> SpellForm.open(session)));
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
                        second);
    }

    /** The GM's own areas, and the spells whose areas do something to fire or smoke. */
    private static boolean listed(Spell spell) {
        return spell.shape() != null
                && SHAPES.contains(spell.shape())
                && spell.options().isEmpty()
                && (spell.printed() == null
                        || spell.does(MapEffect.Quench.class)
                        || spell.does(MapEffect.Ignite.class)
                        || spell.does(MapEffect.Wind.class));
    }

    private void fill(@Nullable Spell spell) {
        if (spell == null) {
            return;
        }
        preset = spell;
        shape.setValue(spell.shape());
        feet.setText(Objects.toString(spell.feet(), ""));
        width.setText(Objects.toString(spell.width(), ""));
        harm.fill(spell.damage(), spell.type(), spell.save());
        douses.setSelected(spell.douses());
        ignites.setSelected(spell.ignites());
        wind.setSelected(spell.wind());
    }

    private void askForName() {
        TextField name = Ui.field("Name", "", 20);
        name.setPromptText("such as Powder keg");
        session.offer("Keep this area", new Form().fields(List.of(name)).submit("Keep in my list", () -> {
                    Spell own = spell().with()
                            .name(name.getText())
                            .printed(null)
                            .level(null)
                            .perLevel(null)
                            .range(null)
                            .build();
                    session.notices().attempt(() -> {
                        session.home().ownSpells().keep(own);
                        pick.getItems().add(0, own);
                        pick.setValue(own);
                        pick.getItems()
                                .removeIf(it -> it.printed() == null
                                        && it.name().equalsIgnoreCase(own.name())
                                        && !it.equals(own));
                        session.panels().close();
                        session.notices().say(Names.isolated(own.name()) + " is now in the Area tool's list.");
                    });
                }));
    }

    AreaShape.Kind shape() {
        return shape.getValue();
    }

    /** Throws IllegalArgumentException while a field is wrong, as does {@link #spell}. */
    @Nullable
    Integer elevation() {
        return Form.optional(elevation);
    }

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
