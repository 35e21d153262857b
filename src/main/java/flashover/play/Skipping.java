package flashover.play;

import flashover.building.Clocks;
import flashover.building.Smokiness;
import flashover.building.Spread;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Row;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Area;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Time that passes with nobody acting: only the fire and the hazards take their turns, and the clocks and durations run. */
final class Skipping {
    static final int MOST_MINUTES = 600;

    private static final Set<Happening> ROUTINE = EnumSet.of(
            Happening.SPREAD,
            Happening.RELIT,
            Happening.VISIBILITY,
            Happening.SMOKE_FILLED,
            Happening.SMOKE_CLEARED,
            Happening.CREAKS,
            Happening.FLOWED,
            Happening.SURGED,
            Happening.NEARS);

    private Skipping() {}

    /** The round that it lands in begins as any other does, so the table is asked for that round's dice. */
    static void skip(Step step, int rounds) {
        Turn from = step.turn();
        Area before = step.blaze().burning();
        step.quietly(ROUTINE, () -> {
            Rounds.expire(step, expiry -> expiry.dueOnTurn(from.round(), from.actors(), true));
            playScenery(step, from.row());
            while (step.encounter().round() + 1 < from.round() + rounds && !Clocks.dueNextRound(step)) {
                Rounds.openRound(step, false);
                playScenery(step, null);
            }
        });
        passed(step, step.encounter().round() + 1 - from.round(), before);
        Rounds.beginRound(step);
    }

    /** Before the start: the fire has had so many rounds already. It stops one short of the collapse. */
    static void headStart(Step step, int rounds) {
        Area before = step.blaze().burning();
        int burned = step.building().burned();
        step.quietly(ROUTINE, () -> {
            for (int round = 0; round < rounds && !Clocks.collapses(step, 2); round++) {
                Spread.takeTurn(step);
                Clocks.run(step, true);
                Smokiness.drift(step);
            }
        });
        step.set(step.blaze().unmarked());
        step.set(step.smoke().seenTo(null));
        passed(step, step.on(Settings.Part.CLOCKS) ? step.building().burned() - burned : rounds, before);
    }

    /** The turns of every row that is not creatures, after this one. */
    private static void playScenery(Step step, @Nullable Row after) {
        for (Row row : Order.rows(step.rules(), step.encounter())) {
            if (row.kind() != Row.Kind.CREATURES && Order.toCome(step.encounter(), row, after)) {
                Rounds.beginTurn(step, row);
            }
        }
    }

    private static void passed(Step step, int rounds, Area burningBefore) {
        step.log(Entry.of(Happening.TIME_PASSED)
                .counting(rounds)
                .at(step.blaze().burning().minus(burningBefore)));
    }
}
