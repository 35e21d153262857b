package flashover.ui.creature;

import static java.util.Comparator.comparing;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.narration.Words;
import flashover.play.FightCommand;
import flashover.rules.Ability;
import flashover.rules.Sheet;
import flashover.rules.Skill;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** Asks those in focus for any save or check: by one click, or by typing its name. */
final class SaveOrCheckForm {
    private static final Pattern DC = Pattern.compile("(?:\\bdc ?)?(\\d{1,6})");
    private static final Pattern KIND = Pattern.compile("\\b(save|saving throw|check)\\b");
    private final Session session;
    private final List<Creature> rollers;
    private final Form form = Ui.styled(new Form(), "wide");
    private final TextField typed = Ui.field("Type it, or a DC and then click one", "", 20);

    private SaveOrCheckForm(Session session) {
        this.session = session;
        rollers = Lists.minus(session.selection().inFocus(), Creature::dead);
    }

    static void open(Session session) {
        SaveOrCheckForm asking = new SaveOrCheckForm(session);
        session.offer(Words.names(asking.names()) + ": save or check", asking.build());
    }

    private Form build() {
        Sheet sheet = rollers.get(0).sheet();
        typed.setPromptText("such as dex 15, stealth or str check");
        return form.row(Form.captioned(typed))
                .row(group(
                        "SAVES",
                        Stream.of(Ability.values())
                                .map(it -> chip(
                                        Names.title(it), "save", sheet.saveBonus(it), () -> roll(true, it, null)))))
                .row(group(
                        "CHECKS",
                        Stream.of(Ability.values())
                                .map(it -> chip(
                                        Names.title(it), "check", sheet.modifier(it), () -> roll(false, it, null)))))
                .row(group(
                        "SKILLS",
                        Stream.of(Skill.values())
                                .sorted(comparing(Skill::name))
                                .map(it -> chip(
                                        Names.title(it), "check", sheet.skillBonus(it), () -> roll(false, null, it)))))
                .submit("Roll", this::rollTyped);
    }

    private static Node group(String title, Stream<Button> chips) {
        return Ui.grown(Ui.column(
                "form-cell",
                Ui.label(title, "title"),
                Ui.styled(new FlowPane(chips.toArray(Node[]::new)), "chips", "wide-chips")));
    }

    private Button chip(String name, String kind, int bonus, Runnable roll) {
        Button chip = Ui.button(
                rollers.size() == 1 ? name + " " + Words.signed(bonus) : name, () -> form.attempt(roll), "chip");
        chip.setAccessibleText(name + " " + kind);
        return chip;
    }

    /** An ability means its save unless the GM says check. Its three letters come first, or int would be intimidation too. */
    private void rollTyped() {
        String text = typed.getText().toLowerCase(Locale.ROOT);
        String name =
                KIND.matcher(DC.matcher(text).replaceAll("")).replaceAll("").strip();
        if (name.isEmpty()) {
            throw new IllegalArgumentException("type an ability or a skill, or click one");
        }
        Stream.of(Ability.values())
                .filter(it ->
                        name.startsWith(Names.id(it)) && Names.id(it.fullName()).startsWith(name))
                .findFirst()
                .ifPresentOrElse(
                        ability -> roll(!text.contains("check"), ability, null),
                        () -> roll(
                                false,
                                null,
                                QuickEntryParser.begun(name, "ability or skill", List.of(Skill.values()), Names::id)));
    }

    private void roll(boolean save, @Nullable Ability ability, @Nullable Skill skill) {
        Matcher dc = DC.matcher(typed.getText());
        session.playAndClose(
                new FightCommand.Test(names(), save, ability, skill, dc.find() ? Integer.valueOf(dc.group(1)) : null));
    }

    private List<String> names() {
        return rollers.stream().map(Creature::name).toList();
    }
}
