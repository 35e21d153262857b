package flashover.narration;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.InitiativeRow;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.play.InitiativeOrder;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words one moment of a replay for the GM. The moment {@code before} it may be a step earlier or several rounds. */
public record MomentWords(@Nullable Encounter before, Encounter now) {
    private static final int MOST_SENTENCES = 3;

    /** Between two restore points there may be thousands of entries, which are too slow to sort into those that are alike. */
    private static final int MOST_GROUPED = 300;

    private static final Set<LogKind> OF_THE_SCENE = EnumSet.of(
            LogKind.STARTED,
            LogKind.ENDED,
            LogKind.EVENT,
            LogKind.TRIGGERED,
            LogKind.SURGED,
            LogKind.SAVED,
            LogKind.GOT_OUT,
            LogKind.CAST,
            LogKind.CITY_FIRE,
            LogKind.CITY_HOUR,
            LogKind.WENT_IN,
            LogKind.CAME_OUT);

    /** "Round 3 · Ayla". */
    public String heading() {
        if (!now.begun()) {
            return "As prepared";
        }
        InitiativeRow row = now.turn().row();
        boolean inBuilding = now.city() != null && !now.townOnTable();
        return Words.joinWithDots(List.of(
                inBuilding ? Words.round(requireNonNull(now.city()).hour(), true) : "",
                inBuilding && now.round() == 0 ? "Inside" : Words.progress(now.turn(), now.townOnTable()),
                row == null ? "" : Names.isolated(InitiativeOrder.name(now, row))));
    }

    /** Empty if nothing was logged, as when a token was put somewhere else. */
    public String happened() {
        List<LogEntry> news = Lists.minus(entries(), it -> it.what() == LogKind.EVENT && it.title() == null);
        InitiativeRow row = now.turn().row();
        if (news.isEmpty() && row != null && before != null && !now.turn().sameAs(before.turn())) {
            return "The turn passes to " + Names.isolated(InitiativeOrder.name(now, row)) + ".";
        }
        if (news.size() > MOST_GROUPED) {
            List<LogEntry> gravest = news.stream()
                    .sorted(comparingInt(entry -> -weight(entry)))
                    .limit(MOST_SENTENCES)
                    .toList();
            return StepSummary.of(gravest, MOST_SENTENCES, comparingInt(LogEntry::step)) + " "
                    + (news.size() - gravest.size()) + " more in the log.";
        }
        return StepSummary.of(news, MOST_SENTENCES, comparingInt(entry -> -weight(entry)));
    }

    /** How much it matters to the story, from 0. */
    public int weight() {
        return entries().stream().mapToInt(MomentWords::weight).max().orElse(0);
    }

    private List<LogEntry> entries() {
        return before == null ? List.of() : now.log().after(before.log());
    }

    private static int weight(LogEntry entry) {
        if (TurnSummary.GRAVE.contains(entry.what())) {
            return 4;
        }
        return OF_THE_SCENE.contains(entry.what()) ? 3 : TurnSummary.HARMFUL.contains(entry.what()) ? 2 : 1;
    }
}
