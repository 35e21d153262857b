package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.encounter.Creature;
import flashover.grid.Square;
import flashover.play.RosterCommand;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Immunity;
import flashover.rules.Names;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Adds a creature or edits one. A name is all that it needs. */
public final class CreatureForm {
    private final Session session;
    private final Form form = new Form();
    private final TextField name;
    private final ComboBox<Side> side;
    private final TextField hp;
    private final TextField initiative;
    private final ComboBox<Size> size;
    private final TextField type;
    private final TextField level;
    private final TextField speed;
    private final TextField darkvision;
    private final Map<Ability, TextField> scores = new EnumMap<>(Ability.class);
    private final Map<Ability, TextField> saves = new EnumMap<>(Ability.class);
    private final TextField resist;
    private final TextField immune;
    private final TextField vulnerable;
    private final CheckBox evasion;
    private final CheckBox airless;

    private CreatureForm(Session session, Sheet sheet, String shownName, @Nullable Integer count) {
        this.session = session;
        name = Ui.field("Name", shownName, 14);
        side = Form.choice("Side", List.of(Side.values()), sheet.side(), Names::title);
        hp = Form.number("Hit points", sheet.hp(), "on paper");
        initiative = Form.number("Initiative", count, "roll");
        size = Form.choice("Size", List.of(Size.values()), sheet.size(), Names::title);
        type = Ui.field("Type", sheet.type(), 7);
        level = Form.number("Level", sheet.level(), "");
        speed = Form.number("Speed", sheet.speed(), "");
        darkvision = Form.number("Darkvision", sheet.darkvision(), "0");
        for (Ability ability : Ability.values()) {
            scores.put(
                    ability, Form.number(Names.title(ability), sheet.abilities().get(ability), "10"));
            saves.put(
                    ability,
                    Form.number(Names.title(ability) + " save", sheet.saves().get(ability), "modifier"));
        }
        resist = list("Resists", sheet.resist().stream().map(Names::id), "fire, cold");
        immune = list("Immune to", sheet.immune().stream().map(Immunity::id), "poison, prone");
        vulnerable = list("Vulnerable to", sheet.vulnerable().stream().map(Names::id), "");
        evasion = Form.tick("Evasion", sheet.evasion());
        airless = Form.tick("Needs no air", sheet.needsNoAir());
        form.row(Form.captioned(name), Form.captioned(side), Form.captioned(hp), Form.captioned(initiative))
                .row(
                        Form.captioned(size),
                        Form.captioned(type),
                        Form.captioned(level),
                        Form.captioned(speed),
                        Form.captioned(darkvision))
                .row(scores.values().stream().map(Form::captioned).toArray(Node[]::new))
                .row(saves.values().stream().map(Form::captioned).toArray(Node[]::new))
                .row(Form.captioned(resist), Form.captioned(immune), Form.captioned(vulnerable));
        Ui.styled(form, "wide");
    }

    /** With no square, the creature goes beside the party. */
    public static void add(Session session, @Nullable Square at) {
        CreatureForm fields = new CreatureForm(session, Sheet.of("New"), "", null);
        TextField count = Form.number("How many", null, "1");
        CheckBox together = Form.tick("One initiative for all", true);
        BooleanSupplier add = () -> session.play(new RosterCommand.Add(
                fields.sheet(),
                at,
                Form.optional(fields.initiative),
                null,
                Form.optional(count),
                together.isSelected()));
        Button another = Ui.button(
                "Add, then another",
                () -> fields.form.attempt(() -> {
                    if (add.getAsBoolean()) {
                        add(session, null);
                    }
                }));
        fields.form
                .row(Form.captioned(count), together, fields.evasion, fields.airless)
                .submit(
                        "Add",
                        () -> {
                            if (add.getAsBoolean()) {
                                session.closePanel();
                            }
                        },
                        another);
        session.show("Add a creature", fields.form);
    }

    public static void edit(Session session, Creature creature) {
        CreatureForm fields = new CreatureForm(session, creature.sheet(), creature.name(), creature.initiative());
        Button remove = Ui.button(
                "Remove",
                () -> session.playAndClose(new RosterCommand.Remove(creature.name())),
                "danger",
                "button-outlined");
        fields.form
                .row(fields.evasion, fields.airless)
                .submit(
                        "Save",
                        () -> session.playAndClose(new RosterCommand.Edit(
                                creature.name(), fields.sheet(), Form.optional(fields.initiative))),
                        remove);
        session.show("Edit " + creature.name(), fields.form);
    }

    private Sheet sheet() {
        List<DamageType> types = List.of(DamageType.values());
        return new Sheet(
                name.getText(),
                side.getValue(),
                size.getValue(),
                type.getText(),
                Form.optional(level),
                Form.optional(hp),
                Form.required(speed),
                numbers(scores),
                numbers(saves),
                picked(resist, "damage type", types, Names::id),
                picked(immune, "damage type or condition", session.rules().immunities(), Immunity::id),
                picked(vulnerable, "damage type", types, Names::id),
                requireNonNullElse(Form.optional(darkvision), 0),
                evasion.isSelected(),
                airless.isSelected());
    }

    private static TextField list(String label, Stream<String> ids, String example) {
        TextField field = Ui.field(label, ids.collect(joining(", ")), 8);
        field.setPromptText(example.isEmpty() ? "" : "such as " + example);
        return field;
    }

    private static Map<Ability, Integer> numbers(Map<Ability, TextField> fields) {
        Map<Ability, Integer> numbers = new EnumMap<>(Ability.class);
        fields.forEach((ability, field) -> numbers.compute(ability, (key, none) -> Form.optional(field)));
        return numbers;
    }

    private static <T> List<T> picked(TextField field, String kind, List<T> options, Function<T, String> id) {
        return Pattern.compile("[\\s,;]+")
                .splitAsStream(field.getText())
                .filter(word -> !word.isEmpty())
                .map(word -> Names.pick(word, kind, options, id))
                .distinct()
                .toList();
    }
}
