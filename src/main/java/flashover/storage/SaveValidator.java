package flashover.storage;

import flashover.common.Bounds;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.GmChoice;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.SceneChanges;
import flashover.flow.River;
import flashover.grid.Area;
import flashover.grid.Board;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Checks that the parts of a save, each of which is well formed, agree with one another. */
final class SaveValidator {
    private static final int MOST = 1_000_000_000;

    private SaveValidator() {}

    /** Throws IllegalArgumentException for what can't be played. Marks that merely lie off the map are dropped. */
    static Encounter validate(Encounter encounter) {
        Board board = encounter.board();
        Bounds.check("the round", encounter.round(), 0, MOST);
        Bounds.check("the count of steps", encounter.steps(), 0, MOST);
        Bounds.check("the number of creatures", encounter.creatures().size(), 0, Encounter.MOST_CREATURES);
        checkPlaces(encounter);
        checkOrder(encounter);
        checkCity(encounter);
        encounter.hazards().forEach(SaveValidator::checkRanks);
        encounter.log().forEach(SaveValidator::checkEntry);
        Area all = board.all();
        UnaryOperator<Area> clip = area -> area.within(all);
        return SceneChanges.mappingHazards(encounter, clip)
                .with(encounter.fog().mapped(clip))
                .with(encounter.fire().mapped(clip))
                .with(encounter.smoke().mapped(clip))
                .with(encounter
                        .building()
                        .keepingDoors(board)
                        .mappingTunnels(clip)
                        .mappingBuildUp(area -> area.within(board.open()))
                        .mappingStructures(clip));
    }

    private static void checkPlaces(Encounter encounter) {
        Area.Builder used = new Area.Builder();
        List.of(
                        encounter.fire().burning(),
                        encounter.fire().scorched(),
                        encounter.smoke().all())
                .forEach(used::add);
        encounter.creatures().forEach(creature -> used.add(creature.at()));
        used.add(encounter.occupied().minus(encounter.board().all()));
        encounter.hazards().forEach(hazard -> used.add(hazard.covered().plus(hazard.origin())));
        Area misplaced = used.build().filter(encounter.board()::solid);
        if (!misplaced.isEmpty()) {
            throw new IllegalArgumentException(
                    "something is at " + misplaced.first() + ", which is solid or off the map");
        }
    }

    private static void checkCity(Encounter encounter) {
        if (encounter.city() != null && encounter.town() != null) {
            encounter.city().mustFit(encounter.town());
        } else if (encounter.city() != null || encounter.town() != null) {
            throw new IllegalArgumentException("a city fire needs both its city and its town");
        }
    }

    private static void checkOrder(Encounter encounter) {
        Set<Integer> ids = encounter.creatures().stream().map(Creature::id).collect(Collectors.toSet());
        if (ids.size() < encounter.creatures().size()
                || encounter.everyone().stream().map(Creature::id).distinct().count()
                        < encounter.everyone().size()
                || !ids.containsAll(encounter.turn().actors())) {
            throw new IllegalArgumentException("its creatures and its turn order don't match");
        }
    }

    /** A cycle in a river's ranks would make its flow loop for ever. */
    private static void checkRanks(Hazard hazard) {
        List<River.Rank> ranks = River.ranksOf(hazard.flow());
        for (int i = 0; i < ranks.size(); i++) {
            for (int parent : ranks.get(i).parents()) {
                if (parent < 0 || parent >= i) {
                    throw new IllegalArgumentException("the course of " + hazard.name() + " doesn't join up");
                }
            }
        }
    }

    private static void checkEntry(LogEntry entry) {

        for (GmChoice choice : entry.choices()) {
            Bounds.check(
                    "a choice in the log",
                    choice.chosen(),
                    0,
                    (choice.place()
                                    ? Board.LARGEST * Board.LARGEST
                                    : choice.options().size())
                            - 1);
        }
        entry.parts().forEach(SaveValidator::checkEntry);
    }
}
