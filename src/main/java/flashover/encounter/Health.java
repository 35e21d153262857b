package flashover.encounter;

/** Hit points, temporary hit points and death saves so far. */
public record Health(int hp, int temporary, int successes, int failures) {
    public static Health of(int hp) {
        return new Health(hp, 0, 0, 0);
    }

    public Health withHp(int points) {
        return new Health(points, temporary, successes, failures);
    }

    public Health withTemporary(int points) {
        return new Health(hp, points, successes, failures);
    }

    public Health withDeathSaves(int passed, int failed) {
        return new Health(hp, temporary, passed, failed);
    }
}
