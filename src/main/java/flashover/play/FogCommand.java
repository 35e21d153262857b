package flashover.play;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.FogOfWar;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.rules.Named;
import flashover.rules.Side;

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

    /** Plays a command before the encounter starts, with the party looking on. */
    record Explore(Command command) implements FogCommand {
        /**
         * The command as it is played while the players watch. Walking one of the party or opening a door starts the exploring,
         * and from then on they also see what is revealed, and what hurts or heals. All else is the GM's preparation.
         */
        public static Command watched(Encounter encounter, Command command) {
            return encounter.turn().phase() == Turn.Phase.PREP && explores(encounter, command)
                    ? new Explore(command)
                    : command;
        }

        private static boolean explores(Encounter encounter, Command command) {
            if (command instanceof Several several) {
                return several.commands().stream().anyMatch(it -> explores(encounter, it));
            }
            if (command instanceof ActionCommand.Move move) {
                Creature walker = encounter.find(move.who());
                return walker != null && walker.side() == Side.PARTY;
            }
            boolean begun =
                    encounter.fog().exploring() || !encounter.fog().explored().isEmpty();
            return (command instanceof MapCommand.Door && !encounter.party().isEmpty())
                    || (begun
                            && (command instanceof ShowRoom
                                    || command instanceof SwitchFog
                                    || command instanceof HealthCommand.Damage
                                    || command instanceof HealthCommand.Heal));
        }

        @Override
        public void apply(Step step) {
            step.set(step.encounter().with(step.encounter().fog().withExploring(true)));
            command.apply(step);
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
