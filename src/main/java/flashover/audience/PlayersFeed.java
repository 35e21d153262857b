package flashover.audience;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.rules.Rules;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The players' views of a game, one after another. When the GM plays on past a waiting event, the players go straight to the
 * step after it, so the captions of the step that they missed are added to that one's.
 */
public final class PlayersFeed {
    private final EventHold hold;
    private int step;
    private boolean waited;
    private @Nullable PlayersView missed;

    public PlayersFeed(EventHold hold) {
        this.hold = hold;
    }

    /** {@code allowed} is what the hold lets through, or null while the screen is blank. */
    public @Nullable PlayersView next(Rules rules, @Nullable Encounter allowed) {
        if (allowed == null) {
            waited = false;
            missed = null;
            return null;
        }
        if (allowed.steps() != step) {
            Encounter skipped = waited && allowed.steps() > step + 1 ? hold.afterStep(step + 1) : null;
            missed = skipped == null ? null : PlayersViewFilter.of(rules, skipped);
            step = allowed.steps();
        }
        waited = hold.waiting();
        PlayersView view = PlayersViewFilter.of(rules, allowed, hold.asks());
        return view == null || missed == null ? view : view.withStory(joined(missed, view));
    }

    /** Nothing is told of a creature that has since moved or gone from view. */
    private static Story joined(PlayersView earlier, PlayersView now) {
        Map<TokenPosition, Story.Caption> captions = new LinkedHashMap<>();
        for (Story.Caption caption : earlier.story().captions()) {
            if (!Collections.disjoint(facesAt(earlier, caption.at()), facesAt(now, caption.at()))) {
                captions.put(caption.at(), caption);
            }
        }
        Story story = now.story();
        story.captions().forEach(caption -> captions.merge(caption.at(), caption, PlayersFeed::joined));
        return new Story(
                List.copyOf(captions.values()), story.attacks(), story.notices(), story.rolls(), story.counts());
    }

    private static Story.Caption joined(Story.Caption first, Story.Caption second) {
        return new Story.Caption(
                second.at(),
                first.hitPoints() + second.hitPoints(),
                Captions.shortened(Lists.concat(first.lines(), second.lines())));
    }

    private static List<TokenFace> facesAt(PlayersView view, TokenPosition at) {
        return view.tokens().stream()
                .filter(it -> it.disc().equals(at))
                .map(Token::face)
                .toList();
    }
}
