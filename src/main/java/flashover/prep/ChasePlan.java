package flashover.prep;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.course.Course;
import flashover.course.Place;
import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.flow.Flow;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.outrun.HazardPaths;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** All that a new chase is made from; the same plan always makes the same one. Its hazard is set off, with a head start of one round. */
public record ChasePlan(
        HazardTraits hazard, Place place, long course, long seed, List<Sheet> party, Settings settings) {
    private static final int MOST_COURSES = 12;
    private static final int TYPICAL_PARTY = 4;

    /** Odds can't be found without hit points. These are a d8 hit die's with Constitution 14, and an empty party becomes four such characters. */
    public ChasePlan withTypicalHitPoints(int partyLevel) {
        List<Sheet> members = party.isEmpty()
                ? IntStream.rangeClosed(1, TYPICAL_PARTY)
                        .mapToObj(n -> Sheet.of("Character " + n))
                        .toList()
                : party;
        List<Sheet> complete = Lists.changed(
                members, it -> it.hp() == null, it -> it.withHp(3 + 7 * requireNonNullElse(it.level(), partyLevel)));
        return new ChasePlan(hazard, place, course, seed, complete, settings);
    }

    public static boolean spreads(HazardTraits hazard, Place place) {
        return !place.outdoors() || hazard.flow() != Flow.Kind.INFINITE;
    }

    /** Throws IllegalArgumentException for a hazard that can't spread in that place. */
    public Encounter make(Rules rules) {
        if (!spreads(hazard, place)) {
            throw new IllegalArgumentException(
                    "a mist doesn't spread out of doors, so choose the dungeon or the caves");
        }
        Course drawn = draw();
        Board board = drawn.board();
        Game game = new Game(
                rules,
                Encounter.on(
                        board, place.label() + ": " + hazard.name(), seed, settings.withDice(Settings.DiceMode.APP)));
        Iterator<Square> places = board.open().filter(square -> square.stepsTo(drawn.start()) <= 3).squares().stream()
                .sorted(comparingDouble(drawn.start()::distanceTo))
                .iterator();
        party.forEach(member -> PartyPlacement.add(game, member, places.hasNext() ? places.next() : null));
        game.play(new HazardCommand.PlaceHazard(hazard, origin(drawn), Course.HEADING, null, null, 1), Map.of());
        return game.encounter().withNewSeed(seed).with(settings);
    }

    /** A river can thin out in a wide place and a boulder can stick, so it takes the course that the hazard follows furthest. */
    private Course draw() {
        Course best = Course.draw(place, course);
        int furthest = reach(best);
        for (int i = 1; i < MOST_COURSES && furthest < best.mainWay().size(); i++) {
            Course other = Course.draw(place, new SeededRandom(course).keyed(i).below(Integer.MAX_VALUE));
            int reach = reach(other);
            if (reach > furthest) {
                best = other;
                furthest = reach;
            }
        }
        return best;
    }

    /** How many squares of the main way the hazard covers, or passes beside, in the end. */
    private int reach(Course drawn) {
        Area covered = Area.union(
                        HazardPaths.project(drawn.board(), hazard, origin(drawn), Course.HEADING)
                                .turns(),
                        it -> it)
                .grown();
        return (int) drawn.mainWay().stream().filter(covered::contains).count();
    }

    private Area origin(Course drawn) {
        return HazardPaths.origin(drawn.board(), hazard.source(), drawn.origin(), Course.HEADING);
    }
}
