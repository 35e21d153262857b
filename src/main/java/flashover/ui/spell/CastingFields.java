package flashover.ui.spell;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.narration.Words;
import flashover.play.AimedSpell;
import flashover.play.SpellCommand;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.Spell;
import flashover.rules.SpellNumbers;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What is left to choose about a spell while it is aimed. Only the fields that bear on it are shown. */
final class CastingFields extends VBox {
    enum WallShape {
        STRAIGHT,
        RING_FACING_IN,
        RING_FACING_OUT
    }

    private final SpellCommand.Cast cast;
    private final Map<String, Integer> typedDcs;
    private final ComboBox<Integer> level;
    private final ComboBox<String> option;
    private final TextField dc;
    private final TextField elevation = Form.number("Feet up", null, "0");
    private final ComboBox<WallShape> wall =
            Form.choice("Shape", List.of(WallShape.values()), WallShape.STRAIGHT, Names::title);
    private final HBox row;
    private final boolean asksDc;

    /** {@code done} gives the keys back to the map. */
    CastingFields(Encounter encounter, SpellCommand.Cast cast, Map<String, Integer> typedDcs, Runnable done) {
        this.cast = cast;
        this.typedDcs = typedDcs;
        Ui.styled(this, "tool-options");
        Spell spell = cast.spell();
        Creature caster = cast.who() == null ? null : encounter.find(cast.who());
        int own = requireNonNullElse(spell.level(), 0);
        level = Form.choice(
                "Level",
                IntStream.rangeClosed(own, Spell.HIGHEST_LEVEL).boxed().toList(),
                requireNonNullElse(cast.level(), AimedSpell.usualLevel(spell, caster)),
                String::valueOf);
        List<String> options = spell.options().stream().map(Spell.Option::name).toList();
        option = Form.choice("Option", options, options.isEmpty() ? "" : options.get(0), it -> it);
        Integer known = caster == null ? null : SpellNumbers.dcOf(caster.sheet());
        boolean hasNumbers = spell.level() != null
                && (spell.writtenDc() != null || spell.addsModifier() || spell.does(AttackEffect.class));
        asksDc = hasNumbers && known == null;
        dc = Form.number("Spell DC", typedDcs.get(casterName()), "");
        row = Ui.row(
                "form-row",
                Ui.whole(Ui.column(
                        "form-cell",
                        Ui.label(
                                Words.joinWithDots(List.of(
                                        Names.isolated(casterName()),
                                        hasNumbers && known != null ? "DC " + known : "")),
                                "caption"),
                        Ui.label(Names.isolated(spell.name()), "spell-name"))));
        add(own > 0, level);
        add(!options.isEmpty(), option);
        add(asksDc, dc);
        add(spell.shape() == AreaShape.Kind.SPHERE, elevation);
        add(spell.shape() == AreaShape.Kind.WALL, wall);
        Stream.of(dc, elevation).forEach(field -> field.setOnAction(event -> done.run()));
        Stream.of(level, option, wall).forEach(box -> box.setOnHidden(event -> done.run()));
        getChildren().add(row);
    }

    private void add(boolean shown, Control control) {
        if (shown) {
            row.getChildren().add(Form.captioned(control));
        }
    }

    void addButton(Button button) {
        row.getChildren().add(button);
    }

    void onChange(Runnable listener) {
        Stream.<Observable>of(
                        level.valueProperty(),
                        option.valueProperty(),
                        wall.valueProperty(),
                        dc.textProperty(),
                        elevation.textProperty())
                .forEach(value -> value.addListener(changed -> listener.run()));
    }

    /** Whether any field changes what the spell does. */
    boolean matter() {
        return asksDc || !cast.spell().options().isEmpty() || (cast.spell().perLevel() != null && level.getValue() > 0);
    }

    void focusDc() {
        if (asksDc && dc.getText().isBlank()) {
            dc.requestFocus();
        }
    }

    WallShape wallShape() {
        return wall.getValue();
    }

    /** The spell at its level and with its option, whatever the fields that are typed hold. */
    SpellCommand.Cast chosen() {
        return cast.withLevel(level.getValue())
                .withOption(cast.spell().options().isEmpty() ? null : option.getValue());
    }

    /** Throws IllegalArgumentException while a field is wrong. */
    SpellCommand.Cast aimable() {
        return chosen().withElevation(Form.optional(elevation));
    }

    /** Null unless it is asked for. Throws IllegalArgumentException if it has not been typed. */
    @Nullable
    Integer dc() {
        if (!asksDc) {
            return null;
        }
        int typed = Form.required(dc);
        Bounds.check("the DC", typed, 1, 40);
        typedDcs.put(casterName(), typed);
        return typed;
    }

    private String casterName() {
        return requireNonNullElse(cast.who(), "No caster");
    }
}
