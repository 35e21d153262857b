package flashover.encounter;

import static java.util.Comparator.comparing;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.HazardTraits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** What the party last saw: the map, the scorch marks, the hazards, and the {@code stage} that the fire had reached. */
public record LastSeen(KnownMap map, Area scorched, List<SeenHazard> flows, Structure.Stage stage) {
    static final LastSeen BLANK = new LastSeen(KnownMap.BLANK, Area.NONE, List.of(), Structure.Stage.STANDING);

    /** A hazard, or what it has left, as it looks. */
    public record SeenHazard(HazardTraits.Look look, Form form, boolean glows, Area area) {
        public enum Form {
            LIQUID,
            MIST,
            PUDDLES
        }

        public static SeenHazard of(Board board, Hazard hazard) {
            Area covered = hazard.covered();
            boolean puddles = !hazard.running()
                    && !covered.isEmpty()
                    && hazard.heightAt(board, covered.first()).feet() == 0;
            Form form = puddles ? Form.PUDDLES : hazard.flow().blocksSight() ? Form.MIST : Form.LIQUID;
            return new SeenHazard(
                    hazard.traits().look(), form, hazard.traits().effect().glows(), covered);
        }

        /** Where its like would show. A mist is seen from outside, and what gives light glows through smoke as flames do. */
        public Area showsIn(Vision vision) {
            return glows ? vision.inLine() : form == Form.MIST ? vision.seenOrHazy() : vision.seen();
        }

        public boolean looksLike(SeenHazard other) {
            return look == other.look && form == other.form && glows == other.glows;
        }

        SeenHazard with(Area other) {
            return new SeenHazard(look, form, glows, other);
        }
    }

    public LastSeen {
        flows = Lists.minus(flows, flow -> flow.area().isEmpty());
    }

    LastSeen seeing(Encounter encounter, Vision vision, boolean fireInView) {
        List<SeenHazard> all = new ArrayList<>();
        flows.forEach(flow -> all.add(flow.with(flow.area().minus(flow.showsIn(vision)))));
        for (Hazard hazard : encounter.hazards()) {
            SeenHazard flow = SeenHazard.of(encounter.board(), hazard);
            all.add(flow.with(flow.area().within(flow.showsIn(vision))));
        }
        return new LastSeen(
                map.seeing(encounter.board(), vision.seen()),
                updated(scorched, vision.seen(), encounter.fire().scorched()),
                merged(all),
                fireInView ? stageInView(encounter, vision) : stage);
    }

    /** Of the structures that they are looking at or, failing any, of the whole map. */
    private static Structure.Stage stageInView(Encounter encounter, Vision vision) {
        BuildingState building = encounter.building();
        return building.structures().stream().anyMatch(it -> it.squares().overlaps(vision.inLine()))
                ? building.stage(vision.inLine())
                : building.stage();
    }

    LastSeen mapped(UnaryOperator<Area> change) {
        return new LastSeen(
                map.mapped(change),
                change.apply(scorched),
                flows.stream().map(flow -> flow.with(change.apply(flow.area()))).toList(),
                stage);
    }

    /** As it is {@code now} where it is seen, and otherwise as it was. An unchanged area is kept, for the undo history to share. */
    static Area updated(Area was, Area seen, Area now) {
        Area next = was.minus(seen).plus(now.within(seen));
        return next.equals(was) ? was : next;
    }

    /** One for each look and form, since the party can't tell two alike apart. */
    private static List<SeenHazard> merged(List<SeenHazard> flows) {
        Map<SeenHazard, Area> areas = new TreeMap<>(
                comparing(SeenHazard::look).thenComparing(SeenHazard::form).thenComparing(SeenHazard::glows));
        flows.forEach(flow -> areas.merge(flow, flow.area(), Area::plus));
        return areas.entrySet().stream()
                .map(it -> it.getKey().with(it.getValue()))
                .toList();
    }
}
