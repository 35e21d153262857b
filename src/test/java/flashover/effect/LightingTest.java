package flashover.effect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.RollReason;
import flashover.grid.Square;
import flashover.play.TurnPlanner;
import flashover.storage.Table;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LightingTest {
    private static Table hall(String header) {
        return Table.on(header, ".".repeat(30), ".".repeat(30), ".".repeat(30));
    }

    private static Table night() {
        return hall("'time': 'night'");
    }

    /** The middle row: # for bright light, + for dim and . for none. */
    private static String row(Table table) {
        Lighting lighting = Lighting.of(table.game().rules(), table.encounter());
        return IntStream.range(0, 16)
                .mapToObj(x -> String.valueOf(
                        "#+.".charAt(lighting.at(new Square(x, 1)).ordinal())))
                .collect(joining());
    }

    private static Table walled(Table table, String middle) {
        return table.play("draw-edges", "'kind': 'wall', 'edges': ['C1|D1', 'C3|D3']")
                .play("draw-edges", "'kind': '" + middle + "', 'edges': ['C2|D2']");
    }

    private static List<String> reasons(Table table, String attacker, String target) {
        return AttackCircumstances.of(
                        table.game().rules(), table.encounter(), table.creature(attacker), table.creature(target))
                .reasons()
                .stream()
                .map(RollReason::why)
                .toList();
    }

    @Test
    void aSceneIsDayUnlessItSaysOtherwise() {
        Table table = hall("'seed': 1");
        assertThat(row(table)).isEqualTo("################");
        assertThat(row(table.play("configure", "'time': 'dusk'"))).isEqualTo("++++++++++++++++");
        assertThat(row(table.play("configure", "'time': 'night'"))).isEqualTo("................");
    }

    @Test
    void aTorchGoesWithItsBearerUntilItIsPutOut() {
        Table table = night().add("Ayla", "A2", 10, "'hp': 9").play("carry-light", "'who': 'Ayla', 'light': 'torch'");
        assertThat(row(table)).isEqualTo("#####++++.......");
        assertThat(row(table.play("place", "'who': 'Ayla', 'at': 'C2'"))).isEqualTo("#######++++.....");
        assertThat(table.play("carry-light", "'who': 'Ayla', 'light': 'lantern'")
                        .conditions("Ayla"))
                .containsExactly("lantern");
        assertThat(row(table.play("carry-light", "'who': 'Ayla'"))).isEqualTo("................");
        assertThat(table.refusal("carry-light", "'who': 'Ayla', 'light': 'prone'"))
                .contains("light to carry");
    }

    @ParameterizedTest
    @CsvSource({
        "wall, ###.............",
        "door, ###.............",
        "open-door, ####++++++......",
        "window, ####++++++......"
    })
    void wallsAndShutDoorsStopLight(String barrier, String lit) {
        assertThat(row(walled(night().play("lamp", "'at': 'A2'"), barrier))).isEqualTo(lit);
    }

    @Test
    void fireGivesLightUntilItIsDoused() {
        Table table = night().play("ignite", "'at': 'A2', 'size': 'medium'");
        assertThat(row(table)).isEqualTo("#####++++.......");
        assertThat(row(table.play("douse", "'at': 'A2'"))).isEqualTo("................");
    }

    @Test
    void theDayComesALittleWayIntoADarkRoomByItsOpenDoor() {
        Table table = walled(hall("'seed': 1"), "door").play("room", "'at': 'H2', 'dark': true");
        assertThat(row(table)).isEqualTo("###.............");
        assertThat(row(table.play("door", "'edge': 'C2|D2', 'open': true"))).isEqualTo("###+++..........");
    }

    @ParameterizedTest
    @CsvSource({
        "2014, magmin, ###++...........",
        "2024, magmin, ###++...........",
        "2014, will-o-wisp, #####++++.......",
        "2024, will-o-wisp, #####++++.......",
        "2014, fire elemental, ########++++++..",
        "2024, giant fire beetle, ###++..........."
    })
    void aGlowingMonsterShedsWhatItsStatBlockSays(String edition, String monster, String lit) {
        Table table = hall("'time': 'night', 'edition': '" + edition + "'")
                .play("add", "'from': '" + monster + "', 'name': 'It', 'at': 'A2'");
        assertThat(row(table)).isEqualTo(lit);
        assertThat(row(table.play("condition", "'who': 'It', 'add': 'hidden'"))).isEqualTo("................");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "light, 'targets': ['Ayla'], #####++++.......",
                "light, 'at': 'B2', ######++++......",
                "continual-flame, 'at': 'B2', ######++++......",
                "dancing-lights, 'at': 'H2', ....++++++......",
                "daylight, 'at': 'B2', ##############++"
            })
    void spellsGiveLightInBothEditions(String spell, String aim, String lit) {
        for (String edition : List.of("2014", "2024")) {
            Table table = hall("'time': 'night', 'edition': '" + edition + "'").add("Ayla", "A2", 10, "'hp': 9");
            assertThat(row(table.play("cast", "'who': 'Ayla', 'from': '" + spell + "', " + aim)))
                    .isEqualTo(lit);
        }
    }

    @Test
    void noLampLightsMagicalDarknessButDaylightEndsIt() {
        Table table =
                night().play("lamp", "'at': 'A2', 'kind': 'lantern'").play("cast", "'from': 'darkness', 'at': 'H2'");
        assertThat(row(table)).isEqualTo("####............");
        assertThat(row(table.play("cast", "'from': 'daylight', 'at': 'H2'"))).isEqualTo("################");
    }

    @Test
    void whoeverSeesInTheDarkHasTheAdvantage() {
        Table table = night().add("Ayla", "A2", 10, "'hp': 9").play("add", "'from': 'goblin', 'at': 'H2'");
        assertThat(reasons(table, "Goblin", "Ayla")).containsExactly("Unseen by it, it is dark");
        assertThat(reasons(table, "Ayla", "Goblin")).containsExactly("Can't see it, it is dark");
        assertThat(Perception.ofParty(Table.RULES, table.encounter()).seen()).containsExactly(Square.parse("A2"));
        table.play("cast", "'from': 'darkvision', 'targets': ['Ayla']");
        assertThat(reasons(table, "Ayla", "Goblin")).isEmpty();
        table.play("place", "'who': 'Goblin', 'at': 'T2'");
        assertThat(reasons(table, "Ayla", "Goblin"))
                .contains("Can't see it, it is dark, and beyond 60 ft of darkvision");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aDevilSeesInMagicalDarkness(String edition) {
        Table table = hall("'edition': '" + edition + "'")
                .add("Ayla", "H2", 10, "'darkvision': 60")
                .play("add", "'from': 'imp', 'at': 'G2'")
                .play("cast", "'from': 'darkness', 'at': 'H2'");
        assertThat(reasons(table, "Imp", "Ayla")).containsExactly("Unseen by it, it is dark");
    }

    @Test
    void aMonsterGoesForTheFoeThatItCanSee() {
        Table table = night().add("Ayla", "D2", 10, "'hp': 9")
                .add("Bram", "K2", 9, "'hp': 9")
                .play("add", "'from': 'bandit', 'at': 'A2'");
        Supplier<String> foe = () -> TurnPlanner.plan(Table.RULES, table.encounter(), List.of(table.creature("Bandit")))
                .get(0)
                .target()
                .name();
        assertThat(foe.get()).isEqualTo("Ayla");
        table.play("carry-light", "'who': 'Bram', 'light': 'candle'");
        assertThat(foe.get()).isEqualTo("Bram");
    }
}
