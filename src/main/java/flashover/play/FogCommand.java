package flashover.play;

import flashover.encounter.FogOfWar;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Named;

/** The GM's say in what the players' screen shows. */
public sealed interface FogCommand extends Command {
    enum Showing {
        /** Shown as if the party were there. */
        REVEALED,
        /** Never shown, whoever is there. */
        HIDDEN,
        BY_SIGHT
    }

    /** For the room that holds a square. Hiding it also forgets that it was explored. */
    record ShowRoom(Square at, Showing as) implements FogCommand {
        @Override
        public void apply(Step step) {
            Area room = step.room(at).area();
            FogOfWar fog = step.encounter().fog();
            step.set(step.encounter()
                    .with(fog.showing(
                            as == Showing.HIDDEN ? fog.explored().minus(room) : fog.explored(),
                            as == Showing.REVEALED
                                    ? fog.revealed().plus(room)
                                    : fog.revealed().minus(room),
                            as == Showing.HIDDEN
                                    ? fog.hidden().plus(room)
                                    : fog.hidden().minus(room))));
        }
    }

    @Named("fog")
    record SwitchFog(Boolean on) implements FogCommand {
        @Override
        public void apply(Step step) {
            step.set(step.encounter().with(step.encounter().fog().switched(on)));
        }
    }

    /** Forgets all that has been explored, revealed or hidden. */
    record ResetFog() implements FogCommand {
        @Override
        public void apply(Step step) {
            step.set(step.encounter()
                    .with(FogOfWar.NONE.switched(!step.encounter().fog().off())));
        }
    }
}
