package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.rules.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where a token lies on the map and how large it is, in squares. */
public record TokenPosition(double x, double y, double radius) {
    private static final double MARGIN = 0.05;
    private static final double FOLLOWER = 0.29;

    private record Space(Square at, int span) {}

    /** By each creature's id. Those who share a space fan out, and one who is taken along rides small on its leader's rim. */
    public static Map<Integer, TokenPosition> of(Encounter encounter) {
        Map<Space, List<Creature>> spaces = new HashMap<>();
        List<Creature> followers = new ArrayList<>();
        for (Creature creature : encounter.creatures()) {
            if (encounter.leader(creature) == null) {
                int span = creature.footprint()
                        .at(encounter.board(), creature.at())
                        .span();
                spaces.computeIfAbsent(new Space(creature.at(), span), it -> new ArrayList<>())
                        .add(creature);
            } else {
                followers.add(creature);
            }
        }
        Map<Integer, TokenPosition> positions = new HashMap<>();
        spaces.forEach((space, sharing) -> {
            for (int i = 0; i < sharing.size(); i++) {
                positions.put(
                        sharing.get(i).id(),
                        sharing.size() == 1 ? alone(space, sharing.get(i)) : fanned(space, i, sharing.size()));
            }
        });
        followers.forEach(follower -> following(encounter, follower, positions));
        return positions;
    }

    public double distanceTo(double otherX, double otherY) {
        return Math.hypot(otherX - x, otherY - y);
    }

    private static TokenPosition alone(Space space, Creature creature) {
        double half = space.span() / 2.0;
        return new TokenPosition(
                space.at().x() + half,
                space.at().y() + half,
                (half - MARGIN) * (creature.sheet().size() == Size.TINY ? 0.8 : 1));
    }

    /** Round a circle, each large enough to just overlap its neighbours. */
    private static TokenPosition fanned(Space space, int place, int count) {
        double half = space.span() / 2.0;
        double out = count == 2 ? 0.56 : count <= 4 ? 0.64 : 0.72;
        double angle = Math.PI * ((count % 2 == 0 ? 1.25 : 1.5) + 2.0 * place / count);
        return new TokenPosition(
                space.at().x() + half * (1 + out * Math.cos(angle)),
                space.at().y() + half * (1 + out * Math.sin(angle)),
                half * Math.max(0.36, 1.15 * out * Math.sin(Math.PI / count)));
    }

    private static TokenPosition following(Encounter encounter, Creature creature, Map<Integer, TokenPosition> known) {
        TokenPosition position = known.get(creature.id());
        if (position == null) {
            Creature leader = requireNonNull(encounter.leader(creature));
            TokenPosition under = following(encounter, leader, known);
            double angle = Math.PI / 6 + 1.9 * encounter.followers(leader).indexOf(creature);
            position = new TokenPosition(
                    under.x() + 1.25 * under.radius() * Math.cos(angle),
                    under.y() + 1.25 * under.radius() * Math.sin(angle),
                    FOLLOWER);
            known.put(creature.id(), position);
        }
        return position;
    }
}
