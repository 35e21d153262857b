package flashover.audience;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.building.BuildingCollapse;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A creature as it is drawn. {@code health} is the share of its hit points that is left, or 0 if none is shown. */
public record Token(
        int id,
        TokenFace face,
        Area squares,
        TokenPosition disc,
        boolean dead,
        boolean hidden,
        boolean pinned,
        boolean acting,
        double health,
        List<Badge> badges) {

    public Token at(TokenPosition other) {
        return new Token(id, face, squares, other, dead, hidden, pinned, acting, health, badges);
    }

    /** The tokens of the {@code wanted} creatures, from the bottom up. */
    public static List<Token> of(Rules rules, Encounter encounter, Predicate<Creature> wanted) {
        return of(rules, encounter, TokenFace.of(encounter), wanted);
    }

    static List<Token> of(Rules rules, Encounter encounter, Map<Integer, TokenFace> faces, Predicate<Creature> wanted) {
        Map<Integer, TokenPosition> positions = TokenPosition.of(encounter);
        return stacked(encounter).stream()
                .filter(wanted)
                .map(it -> new Token(
                        it.id(),
                        requireNonNull(faces.get(it.id())),
                        it.squares(encounter.board()),
                        requireNonNull(positions.get(it.id())),
                        it.dead(),
                        it.has(Condition.HIDDEN),
                        BuildingCollapse.pinned(it),
                        encounter.turn().belongsTo(it),
                        it.health().hp() > 0 ? (double) it.health().hp() / it.maxHitPoints(rules) : 0,
                        it.dead() ? List.of() : Badge.of(rules, encounter, it)))
                .toList();
    }

    public Side side() {
        return face.side();
    }

    /** From the bottom up: the dead, the large, the rest, whoever is acting, and those being taken along. */
    private static List<Creature> stacked(Encounter encounter) {
        return encounter.creatures().stream()
                .sorted(comparing((Creature creature) -> !creature.dead() || creature.tether() != null)
                        .thenComparing(creature -> -creature.span())
                        .thenComparing(creature -> creature.tether() != null)
                        .thenComparing(encounter.turn()::belongsTo))
                .toList();
    }
}
