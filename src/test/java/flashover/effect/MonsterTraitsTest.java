package flashover.effect;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Advantage;
import flashover.rules.Feature;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The SRD's own monsters, from their printed text through the engine. */
class MonsterTraitsTest {
    /** The monster M acts first, and Ayla stands beside it. */
    private static Table fight(int edition, String monster) {
        return Table.room("'edition': '" + edition + "', 'off': ['spread', 'smoke', 'fumes']")
                .add("Ayla", "B3", 10, "'hp': 100, 'ac': 12")
                .add("M", "C3", 20, "'from': '" + monster + "'")
                .play("start");
    }

    private static String use(String action, String dice) {
        return "'who': 'M', 'action': '" + action + "', 'targets': ['Ayla'], 'dice': {" + dice + "}";
    }

    private static String hurt(int amount, String type, String dice) {
        return "'who': 'M', 'amount': " + amount + ", 'type': '" + type + "', 'dice': {" + dice + "}";
    }

    @ParameterizedTest
    @CsvSource({"2014, magmin", "2024, magmin", "2014, magma mephit", "2024, magma mephit"})
    void deathBurst(int edition, String monster) {
        assertThat(fight(edition, monster)
                        .play("damage", hurt(40, "cold", "'action-save:Ayla': [20], 'action-damage': [9]"))
                        .hp("Ayla"))
                .isEqualTo(96);
    }

    @ParameterizedTest
    @CsvSource({"azer, 1d10", "salamander, 2d6", "fire elemental, 1d10"})
    void heatedBodyBurnsWhoeverHitsIt(String monster, String dice) {
        Table table = fight(2014, monster)
                .add("Wolf", "C2", 5, "'from': 'wolf', 'side': 'ally'")
                .play(
                        "use",
                        "'who': 'Wolf', 'action': 'Bite', 'targets': ['M'], 'dice': {'attack:Wolf': [19], 'action-damage': [7]}");
        assertThat(table.hp("Wolf")).isEqualTo(4);
        assertThat(table.rolled().get("action-damage").dice()).hasToString(dice);
    }

    @Test
    void fireAuraSparesFriendsAndStopsWhileAnAzerIsIncapacitated() {
        Table table = fight(2024, "azer")
                .add("Wolf", "C2", 5, "'from': 'wolf'")
                .play("next", "'dice': {'action-damage': [6]}");
        assertThat(List.of(table.hp("Ayla"), table.hp("Wolf"))).containsExactly(94, 11);
        assertThat(fight(2024, "azer")
                        .play("condition", "'who': 'M', 'add': 'stunned'")
                        .play("next")
                        .hp("Ayla"))
                .isEqualTo(100);
    }

    @Test
    void aFireElementalsAuraStartsABurningThatDoesNotAddUp() {
        Table table = fight(2024, "fire elemental")
                .play("use", use("Burn", "'attack:M': [15], 'attack-damage': [10]"))
                .play("next", "'dice': {'action-damage': [6]}");
        assertThat(table.fire()).isNotEmpty();
        table.play("next", "'dice': {'on-fire-damage': [3]}");
        assertThat(table.rolled().get("on-fire-damage").dice()).hasToString("1d4");
        assertThat(table.creature("Ayla").statuses()).hasSize(1);
        assertThat(table.conditions("Ayla")).containsExactly("on-fire");
    }

    @ParameterizedTest
    @CsvSource({"2014, true", "2024, false"})
    void fireFormBurnsWhoeverItsSpaceCovers(int edition, boolean ignites) {
        Table table = fight(edition, "fire elemental")
                .play("move", "'who': 'M', 'path': ['B3'], 'dice': {'action-damage': [6]}");
        assertThat(table.hp("Ayla")).isEqualTo(94);
        assertThat(table.conditions("Ayla").contains("on-fire")).isEqualTo(ignites);
    }

