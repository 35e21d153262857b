package flashover.ui.players;

import static java.util.Comparator.comparingDouble;

import flashover.audience.PlayersView;
import flashover.audience.SceneryAreas;
import flashover.audience.Story;
import flashover.audience.Token;
import flashover.audience.TokenPosition;
import flashover.common.Lists;
import flashover.grid.Area;
import flashover.rules.Side;
import flashover.ui.map.MapPoint;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * The party and the danger, at a size that reads across a table. It starts from whoever is acting and takes in the rest, nearest
 * first, for as long as they fit. Sizes are the squares down the screen.
 */
record ActionFraming() implements Framing {
    private static final double CLOSEST = 11;
    private static final double IN_A_FIGHT = 14;
    private static final double WITH_THE_MAP = 16;
    private static final double WITH_THE_DANGER = 21;
    private static final double WITH_THE_PARTY = 30;

    /** Room round a token for its caption, and for the notices along the screen's edges. */
    private static final double TOKEN_MARGIN = 1.8;

    private static final double SQUARE_MARGIN = 0.3;

    /** A frame that holds the action is kept while it has this share of the best one, and is no wider than this many times it. */
    private static final double LEAST_SHARE = 0.8;

    private static final double MOST_SLACK = 1.4;

    @Override
    public boolean glides() {
        return true;
    }

    @Override
    public Frame frame(PlayersView shown, double width, double height, @Nullable Frame present) {
        List<Bounds> focus = Stream.concat(
                        shown.tokens().stream().filter(Token::acting).map(Token::disc),
                        shown.story().captions().stream().map(Story.Caption::at))
                .map(ActionFraming::box)
                .toList();
        Area inView = shown.seen().plus(shown.hazy());
        Area danger = shown.scenery()
                .fire()
                .plus(Area.union(shown.scenery().flows(), SceneryAreas.Flow::area))
                .minus(shown.remembered().minus(shown.hazy()));
        Box box = new Box(width / height);
        box.take(focus, WITH_THE_PARTY);
        box.take(tokens(shown, true), WITH_THE_PARTY);
        box.take(tokens(shown, false), WITH_THE_DANGER);
        // With no tokens, nothing has to be large enough to read.
        box.take(squares(danger), shown.tokens().isEmpty() ? Double.MAX_VALUE : WITH_THE_DANGER);
        Bounds action = box.bounds;
        box.take(squares(shown.board().extras().exits()), WITH_THE_DANGER);
        boolean fight = shown.tokens().stream().anyMatch(it -> it.face().side() == Side.ENEMY && !it.dead());
        double roomy = action == null ? Double.MAX_VALUE : fight ? IN_A_FIGHT : WITH_THE_MAP;
        box.widen(inView.minus(shown.glimpsed()), roomy);
        box.widen(shown.charted(), roomy);
        Bounds best = box.bounds != null
                ? box.bounds
                : new BoundingBox(0, 0, shown.board().width(), shown.board().height());
        Frame frame = new Follow(
                        new MapPoint(best.getCenterX(), best.getCenterY()),
                        best.getWidth(),
                        Math.max(CLOSEST, best.getHeight()))
                .frame(shown, width, height, null);
        return present != null && action != null && serves(present.squares(), action, best, frame.squares())
                ? present
                : frame;
    }

    private static boolean serves(Bounds present, Bounds action, Bounds best, Bounds instead) {
        double across = Math.min(present.getMaxX(), best.getMaxX()) - Math.max(present.getMinX(), best.getMinX());
        double down = Math.min(present.getMaxY(), best.getMaxY()) - Math.max(present.getMinY(), best.getMinY());
        double give = SQUARE_MARGIN;
        return present.contains(
                        action.getMinX() + give,
                        action.getMinY() + give,
                        action.getWidth() - 2 * give,
                        action.getHeight() - 2 * give)
                && across * down >= LEAST_SHARE * best.getWidth() * best.getHeight()
                && present.getHeight() <= MOST_SLACK * instead.getHeight();
    }

    private static List<Bounds> tokens(PlayersView shown, boolean party) {
        return Lists.minus(shown.tokens(), it -> it.dead() || (it.face().side() == Side.PARTY) != party).stream()
                .map(it -> box(it.disc()))
                .toList();
    }

    private static Bounds box(TokenPosition disc) {
        return around(disc.x(), disc.y(), disc.radius() + TOKEN_MARGIN);
    }

    private static List<Bounds> squares(Area area) {
        return area.border().squares().stream()
                .map(it -> around(it.x() + 0.5, it.y() + 0.5, 0.5 + SQUARE_MARGIN))
                .toList();
    }

    private static Bounds around(double x, double y, double reach) {
        return new BoundingBox(x - reach, y - reach, 2 * reach, 2 * reach);
    }

    private static final class Box {
        private final double aspect;
        private @Nullable Bounds bounds;

        Box(double aspect) {
            this.aspect = aspect;
        }

        /** Grows round each thing that leaves it no larger than {@code most}, or than it already is. */
        void take(List<Bounds> things, double most) {
            if (things.isEmpty()) {
                return;
            }
            Bounds start = bounds != null ? bounds : things.get(0);
            double limit = Math.max(most, size(start));
            Bounds grown = start;
            for (Bounds thing : things.stream()
                    .filter(it -> !start.contains(it))
                    .sorted(comparingDouble(it ->
                            Math.hypot(it.getCenterX() - start.getCenterX(), it.getCenterY() - start.getCenterY())))
                    .toList()) {
                Bounds both = Framing.union(grown, thing);
                grown = size(both) <= limit ? both : grown;
            }
            bounds = grown;
        }

        /** Fills the room that is left with as much of an area as fits, keeping what it holds near the middle. */
        void widen(Area area, double most) {
            Bounds start = bounds;
            Bounds all = squares(area).stream().reduce(Framing::union).orElse(start);
            if (start == null || all == null) {
                bounds = all;
                return;
            }
            all = Framing.union(all, start);
            double limit = Math.max(most, size(start));
            double across = Math.min(all.getWidth(), limit * aspect);
            double down = Math.min(all.getHeight(), limit);
            bounds = new BoundingBox(
                    Math.max(all.getMinX(), Math.min(start.getCenterX() - across / 2, all.getMaxX() - across)),
                    Math.max(all.getMinY(), Math.min(start.getCenterY() - down / 2, all.getMaxY() - down)),
                    across,
                    down);
        }

        private double size(Bounds box) {
            return Math.max(box.getHeight(), box.getWidth() / aspect);
        }
    }
}
