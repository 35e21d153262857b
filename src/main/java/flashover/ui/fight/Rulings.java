package flashover.ui.fight;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.effect.AttackOptions;
import flashover.effect.AttackRoll;
import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.narration.TurnSummary;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The choices that the rules made by default in the latest step, and those of them that are put to the GM as a question. */
public final class Rulings {
    /** {@code yes} and {@code no} are options of the choice. With no {@code no}, it is an offer that can be left alone. */
    record Prompt(
            GmChoice choice,
            String yesLabel,
            int yes,
            @Nullable Integer no) {}

    private final Session session;

    Rulings(Session session) {
        this.session = session;
    }

    /** Y and N answer the first question. Returns whether there was one for that key. */
    public boolean answer(boolean yes) {
        Prompt prompt = keyed();
        Integer option = prompt == null ? null : yes ? Integer.valueOf(prompt.yes()) : prompt.no();
        if (prompt != null && option != null) {
            choose(session, prompt.choice(), option);
        }
        return option != null;
    }

    /** An attack that waits for its verdict comes before any offer. */
    @Nullable
    Prompt keyed() {
        return changeable().stream()
                .flatMap(entry -> Stream.ofNullable(prompt(entry)))
                .min(comparing(it -> it.no() == null))
                .orElse(null);
    }

    static @Nullable Prompt prompt(LogEntry entry) {
        for (GmChoice choice : entry.choices()) {
            if (choice.label().equals(AttackRoll.RESULT) && TurnSummary.undecided(entry)) {
                return new Prompt(
                        choice, "Hit", AttackOptions.Result.HIT.ordinal(), AttackOptions.Result.MISS.ordinal());
            }
            if (TurnSummary.offers(entry, choice)) {
                return new Prompt(choice, choice.options().get(1), 1, null);
            }
        }
        return null;
    }

    /** An event's choices are on its own card. */
    List<LogEntry> changeable() {
        Encounter encounter = session.encounter();
        return Lists.minus(encounter.log().ofStep(encounter.steps()), it -> !RulingMenu.hasChoices(session, it));
    }

    @Nullable
    LogEntry latestAttack() {
        return changeable().stream()
                .filter(it -> it.what() == LogKind.ATTACKED)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    /** Takes a choice on to its next option, for the latest attack and any others between the same two creatures. */
    void stepLatestAttack(String label) {
        LogEntry latest = requireNonNull(latestAttack());
        List<GmChoice> choices = changeable().stream()
                .filter(it -> Objects.equals(it.who(), latest.who()) && Objects.equals(it.subject(), latest.subject()))
                .flatMap(it -> it.choices().stream())
                .filter(it -> it.label().equals(label))
                .toList();
        GmChoice last = choices.get(choices.size() - 1);
        int next = (last.chosen() + 1) % last.options().size();
        session.revise(choices.stream().collect(Collectors.toMap(GmChoice::key, it -> Answer.total(next))));
        session.notices()
                .say(label + ": " + StringUtils.uncapitalize(last.options().get(next)) + ".");
    }

    static void choose(Session session, GmChoice choice, int option) {
        session.revise(choice.key(), was -> Answer.total(option));
    }
}
