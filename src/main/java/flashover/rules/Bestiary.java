package flashover.rules;

import flashover.common.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every monster of an edition that can be added by name. */
public final class Bestiary {
    /** Its tables, as the rules files give them. */
    public record Tables(List<MonsterEntry> monsters, List<Rewording> rewordings) {}

    static final Bestiary EMPTY = new Bestiary(List.of(), List.of(), List::of);

    private final List<Monster> monsters;
    private final List<Rewording> rewordings;
    private final Supplier<List<Monster>> earlier;

    /** The {@code earlier} edition's monsters stand in for those that this one has dropped. They are found by name, but not listed. */
    public Bestiary(List<Monster> monsters, List<Rewording> rewordings, Supplier<List<Monster>> earlier) {
        this.monsters = List.copyOf(monsters);
        this.rewordings = List.copyOf(rewordings);
        this.earlier = earlier;
    }

    public List<Monster> monsters() {
        return monsters;
    }

    public List<Rewording> rewordings() {
        return rewordings;
    }

    /** The same monsters with only their numbers, so that no text is parsed. */
    public Bestiary withoutFeatures() {
        return new Bestiary(monsters.stream().map(Monster::withoutFeatures).toList(), rewordings, earlier);
    }

    public Tables tables() {
        return new Tables(monsters.stream().map(Monster::entry).toList(), rewordings);
    }

    /** By its id or its name, in this edition or the one before. Throws IllegalArgumentException if there is no such monster. */
    public Monster find(String name) {
        return among(monsters, name)
                .or(() -> among(earlier.get(), name))
                .orElseGet(() -> Names.pick(name, "monster", monsters, Monster::name));
    }

    /** Whether {@link #find} would find one. */
    public boolean has(String name) {
        return among(monsters, name).or(() -> among(earlier.get(), name)).isPresent();
    }

    private static Optional<Monster> among(List<Monster> monsters, String name) {
        return Stream.<Predicate<Monster>>of(
                        it -> it.id().equals(name),
                        it -> it.name().equalsIgnoreCase(name),
                        it -> Names.alike(it.name(), name),
                        it -> it.wasCalled(name))
                .flatMap(test -> monsters.stream().filter(test).limit(1))
                .findFirst();
    }

    /** Throws IllegalArgumentException unless it has every monster that the rules name. */
    public void checkAgainst(Rules rules) {
        rules.summons().forEach(entry -> mustHave("summons", entry.id()));
        rules.hooks().forEach(hook -> hook.cast().forEach(role -> mustHave("hooks", role.monster())));
        rules.effectsByTable()
                .forEach((table, effects) -> effects.forEach(effect -> {
                    if (effect instanceof MapEffect.Spawn spawn && spawn.monster() != null) {
                        mustHave(table, spawn.monster());
                    }
                }));
    }

    /** Throws IllegalArgumentException unless the rules have every condition that a monster's sheet names. */
    public static void check(Sheet sheet, Rules rules) {
        List<Immunity> immunities = rules.immunities();
        sheet.immune()
                .forEach(it -> RulesValidator.known(
                        "monsters", "damage type or condition", it.id(), immunities, Immunity::id));
        RulesValidator.checkEffects(
                "monsters",
                sheet.features().stream().flatMap(Feature::everyEffect).toList(),
                rules);
    }

    private void mustHave(String table, String id) {
        if (!has(id)) {
            RulesValidator.known(table, "monster", id, monsters, Monster::id);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bestiary that && monsters.equals(that.monsters) && rewordings.equals(that.rewordings);
    }

    @Override
    public int hashCode() {
        return monsters.hashCode();
    }
}
