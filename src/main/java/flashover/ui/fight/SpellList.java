package flashover.ui.fight;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.narration.Words;
import flashover.rules.Feature;
import flashover.rules.Spell;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import flashover.ui.spell.SpellActions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A panel of the spells that one feature gives a monster, by level, with the slots and uses that it has left. */
final class SpellList {
    private SpellList() {}

    /** A feature with just one spell casts it at once. */
    static void open(Session session, Creature caster, Feature feature) {
        if (feature.spells().size() == 1) {
            cast(session, caster, feature.spells().get(0));
            return;
        }
        Map<String, FlowPane> groups = new LinkedHashMap<>();
        for (Feature.KnownSpell known : feature.spells()) {
            Spell spell = find(session, known.id());
            int level = requireNonNullElse(known.level(), 0);
            Integer left = known.perDay() == null
                    ? null
                    : Math.max(0, known.perDay() - caster.used().spells().getOrDefault(known.id(), 0));
            String group = known.perDay() != null
                    ? known.perDay() + " A DAY EACH"
                    : known.slot() && level > 0 ? slots(caster, level) : "AT WILL";
            Button chip = Ui.button(
                    (spell == null ? StringUtils.capitalize(known.id().replace('-', ' ')) : spell.name())
                            + (left == null ? "" : Words.DOT + left + " left"),
                    () -> {
                        session.panels().close();
                        cast(session, caster, known);
                    },
                    "chip");
            if (spell != null) {
                Ui.styled(chip, "list-item");
            }
            chip.setDisable(spell == null);
            groups.computeIfAbsent(group, it -> Ui.styled(new FlowPane(), "chips", "wide-chips"))
                    .getChildren()
                    .add(chip);
        }
        Form form = Ui.styled(new Form(), "wide");
        groups.forEach((title, chips) -> form.row(Ui.grown(Ui.column("form-cell", Ui.label(title, "title"), chips))));
        followTyping(
                form,
                groups.values().stream()
                        .flatMap(it -> it.getChildren().stream())
                        .map(Button.class::cast)
                        .toList());
        session.offer(
                Names.isolated(caster.name()) + ": " + Names.isolated(feature.name())
                        + (caster.sheet().spellDc() == null
                                ? ""
                                : ", DC " + caster.sheet().spellDc()),
                form);
    }

    /** Typing the start of a name moves the focus to that spell, so that Enter casts it as it does in the list of all spells. */
    private static void followTyping(Form form, List<Button> chips) {
        StringBuilder typed = new StringBuilder();
        // A space in a name would otherwise press the button.
        form.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && !typed.isEmpty()) {
                event.consume();
            }
        });
        form.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            String letter = Names.id(event.getCharacter());
            for (String start : letter.isEmpty() ? List.<String>of() : List.of(typed + letter, letter)) {
                for (Button chip : chips) {
                    if (!chip.isDisabled()
                            && Names.id(chip.getText()).replace("-", "").startsWith(start)) {
                        typed.replace(0, typed.length(), start);
                        chip.requestFocus();
                        return;
                    }
                }
            }
        });
    }

    private static String slots(Creature caster, int level) {
        List<Integer> slots = caster.sheet().slots();
        int all = level <= slots.size() ? slots.get(level - 1) : 0;
        return "LEVEL " + level + Words.DOT
                + Math.max(0, all - caster.used().slots().getOrDefault(level, 0)) + " OF " + all + " SLOTS LEFT";
    }

    private static @Nullable Spell find(Session session, String id) {
        return session.rules().spellbook().spells().stream()
                .filter(it -> it.id().equals(id))
                .map(Spell.Preset::spell)
                .findFirst()
                .orElse(null);
    }

    private static void cast(Session session, Creature caster, Feature.KnownSpell known) {
        Stream.ofNullable(session.encounter().find(caster.id()))
                .forEach(now -> SpellActions.cast(session, now, known.id(), known.level()));
    }
}
