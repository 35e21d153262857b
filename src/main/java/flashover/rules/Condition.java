package flashover.rules;

import flashover.common.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The id of an entry in the conditions table. The constants are those that the engine itself sets or reads. */
public record Condition(String id) {
    public static final Condition PRONE = new Condition("prone");
    public static final Condition GRAPPLED = new Condition("grappled");
    public static final Condition RESTRAINED = new Condition("restrained");
    public static final Condition ON_FIRE = new Condition("on-fire");
    public static final Condition BLINDED = new Condition("blinded");
    public static final Condition INVISIBLE = new Condition("invisible");
    public static final Condition HIDDEN = new Condition("hidden");
    public static final Condition UNCONSCIOUS = new Condition("unconscious");
    public static final Condition EXHAUSTION = new Condition("exhaustion");
    public static final Condition CONCENTRATING = new Condition("concentrating");
    public static final Condition HOLDING_BREATH = new Condition("holding-breath");
    public static final Condition SUFFOCATING = new Condition("suffocating");
    public static final Condition DYING = new Condition("dying");
    public static final Condition STABLE = new Condition("stable");
    public static final Condition DEAD = new Condition("dead");
    public static final Condition POISONED = new Condition("poisoned");
    public static final Condition UNDERWATER = new Condition("underwater");
    public static final Condition SHIELDED = new Condition("shielded");
    public static final Condition DODGING = new Condition("dodging");
    public static final Condition SURPRISED = new Condition("surprised");
    public static final Condition RAMPAGING = new Condition("rampaging");
    public static final Condition ESCAPED = new Condition("escaped");
    public static final Condition BUCKET_LINE = new Condition("bucket-line");
    public static final Condition REMINDER = new Condition("reminder");

    /** These come and go by rules of their own, so they take no duration and no hazard hands them out. */
    public static final List<Condition> KEPT_BY_THE_RULES =
            List.of(DEAD, DYING, STABLE, HOLDING_BREATH, SUFFOCATING, ESCAPED);

    public Condition {
        id = Names.id(id);
    }

    /** Written out because the rules compare conditions so often, and a record's own method is several times slower. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Condition condition && id.equals(condition.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
