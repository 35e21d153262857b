package flashover.audience;

import flashover.common.Graphemes;
import flashover.common.LastResult;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What tells one token from another. {@code colour} counts through its side's {@link #COLOURS}. A face depends only on
 * its own creature and the party, so it is the same on both screens whoever else is in sight.
 */
public record TokenFace(
        String label,
        Side side,
        int colour,
        Emblem emblem,
        @Nullable String portrait) {
    public static final int COLOURS = 8;

    private static final LastResult<List<Map.Entry<Integer, Sheet>>, Map<Integer, TokenFace>> LAST = new LastResult<>();

    /** By each creature's id. Those who have got out still count, so that nobody changes colour when they go. */
    public static Map<Integer, TokenFace> of(Encounter encounter) {
        List<Creature> creatures = encounter.everyone();
        return LAST.get(
                creatures.stream().map(it -> Map.entry(it.id(), it.sheet())).toList(), () -> of(creatures));
    }

    private static Map<Integer, TokenFace> of(List<Creature> creatures) {
        Map<Integer, TokenFace> faces = new HashMap<>();
        Set<String> partyLabels = new HashSet<>();
        Set<Integer> partyColours = new HashSet<>();
        for (Creature hero : creatures.stream()
                .filter(it -> it.side() == Side.PARTY)
                .sorted(Comparator.comparingInt(Creature::id))
                .toList()) {
            int colour = usualColour(hero);
            while (partyColours.size() < COLOURS && !partyColours.add(colour)) {
                colour = (colour + 1) % COLOURS;
            }
            TokenFace face = of(hero, partyLabels, colour);
            partyLabels.add(face.label());
            faces.put(hero.id(), face);
        }
        creatures.forEach(it -> faces.computeIfAbsent(it.id(), id -> of(it, partyLabels, usualColour(it))));
        return Collections.unmodifiableMap(faces);
    }

    private static TokenFace of(Creature creature, Set<String> taken, int colour) {
        Sheet sheet = creature.sheet();
        return new TokenFace(label(sheet.name(), taken), sheet.side(), colour, Emblem.of(sheet), sheet.portrait());
    }

    /** From its name, so that it is the same in every encounter, and all goblins match. */
    private static int usualColour(Creature creature) {
        return Math.floorMod(Names.unnumbered(creature.name()).hashCode() % 31, COLOURS);
    }

    /** "Ayla" is Ay, "Hell Hound" is HH and "Magmin 12" is Ma12. If Cora has Co, the Cook ends on its last letter: Ck. */
    private static String label(String name, Set<String> taken) {
        String stem = Names.unnumbered(name);
        String number = name.substring(stem.length()).strip();
        int gap = stem.lastIndexOf(' ');
        String usual = gap < 0
                ? Graphemes.first(stem, 2)
                : Graphemes.first(stem, 1) + Graphemes.first(stem.substring(gap + 1), 1);
        String ending = number.length() > 3 ? "" : number;
        return (taken.contains(usual + ending) ? Graphemes.first(stem, 1) + Graphemes.last(stem) : usual) + ending;
    }
}
