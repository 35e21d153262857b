package flashover.rules;

import flashover.common.Names;
import java.util.List;

/** Every monster that can be added by name. */
public record Bestiary(List<Monster> monsters) {
    /** By its id or its name. Throws IllegalArgumentException if there is no such monster. */
    public Monster find(String name) {
        return monsters.stream()
                .filter(monster -> monster.id().equals(name))
                .findFirst()
                .orElseGet(() -> Names.pick(
                        name, "monster", monsters, monster -> monster.sheet().name()));
    }

    /** Throws IllegalArgumentException unless it has every monster that the rules name, and they every condition that it names. */
    public void checkAgainst(Rules rules) {
        rules.summons().forEach(entry -> mustHave("summons", entry.id()));
        rules.hooks().forEach(hook -> hook.cast().forEach(role -> mustHave("hooks", role.monster())));
        rules.effectsByTable()
                .forEach((table, effects) -> effects.forEach(effect -> {
                    if (effect instanceof MapEffect.Spawn spawn && spawn.monster() != null) {
                        mustHave(table, spawn.monster());
                    }
                }));
        List<Immunity> immunities = rules.immunities();
        monsters.stream()
                .flatMap(monster -> monster.sheet().immune().stream())
                .forEach(immunity -> RulesValidator.known(
                        "monsters", "damage type or condition", immunity.id(), immunities, Immunity::id));
    }

    private void mustHave(String table, String id) {
        RulesValidator.known(table, "monster", id, monsters, Monster::id);
    }
}
