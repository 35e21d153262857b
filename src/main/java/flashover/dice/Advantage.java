package flashover.dice;

/** A d20 that is rolled twice, keeping the higher or the lower. */
public enum Advantage {
    ADVANTAGE,
    DISADVANTAGE
}
