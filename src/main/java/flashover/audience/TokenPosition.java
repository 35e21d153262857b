package flashover.audience;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.rules.Size;
import java.util.List;

/** Where a token lies on the map and how large it is, in squares. */
public record TokenPosition(double x, double y, double radius) {
    private static final double MARGIN = 0.07;

    /** One who is taken along rides small on its leader's rim, and those who share a square share it out. */
    public static TokenPosition of(Encounter encounter, Creature creature) {
        Creature leader = encounter.leader(creature);
        if (leader != null) {
            TokenPosition under = of(encounter, leader);
            double angle = Math.PI / 4 + 1.4 * encounter.followers(leader).indexOf(creature);
            return new TokenPosition(
                    under.x() + 1.1 * under.radius() * Math.cos(angle),
                    under.y() + 1.1 * under.radius() * Math.sin(angle),
                    0.29);
        }
        double half = creature.footprint().at(encounter.board(), creature.at()).span() / 2.0;
        List<Creature> sharing = encounter.creatures().stream()
                .filter(it -> it.at().equals(creature.at()) && it.span() == creature.span() && it.tether() == null)
                .toList();
        if (sharing.size() > 1) {
            double angle = Math.PI * (1.25 + 2.0 * sharing.indexOf(creature) / sharing.size());
            return new TokenPosition(
                    creature.at().x() + half * (1 + 0.5 * Math.cos(angle)),
                    creature.at().y() + half * (1 + 0.5 * Math.sin(angle)),
                    half * 0.6);
        }
        return new TokenPosition(
                creature.at().x() + half,
                creature.at().y() + half,
                (half - MARGIN) * (creature.sheet().size() == Size.TINY ? 0.8 : 1));
    }
}
