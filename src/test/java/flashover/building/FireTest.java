package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.BoardBuilder;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.Collections;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FireTest {
    @Test
    void aFireGoesOnFromItsNewSquaresWhenThereAreTooFew() {
        Table table = Table.on("'off': ['smoke']", "...####", ".......", "...####")
                .play("ignite", "'at': 'A1', 'size': 'huge'");
        assertThat(table.play("start", "'dice': {'spread': [3]}")
                        .encounter()
                        .fire()
                        .fresh())
                .hasToString("D2:F2");
    }

    @Test
    void theFurthestSquareThatWayComesFirst() {
        Table table = Table.room("'off': ['smoke']").play("ignite", "'at': 'C3', 'size': 'large'");
        Area fresh = table.play("start", "'dice': {'spread': [2]}")
                .encounter()
                .fire()
                .fresh();
        assertThat(fresh.toString()).isIn("D2:E2", "E2:E3");
    }

    @Test
    void fireStaysOffWaterAndTheOutdoors() {
        Table table = Table.on("'terrain': {'water': 'A1'}", "..,").play("ignite", "'at': 'B1'");
        table.play("start", "'dice': {'spread': [7]}").play("next", "'dice': {'spread': [3]}");
        assertThat(table.fire()).isEqualTo("B1");
        assertThat(table.refusal("ignite", "'at': 'A1'")).contains("water");
        assertThat(table.play("engulf").fire()).isEqualTo("B1");
    }

    @Test
    void aStairThatHasOnlyJustCaughtWaitsARound() {
        Table table = Table.on("'stairs': [['B1', 'D1']]", "..#.").play("ignite", "'at': 'A1'");
        assertThat(table.play("start", "'dice': {'spread': [3]}").fire()).isEqualTo("A1:B1");
        assertThat(table.play("next").fire()).isEqualTo("A1:B1 D1");
        assertThat(table.encounter().fire().fires()).hasSize(1);
    }

    @Test
    void theGmCanSwapANewSquareButNotAnOldOne() {
        Table table = Table.room("").play("ignite", "'at': 'C3'").play("start", "'dice': {'spread': [3]}");
        assertThat(table.play("swap-fire", "'from': 'D3', 'to': 'D2'").fire()).isEqualTo("D2 C3");
        assertThat(table.refusal("swap-fire", "'from': 'C3', 'to': 'A1'")).contains("not newly lit");
    }

    @ParameterizedTest
    @CsvSource({"2, 3, 5, 1", "5, 5, 9, 6", "11, 11, 4, 4", "11, 22, 3, 6", "15, 15, 0, 1"})
    void originsAreOneACharacterWithinTheRoomsLimits(int width, int depth, int characters, int origins) {
        Room room = BoardBuilder.of(Collections.nCopies(depth, ".".repeat(width)))
                .build()
                .rooms()
                .all()
                .get(0);
        assertThat(FireOrigins.count(Table.RULES, room, characters)).isEqualTo(origins);
    }

    @Test
    void anOriginThatCannotFitShrinksAndKeepsItsRate() {
        Table table = Table.on("", ".".repeat(30)).play("set-alight");
        assertThat(table.encounter().fire().fires()).singleElement().satisfies(fire -> {
            assertThat(fire.squares().size()).isEqualTo(1);
            assertThat(fire.rate()).isEqualTo(2);
        });
    }

    @Property(tries = 30, seed = "1")
    void fourGargantuanOriginsAllFitAndMissTheTokens(@ForAll int seed) {
        Table table = Table.on(
                "'seed': " + seed, Collections.nCopies(11, ".".repeat(11)).toArray(String[]::new));
        table.add("Hero", "F6", 1, "").play("set-alight", "'count': 4");
        assertThat(table.encounter().fire().burning()).hasSize(64).doesNotContain(Square.parse("F6"));
    }

    @Test
    void flamesReachTenFeetUntilTheBuildingIsEngulfed() {
        Table table = Table.room("'off': ['smoke', 'spread']")
                .add("Owl", "B2", 25, "'elevation': 15")
                .play("ignite", "'at': 'B2'");
        assertThat(table.play("start").rolled()).isEmpty();
        assertThat(table.play("elevate", "'who': 'Owl', 'feet': 10").rolled()).containsKey("fire-save:Owl");
        table.play("elevate", "'who': 'Owl', 'feet': 30").play("engulf");
        assertThat(table.rounds(1).rolled()).containsKey("fire-save:Owl");
    }

    @Test
    void aLargeCreatureSavesOnceForAnyOfItsSquares() {
        Table table = Table.room("'off': ['smoke', 'spread']").add("Ogre", "B2", 25, "'size': 'large', 'hp': 50");
        table.play("ignite", "'at': 'C2', 'size': 'large'")
                .play("start", "'dice': {'fire-save:Ogre': [1], 'fire-damage': [4]}");
        assertThat(table.hp("Ogre")).isEqualTo(46);
    }

    @Test
    void theGmsDangerLevelOverridesThePartys() {
        Table table = Table.room("").add("Ayla", "A1", 1, "'level': 9").add("Bram", "A2", 1, "'level': 10");
        assertThat(FireDamage.dice(Table.RULES, table.encounter())).hasToString("2d4");
        assertThat(FireDamage.dice(
                        Table.RULES,
                        table.play("configure", "'danger': 'major'").encounter()))
                .hasToString("3d6");
    }

    @Test
    void aDouseOutOfReachOrOutOfActionsIsPointedOutNotBlocked() {
        Table table = Table.room("'off': ['smoke']")
                .add("Ayla", "A1", 25, "")
                .play("ignite", "'at': 'B2', 'size': 'large'")
                .play("start");
        assertThat(table.play("douse", "'at': 'B2'").said()).isEqualTo("Ayla douses B2");
        assertThat(table.play("douse", "'at': 'C3'").said()).contains("out of reach", "no action left");
    }

    @Test
    void aFireWithNoSquaresLeftIsGoneFromTheOrder() {
        Table table = Table.room("")
                .add("Ayla", "A1", 5, "")
                .play("ignite", "'at': 'C3'")
                .play("douse", "'at': 'C3'");
        assertThat(table.order()).containsExactly("Ayla");
    }
}
