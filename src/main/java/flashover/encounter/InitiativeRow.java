package flashover.encounter;

import flashover.rules.Ability;
import java.util.List;

/** A line of the initiative order: the fire, a hazard, one creature, or several that act together. */
public record InitiativeRow(Kind kind, Slot slot, List<Integer> creatures) {
    public enum Kind {
        CREATURES,
        FIRE,
        HAZARD
    }

    /** A place in the order. Places compare in the order that they act. */
    public record Slot(int count, int tiebreak, int dexterity, int added) implements Comparable<Slot> {
        /** The count of a creature that has yet to roll. */
        public static final int UNROLLED = -1000;

        public static Slot of(Creature creature) {
            Integer count = creature.initiative();
            return count == null
                    ? new Slot(UNROLLED, 0, 0, creature.id())
                    : new Slot(count, creature.tiebreak(), creature.sheet().score(Ability.DEX), creature.id());
        }

        /** For the fire, whose id is 0, and the hazards. */
        public static Slot losingTies(int count, int id) {
            return new Slot(count, Integer.MAX_VALUE, 0, id);
        }

        @Override
        public int compareTo(Slot other) {
            if (count != other.count) {
                return Integer.compare(other.count, count);
            }
            if (tiebreak != other.tiebreak) {
                return Integer.compare(tiebreak, other.tiebreak);
            }
            return dexterity != other.dexterity
                    ? Integer.compare(other.dexterity, dexterity)
                    : Integer.compare(added, other.added);
        }
    }

    public InitiativeRow {
        creatures = List.copyOf(creatures);
    }

    public boolean isOf(Hazard hazard) {
        return kind == Kind.HAZARD && slot.added() == hazard.id();
    }

    /** What a duration can be timed by: the ids of its creatures or, for the fire or a hazard, a negative number of its own. */
    public List<Integer> marks() {
        return kind == Kind.CREATURES ? creatures : List.of(-1 - slot.added());
    }
}
