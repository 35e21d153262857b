package flashover.ui.replay;

import static java.util.Objects.requireNonNull;

import flashover.audience.PlayersView;
import flashover.audience.Story;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.narration.Words;
import flashover.ui.players.MomentView;
import flashover.ui.players.TownStory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One moment of an animation, and its words. They come from the view alone, so they tell no more than the picture does. */
record Shot(MomentView view, String heading, String caption) {
    private static final int MOST_NAMED = 3;

    /** {@code before} is the view of the shot before it. */
    static Shot of(@Nullable MomentView before, MomentView view) {
        TownStory town = view.town();
        if (town != null) {
            return new Shot(
                    view,
                    view.headline(),
                    Words.joinWithDots(List.of(
                            town.counts().replace("\n", Words.DOT),
                            town.news().isEmpty() ? town.facts() : town.news())));
        }
        PlayersView shown = requireNonNull(view.squares());
        List<String> news = new ArrayList<>(news(before, view));
        shown.story().captions().stream()
                .limit(shown.ended() ? 0 : MOST_NAMED)
                .forEach(it -> news.add(words(shown, it)));
        if (news.isEmpty()) {
            int burning = shown.scenery().fire().size();
            shown.story().notices().forEach(it -> news.add((it.title() + " " + it.detail()).strip()));
            news.add(burning == 0 ? "" : Words.count(burning, "square") + " burning");
            news.addAll(shown.story().counts());
            List<String> fallen = shown.order().stream()
                    .filter(it ->
                            it.standing() == PlayersView.Standing.DOWN || it.standing() == PlayersView.Standing.DEAD)
                    .map(PlayersView.Place::name)
                    .toList();
            news.add(fallen.isEmpty() ? "" : "Fallen: " + Words.names(fallen));
        }
        return new Shot(
                view,
                shown.round() == 0
                        ? "Before it began"
                        : Words.joinWithDots(List.of(Words.round(shown.round()), view.headline())),
                Words.joinWithDots(news));
    }

    /** What has just happened to the scene as a whole, such as a flashover or an event. */
    static List<String> news(@Nullable MomentView before, MomentView view) {
        PlayersView shown = view.squares();
        if (shown == null) {
            return List.of();
        }
        List<PlayersView.Card> told = before == null || before.squares() == null
                ? List.of()
                : before.squares().cards();
        return Stream.concat(
                        shown.story().notices().stream()
                                .filter(it -> !it.lasts())
                                .map(Story.Notice::title),
                        Lists.minus(shown.cards(), told::contains).stream().map(PlayersView.Card::title))
                .toList();
    }

    /** How long it stays, in hundredths of a second: longer if there is something to read. */
    int stay() {
        PlayersView shown = view.squares();
        return shown == null
                        || !shown.story().captions().isEmpty()
                        || !shown.story().notices().isEmpty()
                ? 150
                : 80;
    }

    /** "Ayla: save failed, 7 damage". */
    private static String words(PlayersView shown, Story.Caption caption) {
        List<String> parts = new ArrayList<>();
        caption.shortened().forEach(line -> parts.add(line.text()));
        if (caption.hitPoints() != 0) {
            parts.add(caption.hitPoints() < 0 ? -caption.hitPoints() + " damage" : "+" + caption.hitPoints());
        }
        String who = shown.tokens().stream()
                .filter(token -> token.disc().equals(caption.at()))
                .flatMap(token ->
                        shown.order().stream().filter(it -> token.face().equals(it.face())))
                .map(place -> Names.isolated(place.name()) + ": ")
                .findFirst()
                .orElse("");
        return who + String.join(", ", parts);
    }
}
