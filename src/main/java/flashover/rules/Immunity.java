package flashover.rules;

import flashover.common.Names;

/** A damage type or a condition that a creature ignores, by its id. Stat blocks list the two together. */
public record Immunity(String id) {
    public static Immunity to(DamageType type) {
        return new Immunity(Names.id(type));
    }

    public static Immunity to(Condition condition) {
        return new Immunity(condition.id());
    }

    @Override
    public String toString() {
        return id;
    }
}
