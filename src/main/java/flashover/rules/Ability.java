package flashover.rules;

public enum Ability {
    STR("Strength"),
    DEX("Dexterity"),
    CON("Constitution"),
    INT("Intelligence"),
    WIS("Wisdom"),
    CHA("Charisma");

    private final String fullName;

    Ability(String fullName) {
        this.fullName = fullName;
    }

    public String fullName() {
        return fullName;
    }
}
