package flashover.audience;

import flashover.encounter.Encounter;
import flashover.encounter.LastSeen;
import flashover.encounter.Source;
import flashover.encounter.Structure;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Terrain;
import flashover.rules.HazardTraits;
import flashover.rules.MapEffect;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What is painted under the walls and tokens, as looks and areas. {@code smothered} is the fire that burns under rubble. */
public record SceneryAreas(
        Board board,
        Area fire,
        Area smothered,
        Area scorched,
        Area smoke,
        Area plumes,
        List<Flow> flows,
        List<Weather> weather,
        LightMap light) {
    /**
     * A hazard, or the {@code puddles} that it has left. It entered the {@code fresh} squares on its last move, and runs
     * towards its {@code front}. Where the real front is not shown, the shown square nearest to it stands in.
     */
    public record Flow(HazardTraits.Look look, boolean puddles, Area area, Area fresh, Area front) {
        static Flow of(LastSeen.SeenHazard flow, Area area, Area fresh, Area front) {
            return new Flow(
                    flow.look(),
                    flow.form() == LastSeen.SeenHazard.Form.PUDDLES,
                    area,
                    fresh,
                    front.isEmpty() || area.isEmpty() || front.overlaps(area)
                            ? front.within(area)
                            : Area.of(
                                    Collections.min(area.squares(), Comparator.comparingInt(front.first()::stepsTo))));
        }
    }

    /** What an event or a spell has left in force. One that roams, or is a spell's, has a {@code label}, which is otherwise empty. */
    public record Weather(MapEffect.LastingArea.Look look, Area area, String label) {
        static Weather of(Zone zone, Area inView) {
            boolean everywhere = zone.squares().isEmpty();
            return new Weather(
                    zone.look(),
                    everywhere ? inView : zone.squares().within(inView),
                    everywhere
                                    || zone.effect().wall() != null
                                    || (zone.effect().roams() == null
                                            && zone.cause().source() != Source.SPELL)
                            ? ""
                            : zone.name());
        }
    }

    /** All of it, as the GM sees it. */
    public static SceneryAreas of(Encounter encounter, LightMap light) {
        Board board = encounter.board();
        Area fire = encounter.fire().burning();
        return new SceneryAreas(
                board,
                fire,
                smothered(board, fire, encounter.building().stage()),
                encounter.fire().scorched(),
                encounter.smoke().rooms(),
                encounter.smoke().plume(),
                encounter.hazards().stream()
                        .map(it -> Flow.of(
                                LastSeen.SeenHazard.of(board, it),
                                it.covered(),
                                it.flow().fresh(),
                                it.flow().front()))
                        .toList(),
                weather(encounter),
                light);
    }

    public static List<Weather> weather(Encounter encounter) {
        return encounter.zones().stream()
                .map(zone -> Weather.of(zone, encounter.board().all()))
                .toList();
    }

    static Area smothered(Board board, Area fire, Structure.Stage stage) {
        return stage == Structure.Stage.COLLAPSED ? fire.within(board.where(Terrain.RUBBLE::equals)) : Area.NONE;
    }
}
