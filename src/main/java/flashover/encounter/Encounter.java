package flashover.encounter;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.Side;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A whole game at one moment. {@code steps} counts the commands played so far, and keys the next one's dice. */
public record Encounter(
        String name,
        long seed,
        int steps,
        Settings settings,
        Turn turn,
        List<Creature> creatures,
        Blaze blaze,
        Smoke smoke,
        Board board,
        Log log) {
    public static final int MOST_CREATURES = 1000;

    public Encounter {
        creatures = List.copyOf(creatures);
    }

    public static Encounter on(Board board, String name, long seed, Settings settings) {
        return new Encounter(name, seed, 0, settings, Turn.PREP, List.of(), Blaze.NONE, Smoke.NONE, board, Log.EMPTY);
    }

    public int round() {
        return turn.round();
    }

    public @Nullable Creature find(int id) {
        for (Creature creature : creatures) {
            if (creature.id() == id) {
                return creature;
            }
        }
        return null;
    }

    public @Nullable Creature find(String creatureName) {
        for (Creature creature : creatures) {
            if (creature.name().equalsIgnoreCase(creatureName.strip())) {
                return creature;
            }
        }
        return null;
    }

    public List<Creature> party() {
        return creatures.stream()
                .filter(creature -> creature.side() == Side.PARTY)
                .toList();
    }

    /** The creatures whose turn it is. */
    public List<Creature> active() {
        return creatures.stream().filter(turn::belongsTo).toList();
    }

    /** The squares under every token, the dead's included. */
    public Area occupied() {
        return Area.union(creatures, creature -> creature.squares(board));
    }

    /** The GM's figure, or else the party's mean level rounded down. */
    public int partyLevel() {
        Integer chosen = settings.partyLevel();
        return chosen != null
                ? chosen
                : (int) party().stream()
                        .map(creature -> creature.sheet().level())
                        .filter(Objects::nonNull)
                        .mapToInt(Integer::intValue)
                        .average()
                        .orElse(1);
    }

    public Encounter named(String other) {
        return new Encounter(other, seed, steps, settings, turn, creatures, blaze, smoke, board, log);
    }

    public Encounter stepped() {
        return new Encounter(name, seed, steps + 1, settings, turn, creatures, blaze, smoke, board, log);
    }

    public Encounter with(Settings other) {
        return new Encounter(name, seed, steps, other, turn, creatures, blaze, smoke, board, log);
    }

    public Encounter with(Turn other) {
        return new Encounter(name, seed, steps, settings, other, creatures, blaze, smoke, board, log);
    }

    public Encounter with(List<Creature> others) {
        return new Encounter(name, seed, steps, settings, turn, others, blaze, smoke, board, log);
    }

    public Encounter with(Blaze other) {
        return new Encounter(name, seed, steps, settings, turn, creatures, other, smoke, board, log);
    }

    public Encounter with(Smoke other) {
        return new Encounter(name, seed, steps, settings, turn, creatures, blaze, other, board, log);
    }

    public Encounter with(Board other) {
        return new Encounter(name, seed, steps, settings, turn, creatures, blaze, smoke, other, log);
    }

    public Encounter with(Log other) {
        return new Encounter(name, seed, steps, settings, turn, creatures, blaze, smoke, board, other);
    }
}
