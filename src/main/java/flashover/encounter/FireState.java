package flashover.encounter;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.AreaList;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;

/** Every fire, oldest first. {@code fresh} squares caught since the fire's last turn began; {@code scorched} ones were put out. */
@RecordBuilder
public record FireState(List<Fire> fires, Area fresh, Area scorched, List<BurningFuel> fuel)
        implements FireStateBuilder.With {
    public static final FireState NONE = new FireState(List.of(), Area.NONE, Area.NONE, List.of());

    /** One origin and all that it has spread to. It gains {@code rate} squares a round. */
    public record Fire(int rate, Area squares) implements AreaList.Member {
        /** It goes by its first square. */
        public String name() {
            return squares.first().toString();
        }

        public Fire plus(Area more) {
            return new Fire(rate, squares.plus(more));
        }
    }

    /** Fuel that has burned through so many of the fire's turns. */
    public record BurningFuel(Area squares, int turns) {}

    public FireState {
        fuel = Lists.minus(fuel, it -> it.squares().isEmpty());
        fires = AreaList.of(fires);
    }

    public boolean alight() {
        return !fires.isEmpty();
    }

    /** With every area moved or cut in the same way. */
    public FireState mapped(UnaryOperator<Area> change) {
        List<Fire> moved = fires.stream()
                .map(fire -> new Fire(fire.rate(), change.apply(fire.squares())))
                .toList();
        return new FireState(moved, change.apply(fresh), change.apply(scorched), mappedFuel(change));
    }

    private List<BurningFuel> mappedFuel(UnaryOperator<Area> change) {
        return Lists.changed(fuel, any -> true, it -> new BurningFuel(change.apply(it.squares()), it.turns()));
    }

    public Area burning() {
        return AreaList.of(fires).squares();
    }

    public boolean burnsIn(Area area) {
        return burning().overlaps(area);
    }

    /** These fires in place of the old, with whatever they add marked as fresh. */
    public FireState grownTo(List<Fire> grown) {
        AreaList<Fire> all = AreaList.of(grown);
        return withFires(all).withFresh(fresh.plus(all.squares().minus(burning())));
    }

    /** The same, when they add just these squares and lose none. */
    public FireState grownTo(List<Fire> grown, Area added) {
        return withFires(AreaList.of(grown, burning().plus(added))).withFresh(fresh.plus(added));
    }

    /** As if these squares had never caught. */
    public FireState without(Area area) {
        List<Fire> left = Lists.changed(
                fires,
                fire -> fire.squares().overlaps(area),
                fire -> new Fire(fire.rate(), fire.squares().minus(area)));
        return new FireState(
                AreaList.of(left, burning().minus(area)),
                fresh.minus(area),
                scorched,
                mappedFuel(squares -> squares.minus(area)));
    }

    public FireState doused(Area area) {
        return without(area).withScorched(scorched.plus(area.within(burning())));
    }

    public FireState unmarked() {
        return withFresh(Area.NONE);
    }

    public FireState unmarkedIn(Area area) {
        return withFresh(fresh.minus(area));
    }

    public FireState plus(Fire origin) {
        return grownTo(Lists.plus(fires, origin), origin.squares());
    }
}
