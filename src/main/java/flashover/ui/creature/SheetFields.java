package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Immunity;
import flashover.rules.Modifier;
import flashover.rules.MovementMode;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.rules.Skill;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;

/** A field for everything on a creature's sheet. */
final class SheetFields {
    /** What a creature can have advantage on saves for, by the word that the GM types. */
    private static final Map<String, Modifier> ADVANTAGES = advantages();

    private final TextField name;
    private final ComboBox<Side> side;
    private final TextField hp;
    private final TextField level;
    private final ComboBox<Size> size;
    private final TextField type;
    private final TextField characterClass;
    private final TextField speed;
    private final TextField darkvision;
    private final TextField blindsight;
    private final TextField crowd;
    private final TextField ac;
    private final TextField tremorsense;
    private final TextField truesight;
    private final TextField spellDc;
    private final TextField spellAttack;
    private final TextField advantage;
    private final Map<MovementMode, TextField> speeds = new EnumMap<>(MovementMode.class);
    private final Map<Ability, TextField> scores = new EnumMap<>(Ability.class);
    private final Map<Ability, TextField> saves = new EnumMap<>(Ability.class);
    private final Map<Skill, TextField> skills = new EnumMap<>(Skill.class);
    private final TextField resist;
    private final TextField immune;
    private final TextField vulnerable;
    private final TextField notes;
    private final CheckBox evasion;
    private final CheckBox airless;
    private final CheckBox summoned;
    private final CheckBox hovers;
    private final Rules rules;
    private final Sheet start;

    SheetFields(Rules rules, Sheet sheet, boolean named) {
        this.rules = rules;
        start = sheet;
        name = Ui.field("Name", named ? sheet.name() : "", 12);
        side = Form.choice("Side", List.of(Side.values()), sheet.side(), Names::title);
        hp = Form.number("Max hit points", sheet.hp(), "on paper");
        level = Form.number("Level", sheet.level(), "");
        size = Form.choice("Size", List.of(Size.values()), sheet.size(), Names::title);
        type = Ui.field("Type", sheet.type(), 6);
        characterClass = Ui.field("Class", requireNonNullElse(sheet.characterClass(), ""), 6);
        Ui.whole(size);
        speed = Form.number("Speed", sheet.speed(), "");
        darkvision = Form.number("Darkvision", sheet.darkvision(), "");
        blindsight = Form.number("Blindsight", sheet.blindsight(), "");
        crowd = Form.number("Crowd of", sheet.crowd(), "1");
        ac = Form.number("AC", sheet.ac(), "ask");
        tremorsense = Form.number("Tremorsense", sheet.tremorsense(), "");
        truesight = Form.number("Truesight", sheet.truesight(), "");
        spellDc = Form.number("Spell DC", sheet.spellDc(), "");
        spellAttack = Form.number("Spell attack", sheet.spellAttack(), "");
        advantage = list(
                "Advantage on saves",
                ADVANTAGES.keySet().stream().filter(it -> sheet.modifiers().contains(ADVANTAGES.get(it))),
                "dex, poison, magic");
        for (MovementMode mode : MovementMode.values()) {
            speeds.put(mode, Form.number(Names.title(mode), sheet.speeds().get(mode), ""));
        }
        for (Ability ability : Ability.values()) {
            scores.put(
                    ability, Form.number(Names.title(ability), sheet.abilities().get(ability), "10"));
            saves.put(
                    ability,
                    Form.number(Names.title(ability) + " save", sheet.saves().get(ability), "modifier"));
        }
        for (Skill skill : List.of(Skill.ATHLETICS, Skill.ACROBATICS)) {
            skills.put(skill, Form.number(Names.title(skill), sheet.skills().get(skill), "modifier"));
        }
        resist = list("Resists", sheet.resist().stream().map(Names::id), "such as fire, cold");
        immune = list("Immune to", sheet.immune().stream().map(Immunity::id), "such as poison, prone");
        vulnerable = list("Vulnerable to", sheet.vulnerable().stream().map(Names::id), "");
        notes = Ui.field("Notes", requireNonNullElse(sheet.notes(), ""), 18);
        evasion = Form.tick("Evasion", sheet.evasion());
        airless = Form.tick("Needs no air", sheet.needsNoAir());
        hovers = Form.tick("Hovers", sheet.hovers());
        summoned = Form.tick("Summoned by the fire", sheet.summoned());
    }

