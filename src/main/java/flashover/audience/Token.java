package flashover.audience;

import static java.util.Comparator.comparing;

import flashover.building.BuildingCollapse;
import flashover.building.Rescue;
import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A creature as it is drawn. {@code health} is the share of its hit points that is left, or 0 if none is shown. */
public record Token(
        int id,
        String letters,
        Side side,
        Area squares,
        TokenPosition disc,
        boolean dead,
        boolean hidden,
        boolean acting,
        double health,
        @Nullable Badge badge,
        boolean urgent) {
    public enum Badge {
        DOWN,
        PINNED,
        ON_FIRE,
        HIDDEN,
        SAVED,
        SHORT_OF_AIR,
        ALOFT,
        PRONE,
        OTHER
    }

    /** The tokens of the {@code wanted} creatures, from the bottom up. */
    public static List<Token> of(Rules rules, Encounter encounter, Predicate<Creature> wanted) {
        Map<Integer, String> letters = letters(encounter.creatures());
        return stacked(encounter).stream()
                .filter(wanted)
                .map(it -> new Token(
                        it.id(),
                        letters.getOrDefault(it.id(), ""),
                        it.side(),
                        it.squares(encounter.board()),
                        TokenPosition.of(encounter, it),
                        it.dead(),
                        it.has(Condition.HIDDEN),
                        encounter.turn().belongsTo(it),
                        it.health().hp() > 0 ? (double) it.health().hp() / it.maxHitPoints(rules) : 0,
                        it.tether() == null ? badge(encounter, it) : null,
                        it.has(Condition.DYING)
                                || it.has(Condition.SUFFOCATING)
                                || it.has(Condition.ON_FIRE)
                                || BuildingCollapse.pinned(it)))
                .toList();
    }

    /** From the bottom up: the dead, the large, the rest, whoever is acting, and those being taken along. */
    public static List<Creature> stacked(Encounter encounter) {
        return encounter.creatures().stream()
                .sorted(comparing((Creature creature) -> !creature.dead() || creature.tether() != null)
                        .thenComparing(creature -> -creature.span())
                        .thenComparing(creature -> creature.tether() != null)
                        .thenComparing(encounter.turn()::belongsTo))
                .toList();
    }

    /** One badge, for whatever matters most. */
    private static @Nullable Badge badge(Encounter encounter, Creature creature) {
        if (creature.down()) {
            return Badge.DOWN;
        } else if (creature.has(Condition.ON_FIRE) || BuildingCollapse.pinned(creature)) {
            return BuildingCollapse.pinned(creature) ? Badge.PINNED : Badge.ON_FIRE;
        } else if (creature.has(Condition.HIDDEN) || Rescue.saved(encounter, creature)) {
            return creature.has(Condition.HIDDEN) ? Badge.HIDDEN : Badge.SAVED;
        } else if (creature.has(Condition.SUFFOCATING) || creature.has(Condition.HOLDING_BREATH)) {
            return Badge.SHORT_OF_AIR;
        } else if (creature.has(Condition.PRONE) || creature.elevation() > 0) {
            return creature.elevation() > 0 ? Badge.ALOFT : Badge.PRONE;
        }
        return creature.statuses().isEmpty() ? null : Badge.OTHER;
    }

    /** A creature whose letters are taken ends on its name's last instead: Cora is Co, and then the Cook is Ck. */
    private static Map<Integer, String> letters(List<Creature> creatures) {
        Map<Integer, String> letters = new HashMap<>();
        Map<String, String> taken = new HashMap<>();
        for (Creature creature : creatures) {
            String name = creature.name();
            String usual = initials(name);
            String stem = Names.unnumbered(name);
            String other = Graphemes.first(name, 1)
                    + Graphemes.last(stem)
                    + name.substring(stem.length()).strip();
            letters.put(creature.id(), taken.computeIfAbsent(usual, it -> name).equals(name) ? usual : other);
        }
        return letters;
    }

    /** "Ayla" is Ay, "Hell Hound" is HH and "Magmin 12" is M12. */
    private static String initials(String name) {
        List<String> words = List.of(name.split(" ", -1));
        String last = words.get(words.size() - 1);
        if (words.size() == 1) {
            return Graphemes.first(name, 2);
        }
        return Graphemes.first(name, 1) + (last.matches("\\d{1,3}") ? last : Graphemes.first(last, 1));
    }
}
