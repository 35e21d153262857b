package flashover.building;

import flashover.encounter.Encounter;
import flashover.encounter.FireBuildUp;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.FireEvent;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** The parts of a fire that builds, in their order on the fire's turn, and the warnings that they leave on the map. */
public final class GrowingFire {
    /** What is about to happen in these squares. {@code terms} is for the GM alone. */
    public record Warning(Kind kind, String label, String terms, Area squares) {
        public enum Kind {
            FLASHOVER,
            EVENT,
            HOT_DOOR,
            /** Not to come: the latest step has brought it. */
            STRUCK
        }
    }

    private GrowingFire() {}

    /** Before the spread rolls, all that was warned of. */
    static void beginTurn(Step step) {
        Flashover.burn(step);
        FireEvents.happen(step);
    }

    static void endTurn(Step step) {
        FireGrowth.grow(step);
        Flashover.warn(step);
        Backdraft.count(step);
        FireEvents.roll(step);
    }

    /** Ends each warning that no longer holds. */
    public static void settle(Step step) {
        if (!step.buildUp().equals(FireBuildUp.NONE)) {
            Flashover.settle(step);
            Backdraft.settle(step);
            FireEvents.settle(step);
        }
    }

    /** Whether its next turn would change anything, even with nowhere open to spread to. */
    static boolean underWay(Step step) {
        FireBuildUp buildUp = step.buildUp();
        return !FireGrowth.growing(step).isEmpty()
                || !buildUp.flashing().isEmpty()
                || !buildUp.coming().isEmpty()
                || buildUp.shutRooms().stream()
                        .anyMatch(it -> it.rounds() < step.rules().backdraft().rounds());
    }

    public static List<Warning> warnings(Rules rules, Encounter encounter) {
        FireBuildUp buildUp = encounter.building().buildUp();
        List<Warning> warnings = new ArrayList<>();
        for (Room room : encounter.board().rooms().holding(buildUp.flashing())) {
            warnings.add(new Warning(
                    Warning.Kind.FLASHOVER,
                    "About to flash over",
                    "on the fire's next turn the whole room burns, unless less than %d%% of it is then alight"
                            .formatted(rules.flashover().percentAlight()),
                    room.area()));
        }
        for (FireBuildUp.Coming coming : buildUp.coming()) {
            rules.fireEvent(coming.event())
                    .map(FireEvent::asWarning)
                    .ifPresent(it ->
                            warnings.add(new Warning(Warning.Kind.EVENT, it.name(), it.summary(), coming.squares())));
        }
        for (Square square : Backdraft.atHotDoors(rules, encounter)) {
            warnings.add(
                    new Warning(Warning.Kind.HOT_DOOR, "Hot door", "opening it brings a backdraft", Area.of(square)));
        }
        List<LogEntry> latest = encounter.log().ofStep(encounter.steps());
        for (int i = 1; i < latest.size(); i++) {
            LogEntry event = latest.get(i - 1);
            if (event.title() != null && event.notes().contains(LogEntry.Note.OF_THE_FIRE)) {
                String name = event.title();
                latest.stream()
                        .skip(i)
                        .filter(it -> it.what() == LogKind.STRIKES)
                        .limit(1)
                        .forEach(it -> warnings.add(new Warning(Warning.Kind.STRUCK, name, "just now", it.where())));
            }
        }
        return warnings;
    }
}
