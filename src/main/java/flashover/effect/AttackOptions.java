package flashover.effect;

/** What the GM has said about an attack before it is rolled. Each can be changed afterwards, as a choice on its log entry. */
public record AttackOptions(Rolled roll, Cover cover, Result result) {
    public static final AttackOptions USUAL = new AttackOptions(Rolled.AS_WORKED_OUT, Cover.NONE, Result.AS_ROLLED);

    public enum Rolled {
        AS_WORKED_OUT,
        ADVANTAGE,
        DISADVANTAGE,
        STRAIGHT
    }

    public enum Cover {
        NONE,
        HALF,
        THREE_QUARTERS
    }

    public enum Result {
        AS_ROLLED,
        HIT,
        MISS,
        CRITICAL
    }
}