    @ParameterizedTest
    @CsvSource({"2014, 101", "2024, 89"})
    void waterSusceptibility(int edition, int left) {
        assertThat(fight(edition, "fire elemental")
                        .play(
                                "cast",
                                "'from': 'bucket', 'at': 'C3'"
                                        + (edition == 2024 ? ", 'dice': {'action-damage': [4]}" : ""))
                        .hp("M"))
                .isEqualTo(left);
    }

    @ParameterizedTest
    @ValueSource(ints = {2014, 2024})
    void packTactics(int edition) {
        Table table = fight(edition, "wolf").play("use", use("Bite", "'attack:M': [2]"));
        assertThat(table.rolled().get("attack:M").advantage()).isNull();
        table.add("Rat", "A3", 5, "'from': 'rat'").play("use", use("Bite", "'attack:M': [2]"));
        assertThat(table.rolled().get("attack:M").advantage()).isEqualTo(Advantage.ADVANTAGE);
    }

    private static Table fireball(int edition, String monster, int save) {
        return fight(edition, monster)
                .play(
                        "cast",
                        "'from': 'fireball', 'at': 'E3', 'dc': 15, 'dice': {'spell-save:M': [" + save
                                + "], 'spell-damage': [20]}");
    }

    @ParameterizedTest
    @ValueSource(ints = {2014, 2024})
    void magicResistanceAndEvasion(int edition) {
        assertThat(fireball(edition, "archmage", 2).rolled().get("spell-save:M").advantage())
                .isEqualTo(Advantage.ADVANTAGE);
        int whole = fight(edition, "assassin").hp("M");
        assertThat(List.of(
                        fireball(edition, "assassin", 19).hp("M"),
                        fireball(edition, "assassin", 2).hp("M")))
                .containsExactly(whole, whole - 10);
    }

