package flashover.audience;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The players' views of a game, one after another. They miss a step when the GM plays on past a waiting event, or plays faster than
 * their screen changes. Its captions are then added to those of the step that they do see.
 */
public final class PlayersFeed {
    /** Only a held key skips more, and nobody reads captions at that speed. */
    private static final int MOST_MISSED = 3;

    private final EventHold hold;
    private int step;

    /** The first step that the players have not seen whole, or null after a blank screen. */
    private @Nullable Integer firstUnseen;

    private List<PlayersView> missed = List.of();

    public PlayersFeed(EventHold hold) {
        this.hold = hold;
    }

    /** {@code allowed} is what the hold lets through, or null while the screen is blank. */
    public @Nullable PlayersView next(Rules rules, @Nullable Encounter allowed) {
        if (allowed == null) {
            firstUnseen = null;
            missed = List.of();
            return null;
        }
        if (allowed.steps() != step) {
            step = allowed.steps();
            missed =
                    firstUnseen == null || step - firstUnseen > MOST_MISSED ? List.of() : viewsFrom(rules, firstUnseen);
        }
        firstUnseen = hold.asks().isEmpty() ? step + 1 : step;
        PlayersView view = PlayersViewFilter.of(rules, allowed, hold.asks());
        return view == null || missed.isEmpty() ? view : view.withStory(withMissed(view));
    }

    /** Up to the present step, which is left out. */
    private List<PlayersView> viewsFrom(Rules rules, int first) {
        List<PlayersView> views = new ArrayList<>();
        for (int earlier = first; earlier < step; earlier++) {
            Encounter then = hold.afterStep(earlier);
            PlayersView view = then == null ? null : PlayersViewFilter.of(rules, then);
            if (view != null) {
                views.add(view);
            }
        }
        return views;
    }

    /** Nothing is told of a creature that has since moved or gone from view. */
    private Story withMissed(PlayersView now) {
        Story story = now.story();
        List<Story.Caption> captions = new ArrayList<>();
        Set<Story.Attack> attacks = new LinkedHashSet<>();
        for (PlayersView earlier : missed) {
            Predicate<TokenPosition> left = at -> Collections.disjoint(facesAt(earlier, at), facesAt(now, at));
            captions.addAll(Lists.minus(earlier.story().captions(), it -> left.test(it.at())));
            attacks.addAll(Lists.minus(earlier.story().attacks(), it -> left.test(it.from()) || left.test(it.to())));
        }
        captions.addAll(story.captions());
        attacks.addAll(story.attacks());
        Map<TokenPosition, Story.Caption> joined = new LinkedHashMap<>();
        captions.forEach(caption -> joined.merge(caption.at(), caption, Story.Caption::plus));
        return new Story(
                List.copyOf(joined.values()), List.copyOf(attacks), story.notices(), story.rolls(), story.counts());
    }

    private static List<TokenFace> facesAt(PlayersView view, TokenPosition at) {
        return view.tokens().stream()
                .filter(it -> it.disc().equals(at))
                .map(Token::face)
                .toList();
    }
}
