package flashover.play;

import flashover.common.Lists;
import flashover.effect.CreatureSight;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.Feature;
import flashover.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who could make an opportunity attack on a creature that moves. It is only a reminder, so Disengage and Flyby are left to the GM. */
public final class OpportunityAttacks {
    private OpportunityAttacks() {}

    /** The foes who have their reaction, and see the mover as it steps out of their reach. */
    public static List<Creature> along(Rules rules, Encounter encounter, Creature mover, List<Square> path) {
        Board board = encounter.board();
        CreatureSight sight = new CreatureSight(rules, encounter);
        List<Creature> steps = Lists.concat(
                List.of(mover),
                path.stream().map(at -> mover.setDown(board, at)).toList());
        return encounter.creatures().stream()
                .filter(foe -> foe.side().opposes(mover.side()) && !foe.downOrDead() && foe.canReact(rules))
                .filter(foe -> {
                    int reach = reach(foe);
                    return IntStream.range(0, path.size())
                            .anyMatch(i -> within(rules, board, foe, reach, steps.get(i))
                                    && !within(rules, board, foe, reach, steps.get(i + 1))
                                    && sight.obstacle(foe, steps.get(i)) == null);
                })
                .toList();
    }

    private static boolean within(Rules rules, Board board, Creature foe, int reach, Creature mover) {
        // The first test is cheap, and rules out most of a crowd.
        return foe.at().stepsTo(mover.at()) <= reach / Square.FEET + foe.span() + mover.span()
                && foe.feetTo(rules, board, mover) <= reach;
    }

    /** That of its longest melee attack. A character's weapons are not known, so theirs is 5 ft. */
    private static int reach(Creature foe) {
        return foe.sheet().features().stream()
                .filter(feature -> feature.section() == Feature.Section.ACTION)
                .flatMap(feature -> Stream.ofNullable(feature.attack()))
                .flatMap(attack -> Stream.ofNullable(attack.reach()))
                .reduce(Square.FEET, Math::max);
    }
}
