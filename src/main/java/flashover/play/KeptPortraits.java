package flashover.play;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.rules.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a monster that arrives the portrait of its kind, however it came. {@code byName} finds the one that the GM keeps. */
public record KeptPortraits(Function<String, @Nullable String> byName) {
    public static final KeptPortraits NONE = new KeptPortraits(name -> null);

    public Encounter giveToAll(Encounter encounter) {
        return giveFrom(0, encounter);
    }

    /** Creatures join at the end of the list, with higher ids than any before. */
    Encounter giveToNewcomers(Encounter before, Encounter after) {
        List<Creature> now = after.creatures();
        int first = now.size();
        while (first > 0 && before.find(now.get(first - 1).id()) == null) {
            first--;
        }
        return first == now.size() ? after : giveFrom(first, after);
    }

    /** Outside the party, those whose names differ only by a number. */
    static boolean sameKind(Creature one, Creature other) {
        return one.side() != Side.PARTY
                && other.side() != Side.PARTY
                && Names.unnumbered(one.name()).equalsIgnoreCase(Names.unnumbered(other.name()));
    }

    private Encounter giveFrom(int first, Encounter encounter) {
        List<Creature> all = encounter.creatures();
        Map<String, Optional<String>> byKind = new HashMap<>();
        List<Creature> newcomers = all.subList(first, all.size());
        List<Creature> given = Lists.changed(
                newcomers,
                it -> it.side() != Side.PARTY && it.sheet().portrait() == null,
                it -> it.withSheet(it.sheet()
                        .withPortrait(byKind.computeIfAbsent(Names.unnumbered(it.name()), kind -> find(it, all))
                                .orElse(null))));
        return given.equals(newcomers) ? encounter : encounter.with(Lists.concat(all.subList(0, first), given));
    }

    /** One that is already on the map comes first, as an encounter from someone else brings its own. */
    private Optional<String> find(Creature newcomer, List<Creature> all) {
        return all.stream()
                .filter(it -> it.sheet().portrait() != null && sameKind(it, newcomer))
                .flatMap(it -> Stream.ofNullable(it.sheet().portrait()))
                .findFirst()
                .or(() -> Optional.ofNullable(byName.apply(newcomer.name())));
    }
}
