package flashover.ui.replay;

import static java.util.Comparator.comparingInt;

import flashover.audience.PlayersView;
import flashover.audience.Token;
import flashover.audience.TokenPosition;
import flashover.common.Lists;
import flashover.play.Moment;
import flashover.ui.players.MomentView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Chooses the moments of an animation: the first, the last, and from each stretch between them the one that matters most. */
final class Storyboard {
    private static final int MOST_SHOTS = 30;

    /** Working out what the players saw takes a while, so a long scene is first thinned by its log. */
    private static final int MOST_VIEWS = 5 * MOST_SHOTS;

    private Storyboard() {}

    /** Empty if there was never anything to see. {@code progress} hears how far it has got, from 0 to 1. */
    static List<Shot> of(List<Moment> moments, Function<Moment, MomentView> viewing, DoubleConsumer progress) {
        int outline = outline(moments);
        List<Integer> looked = thin(
                moments.size(),
                outline,
                MOST_VIEWS,
                i -> Playback.words(moments, i).weight());
        List<MomentView> views = new ArrayList<>();
        int outlineViews = 0;
        for (int i = 0; i < looked.size(); i++) {
            MomentView view = viewing.apply(moments.get(looked.get(i)));
            if (!view.blank() && (views.isEmpty() || interest(views.get(views.size() - 1), view) > 0)) {
                views.add(view);
            }
            outlineViews = looked.get(i) < outline ? views.size() : outlineViews;
            progress.accept((i + 1.0) / looked.size());
        }
        List<Shot> shots = new ArrayList<>();
        MomentView before = null;
        for (int i : thin(views.size(), outlineViews, MOST_SHOTS, it -> interest(views.get(it - 1), views.get(it)))) {
            shots.add(Shot.of(before, views.get(i)));
            before = views.get(i);
        }
        return shots;
    }

    /** How many of the first moments are restore points, with steps missing after them. */
    private static int outline(List<Moment> moments) {
        return IntStream.range(1, moments.size())
                .filter(i -> moments.get(i).step() > moments.get(i - 1).step() + 1)
                .max()
                .orElse(0);
    }

    /** Each of the {@code outline} stands for rounds of play, so together they get up to half the places, however many steps follow. */
    private static List<Integer> thin(int count, int outline, int most, IntUnaryOperator score) {
        List<Integer> early = thin(outline, Math.max(most / 2, most - (count - outline)), score);
        List<Integer> late = thin(count - outline, most - early.size(), i -> score.applyAsInt(outline + i));
        return Lists.concat(early, late.stream().map(i -> outline + i).toList());
    }

    /** At most so many of the numbers below {@code count}. The first and last are kept, and never scored. */
    private static List<Integer> thin(int count, int most, IntUnaryOperator score) {
        if (count <= most) {
            return IntStream.range(0, count).boxed().toList();
        }
        List<Integer> kept = new ArrayList<>(List.of(0));
        for (int stretch = 0; stretch < most - 2; stretch++) {
            kept.add(IntStream.range(
                            1 + stretch * (count - 2) / (most - 2), 1 + (stretch + 1) * (count - 2) / (most - 2))
                    .boxed()
                    .max(comparingInt(score::applyAsInt))
                    .orElseThrow());
        }
        kept.add(count - 1);
        return kept;
    }

    /** It is 0 if nothing that can be seen has changed, as when a turn was passed or was taken out of sight. */
    private static int interest(MomentView before, MomentView view) {
        PlayersView was = before.squares();
        PlayersView now = view.squares();
        if (was == null || now == null) {
            return view.equals(before) ? 0 : 10;
        }
        long fallen = now.tokens().stream().filter(Token::dead).count()
                - was.tokens().stream().filter(Token::dead).count();
        return 10 * Shot.news(before, view).size()
                + (fallen > 0 ? 5 : 0)
                + 2 * Math.min(3, now.story().captions().size())
                + (now.scenery().equals(was.scenery()) ? 0 : 1)
                + (places(now).equals(places(was)) ? 0 : 1)
                + (now.ended() == was.ended() ? 0 : 1);
    }

    private static List<TokenPosition> places(PlayersView view) {
        return view.tokens().stream().map(Token::disc).toList();
    }
}