    /** {@code extra} fields end the first row. */
    Form form(Control... extra) {
        return Ui.styled(new Form(), "wider")
                .fields(Stream.concat(Stream.of(name, side, hp, ac, level), Stream.of(extra))
                        .toList())
                .fields(Stream.of(List.of(size, type, characterClass, speed), speeds.values(), List.of(crowd))
                        .<Control>flatMap(Collection::stream)
                        .toList())
                .columns(Stream.concat(scores.values().stream(), skills.values().stream())
                        .toList())
                .columns(Lists.concat(List.copyOf(saves.values()), List.of(spellDc, spellAttack)))
                .fields(List.of(darkvision, blindsight, tremorsense, truesight, notes))
                .columns(List.of(resist, immune, vulnerable, advantage))
                .row(evasion, airless, hovers, summoned);
    }

    /** Throws IllegalArgumentException while a field is wrong. */
    Sheet sheet() {
        List<DamageType> types = List.of(DamageType.values());
        Map<Skill, Integer> allSkills = new HashMap<>(start.skills());
        allSkills.keySet().removeAll(skills.keySet());
        allSkills.putAll(numbers(skills));
        return start.with(it -> it.name(name.getText())
                .side(side.getValue())
                .size(size.getValue())
                .type(type.getText())
                .characterClass(characterClass.getText())
                .level(Form.optional(level))
                .hp(Form.optional(hp))
                .speed(Form.required(speed))
                .abilities(numbers(scores))
                .saves(numbers(saves))
                .skills(allSkills)
                .resist(picked(resist, "damage type", types, Names::id))
                .immune(picked(immune, "damage type or condition", rules.immunities(), Immunity::id))
                .vulnerable(picked(vulnerable, "damage type", types, Names::id))
                .darkvision(Form.optional(darkvision))
                .blindsight(Form.optional(blindsight))
                .tremorsense(Form.optional(tremorsense))
                .truesight(Form.optional(truesight))
                .ac(Form.optional(ac))
                .speeds(numbers(speeds))
                .spellDc(Form.optional(spellDc))
                .spellAttack(Form.optional(spellAttack))
                .modifiers(modifiers())
                .evasion(evasion.isSelected())
                .needsNoAir(airless.isSelected())
                .summoned(summoned.isSelected())
                .hovers(hovers.isSelected())
                .crowd(Form.optional(crowd))
                .notes(notes.getText()));
    }

    /** Any that the field has no word for are kept. */
    private List<Modifier> modifiers() {
        return Lists.concat(
                Lists.minus(start.modifiers(), ADVANTAGES::containsValue),
                picked(advantage, "kind of save", List.copyOf(ADVANTAGES.entrySet()), Map.Entry::getKey).stream()
                        .map(Map.Entry::getValue)
                        .toList());
    }

    private static Map<String, Modifier> advantages() {
        Modifier any = Modifier.of(Advantage.ADVANTAGE, List.of(Modifier.Target.SAVES));
        Map<String, Modifier> all = new LinkedHashMap<>();
        for (Ability ability : Ability.values()) {
            all.put(Names.id(ability), any.withAbilities(List.of(ability)));
        }
        all.put("poison", any.withWhen(Modifier.When.AGAINST_POISON));
        all.put("magic", any.withWhen(Modifier.When.AGAINST_MAGIC));
        return all;
    }

    private static TextField list(String label, Stream<String> ids, String example) {
        TextField field = Ui.field(label, ids.collect(joining(", ")), 8);
        field.setPromptText(example);
        return field;
    }

    private static <K> Map<K, Integer> numbers(Map<K, TextField> fields) {
        Map<K, Integer> numbers = new LinkedHashMap<>();
        fields.forEach((key, field) -> numbers.compute(key, (same, none) -> Form.optional(field)));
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
