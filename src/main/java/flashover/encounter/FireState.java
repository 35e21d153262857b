package flashover.encounter;

import flashover.common.Lists;
import flashover.grid.Area;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;

/** Every fire, oldest first. {@code fresh} squares caught since the fire's last turn began; {@code scorched} ones were put out. */
@RecordBuilder
public record FireState(List<Fire> fires, Area fresh, Area scorched, List<BurningFuel> fuel)
        implements FireStateBuilder.With {
    public static final FireState NONE = new FireState(List.of(), Area.NONE, Area.NONE, List.of());

    /** One origin and all that it has spread to. It gains {@code rate} squares a round. */
    public record Fire(int rate, Area squares) {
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

    private record Joined(List<Fire> fires, Area squares) {}

    /** A turn asks for the burning squares of the same fires many times. Any thread may replace this with its own. */
    private static volatile Joined lastJoined = new Joined(List.of(), Area.NONE);

    public FireState {
        fuel = Lists.minus(fuel, it -> it.squares().isEmpty());
        fires = Lists.minus(fires, fire -> fire.squares().isEmpty());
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

    @SuppressWarnings("ReferenceEquality") // comparing the lists would cost as much as joining them
    public Area burning() {
        Joined last = lastJoined;
        if (last.fires() != fires) {
            last = new Joined(fires, Area.union(fires, Fire::squares));
            lastJoined = last;
        }
        return last.squares();
    }

    /** Quicker than asking {@link #burning}, which has to join the fires up. */
    public boolean burnsIn(Area area) {
        for (Fire fire : fires) {
            if (fire.squares().overlaps(area)) {
                return true;
            }
        }
        return false;
    }

    /** These fires in place of the old, with whatever they add marked as fresh. */
    public FireState grownTo(List<Fire> grown) {
        return grownTo(grown, Area.union(grown, Fire::squares).minus(burning()));
    }

    /** The same, when what they add is known. */
    public FireState grownTo(List<Fire> grown, Area added) {
        return withFires(grown).withFresh(fresh.plus(added));
    }

    /** As if these squares had never caught. */
    public FireState without(Area area) {
        List<Fire> left = Lists.changed(
                fires,
                fire -> fire.squares().overlaps(area),
                fire -> new Fire(fire.rate(), fire.squares().minus(area)));
        return new FireState(left, fresh.minus(area), scorched, mappedFuel(squares -> squares.minus(area)));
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
