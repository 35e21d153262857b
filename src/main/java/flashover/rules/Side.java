package flashover.rules;

public enum Side {
    PARTY,
    ALLY,
    ENEMY,
    BYSTANDER
}
