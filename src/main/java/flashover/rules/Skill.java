package flashover.rules;

/** The skills that the rules call on. */
public enum Skill {
    ATHLETICS(Ability.STR),
    ACROBATICS(Ability.DEX);

    private final Ability ability;

    Skill(Ability ability) {
        this.ability = ability;
    }

    public Ability ability() {
        return ability;
    }
}