    @ParameterizedTest
    @ValueSource(ints = {2014, 2024})
    void legendaryResistanceRunsOut(int edition) {
        Table table = fight(edition, "adult black dragon");
        List<Integer> lost = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int before = table.hp("M");
            lost.add(before
                    - table.play(
                                    "cast",
                                    "'from': 'fireball', 'at': 'G3', 'dc': 25, 'dice': {'spell-save:M': [2], 'spell-damage': [10]}")
                            .hp("M"));
        }
        assertThat(lost).containsExactly(5, 5, 5, 10);
    }

    @ParameterizedTest
    @CsvSource({"2014, 10", "2024, 15"})
    void aTrollGetsUpUnlessItIsBurned(int edition, int regained) {
        Table table = fight(edition, "troll")
                .play("damage", hurt(100, "slashing", ""))
                .rounds(1);
        assertThat(table.hp("M")).isEqualTo(regained);
        assertThat(table.play("damage", hurt(1, "fire", "")).rounds(1).hp("M")).isEqualTo(regained - 1);
        assertThat(table.rounds(1).hp("M")).isEqualTo(2 * regained - 1);
        assertThat(table.play("damage", hurt(40, "acid", ""))
                        .rounds(1)
                        .creature("M")
                        .dead())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {2014, 2024})
    void undeadFortitude(int edition) {
        Table table = fight(edition, "zombie");
        table.play("damage", hurt(table.hp("M") - 2, "slashing", ""))
                .play("damage", hurt(6, "slashing", "'action-save:M': [8]"));
        assertThat(table.hp("M")).isEqualTo(1);
        assertThat(table.play("damage", hurt(6, "slashing", "'action-save:M': [7]"))
                        .creature("M")
                        .dead())
                .isTrue();
        assertThat(fight(edition, "zombie")
                        .play("damage", hurt(22, "radiant", ""))
                        .rolled())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2014, frog, AMPHIBIOUS,",
        "2024, frog, AMPHIBIOUS,",
        "2014, reef shark, WATER_BREATHING,",
        "2024, giant octopus, WATER_BREATHING, 60",
        "2014, crocodile, HOLD_BREATH, 15",
        "2024, crocodile, HOLD_BREATH, 60",
        "2014, spider, SPIDER_CLIMB,",
        "2024, spider, SPIDER_CLIMB,",
        "2014, fire elemental, ILLUMINATION,",
        "2024, giant fire beetle, ILLUMINATION,",
        "2014, magmin, ILLUMINATION,",
        "2014, kobold, SUNLIGHT_SENSITIVITY,",
        "2024, kobold, SUNLIGHT_SENSITIVITY,",
        "2014, knight, PARRY, 2",
        "2024, knight, PARRY, 2"
    })
    void traitsThatTheEngineApplies(int edition, String monster, Feature.Trait trait, Integer amount) {
        assertThat(fight(edition, monster).creature("M").sheet().trait(trait))
                .isNotNull()
                .extracting(Feature::amount)
                .isEqualTo(amount);
    }

    @ParameterizedTest
    @CsvSource({"frog, false", "reef shark, false", "wolf, true", "crocodile, true"})
    void onlyThoseThatCannotBreatheWaterHoldTheirBreath(String monster, boolean holds) {
        assertThat(fight(2014, monster)
                        .play("condition", "'who': 'M', 'add': 'underwater'")
                        .rounds(1)
                        .conditions("M")
                        .contains("holding-breath"))
                .isEqualTo(holds);
    }

    @Test
    void sunlightSensitivity() {
        Table table = Table.on("", ",,")
                .play("configure", "'sunlight': true")
                .add("Ayla", "A1", 10, "'hp': 9, 'ac': 12")
                .add("M", "B1", 20, "'from': 'kobold'")
                .play("use", use("Dagger", "'attack:M': [2]"));
        assertThat(table.rolled().get("attack:M").advantage()).isEqualTo(Advantage.DISADVANTAGE);
    }

    @Test
    void aSaveWithStagesIsRepeatedOnce() {
        Table table = fight(2024, "cockatrice")
                .play("use", use("Petrifying Bite", "'attack:M': [15], 'action-save:Ayla': [2]"))
                .play("next");
        assertThat(table.conditions("Ayla")).containsExactly("restrained");
        assertThat(table.play("next", "'dice': {'action-save:Ayla': [2]}").conditions("Ayla"))
                .containsExactly("petrified");
    }

    @Test
    void aGrappleCanHurtAsTheGrapplersTurnStarts() {
        Table table = fight(2024, "invisible stalker")
                .play("use", use("Vortex", "'action-save:Ayla': [2], 'action-damage': [5]"))
                .play("next");
        assertThat(table.conditions("M")).containsExactly("invisible");
        assertThat(table.hp("Ayla")).isEqualTo(92);
        assertThat(table.play("next", "'dice': {'action-damage': [8]}").hp("Ayla"))
                .isEqualTo(84);
    }

    @Test
    void aLegendaryActionMakesAnotherAttackAtItsCost() {
        Table table = fight(2014, "vampire")
                .play("use", use("Bite", "'attack:M': [15], 'attack-damage': [5, 6]") + ", 'section': 'legendary'");
        assertThat(table.hp("Ayla")).isEqualTo(85);
        assertThat(FeatureUses.legendaryLeft(table.creature("M"))).isEqualTo(1);
    }

    @Test
    void whatIsNotCarriedOutIsShownWhenItApplies() {
        assertThat(fight(2014, "ghast").play("next").said()).contains("Stench", "DC 10 Constitution");
        assertThat(fight(2014, "ghast")
                        .play("move", "'who': 'M', 'path': ['D3', 'E3']")
                        .play("next")
                        .said())
                .doesNotContain("Stench");
        assertThat(fight(2014, "boar")
                        .play("use", use("Tusk", "'attack:M': [15]"))
                        .said())
                .contains("Charge: If the boar moves");
        assertThat(fight(2014, "iron golem").play("damage", hurt(9, "fire", "")).said())
                .contains("regains a number of hit points");
        assertThat(fight(2014, "black pudding")
                        .play("damage", hurt(9, "slashing", ""))
                        .said())
                .contains("splits");
        assertThat(fireball(2014, "cultist", 1).said()).contains("Dark Devotion");
        assertThat(fight(2024, "elephant").play("use", use("Trample", "")).said())
                .contains("Not a creature that this can affect");
    }
}
