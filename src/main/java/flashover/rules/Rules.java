package flashover.rules;

import static java.util.Comparator.comparingInt;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Every table in force. Each component is a top-level name in the rules files. */
public record Rules(
        List<Core.Body> sizes,
        Core.Movement movement,
        Save concentration,
        Core.DeathSaves dying,
        List<ConditionRule> conditions,
        List<Core.Exhaustion> exhaustion,
        Burning.FireRule fire,
        List<Burning.Danger> dangers,
        List<Burning.Origin> origins,
        Burning.SmokeRule smoke,
        Burning.FumesRule fumes) {

    public Rules {
        dangers = ladder("dangers", "fromLevel", dangers, Burning.Danger::fromLevel);
        origins = ladder("origins", "roomSquares", origins, Burning.Origin::roomSquares);
        if (dangers.get(0).fromLevel() != 1) {
            throw new IllegalArgumentException("dangers: no entry has fromLevel 1, so level 1 has no dice");
        }
    }

    private static <T> List<T> ladder(String table, String field, List<T> entries, ToIntFunction<T> rung) {
        List<T> sorted = entries.stream().sorted(comparingInt(rung)).toList();
        for (int i = 1; i < sorted.size(); i++) {
            if (rung.applyAsInt(sorted.get(i)) == rung.applyAsInt(sorted.get(i - 1))) {
                throw new IllegalArgumentException(
                        "%s: two entries have %s %d".formatted(table, field, rung.applyAsInt(sorted.get(i))));
            }
        }
        return sorted;
    }

    public Core.Body body(Size size) {
        return sizes.stream().filter(body -> body.id() == size).findFirst().orElseThrow();
    }

    /** A condition whose house rule has since been deleted keeps its name and does nothing. */
    public ConditionRule condition(Condition condition) {
        for (ConditionRule rule : conditions) {
            if (rule.id().equals(condition.id())) {
                return rule;
            }
        }
        return new ConditionRule(condition.id(), condition.id(), "Not in the rules in force.", null, List.of());
    }

    /** Every id that a creature can be immune to. */
    public List<Immunity> immunities() {
        return Stream.concat(
                        Arrays.stream(DamageType.values()).map(Immunity::to),
                        conditions.stream().map(rule -> Immunity.to(rule.condition())))
                .toList();
    }

    public Burning.Danger dangerAt(int level) {
        return dangers.stream()
                .filter(danger -> danger.fromLevel() <= level)
                .reduce(dangers.get(0), (lower, higher) -> higher);
    }

    public Burning.Origin originFor(int roomSquares) {
        return origins.stream()
                .filter(origin -> roomSquares <= origin.roomSquares())
                .findFirst()
                .orElse(largestOrigin());
    }

    public Burning.Origin largestOrigin() {
        return origins.get(origins.size() - 1);
    }
}
