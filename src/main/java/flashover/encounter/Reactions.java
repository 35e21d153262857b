package flashover.encounter;

/** Where one thing sets off another in a different rule set. The engine supplies the one implementation. */
public interface Reactions {
    void fellProne(Step step, int creature);

    void died(Step step, Creature creature);
}
