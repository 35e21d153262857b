package flashover.encounter;

import flashover.common.Lists;
import flashover.grid.Area;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a fire that builds carries from one turn to the next. {@code putOut} are the squares doused since their structure's clocks were
 * last put back, {@code damp} those that have just put them back, and {@code flashing} the rooms that burn whole on the fire's next turn.
 */
@RecordBuilder
public record FireBuildUp(Area putOut, Area damp, Area flashing, List<ShutRoom> shutRooms, List<Coming> coming)
        implements FireBuildUpBuilder.With {
    public static final FireBuildUp NONE = new FireBuildUp(Area.NONE, Area.NONE, Area.NONE, List.of(), List.of());

    /** A room that has burned shut through so many of the fire's turns. */
    public record ShutRoom(Area squares, int rounds) {}

    /** The fire event with this id happens here on the fire's next turn. */
    public record Coming(String event, Area squares) {}

    public FireBuildUp {
        shutRooms = Lists.minus(shutRooms, it -> it.squares().isEmpty());
        coming = Lists.minus(coming, it -> it.squares().isEmpty());
    }

    /** With every area moved or cut in the same way. */
    public FireBuildUp mapped(UnaryOperator<Area> change) {
        return new FireBuildUp(
                change.apply(putOut),
                change.apply(damp),
                change.apply(flashing),
                Lists.changed(shutRooms, any -> true, it -> new ShutRoom(change.apply(it.squares()), it.rounds())),
                Lists.changed(coming, any -> true, it -> new Coming(it.event(), change.apply(it.squares()))));
    }
}
