package flashover.prep;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.building.Structures;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.floorplan.Floorplan;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Storeys;
import flashover.grid.Terrain;
import flashover.rules.DamageType;
import flashover.rules.Hook;
import flashover.rules.Pace;
import flashover.rules.Sheet;
import flashover.rules.Site;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EncounterPlanTest {
    private static final List<Sheet> PARTY =
            Stream.of("Ayla", "Bram", "Cora").map(Sheet::of).toList();

    private static Encounter make(String structure, long seed, Pace pace, int burned, Hook hook) {
        return new EncounterPlan(
                        structure, seed, seed, PARTY, Settings.FOR_THE_TABLE.withPace(pace), null, null, burned, hook)
                .make(Table.RULES);
    }

    @Property(tries = 150, seed = "1")
    void everyRoomIsAlightWithThePartyAtTheDoorAndTheHooksCastInside(
            @ForAll long seed, @ForAll @IntRange(max = 4) int size, @ForAll @IntRange(max = 6) int reason) {
        Hook hook = Table.RULES.hooks().get(reason);
        Encounter encounter = make(Table.RULES.structures().get(size).id(), seed, Pace.PUBLISHED, 0, hook);
        Board board = encounter.board();
        assertThat(board.rooms().holding(encounter.fire().burning()))
                .isEqualTo(Lists.minus(board.rooms().all(), room -> !room.indoors()));
        assertThat(encounter.party())
                .hasSize(3)
                .allMatch(member -> (board.ground(member.at()) == Ground.FLOOR) == hook.partyInside());
        assertThat(Lists.minus(encounter.creatures(), encounter.party()::contains))
                .hasSize(hook.cast().stream().mapToInt(Hook.Role::count).sum())
                .allMatch(creature -> board.ground(creature.at()) == Ground.FLOOR);
        assertThat(encounter.building().structures().get(0).roundsToCollapse()).isGreaterThanOrEqualTo(100);
        assertThat(encounter.brief()).isEqualTo(hook.text());
    }

    @Property(tries = 120, seed = "1")
    void aSitesFireStartsOnTheGroundOfOneBuildingWithItsOwnHooksCast(
            @ForAll long seed, @ForAll @IntRange(max = 5) int which, @ForAll @IntRange(max = 1) int pace) {
        Site site = Table.RULES.sites().get(which);
        Hook hook = Table.RULES.hooks().stream()
                .filter(it -> site.id().equals(it.site()))
                .findFirst()
                .orElse(Table.RULES.hooks().get(0));
        Encounter encounter =
                make(site.id(), seed, Table.RULES.paces().get(pace).pace(), 0, hook);
        assertThat(encounter.structures())
                .hasSameSizeAs(Floorplan.draw(Table.RULES, site, seed).buildings());
        assertThat(Structures.burning(encounter)).singleElement().matches(it -> it.timed());
        assertThat(encounter.fire().burning()).allMatch(square -> Storeys.height(encounter.board(), square) == 0);
        assertThat(encounter.creatures())
                .hasSize(3 + hook.cast().stream().mapToInt(Hook.Role::count).sum());
    }

    @Test
    void theSchoolsPupilsAreACrowdOnTheTopStorey() {
        Hook hook = Names.pick("class-upstairs", "hook", Table.RULES.hooks(), Hook::id);
        Encounter school = make("school", 1, Pace.PUBLISHED, 0, hook);
        assertThat(school.board().storeys().levels()).map(Storeys.Level::height).containsExactly(-10, 0, 10, 20);
        assertThat(school.creatures())
                .filteredOn(it -> it.heads() == 18)
                .singleElement()
                .matches(it -> Storeys.height(school.board(), it.at()) == 20);
    }

    @Test
    void aCinematicFireStartsInOneRoomAndAHeadStartAddsToTheSameFire() {
        Pace cinematic = Table.RULES.paces().get(1).pace();
        Encounter lit = make("large-house", 5, cinematic, 0, null);
        Encounter later = make("large-house", 5, cinematic, 2, null);
        assertThat(lit.board().rooms().holding(lit.fire().burning())).hasSize(1);
        assertThat(later.fire().burning())
                .containsAll(lit.fire().burning())
                .hasSizeGreaterThan(lit.fire().burning().size());
        assertThat(later.building().structures().get(0).roundsToEngulf())
                .isEqualTo(lit.building().structures().get(0).roundsToEngulf() - 2);
    }

    @Test
    void theGmsPartyTakesTheSamplePartysPlaces() {
        Encounter tavern = PartyPlacement.inPlaceOfTheSample(
                Table.RULES, Scenes.readyMade(Scenes.TAVERN, Table.RULES, 1), List.of(Sheet.of("Zed")));
        assertThat(tavern.party())
                .map(member -> member.name() + " " + member.at())
                .containsExactly("Zed F12");
    }

    @Test
    void theBestiaryHasTheWholeSrd() {
        assertThat(Table.RULES.bestiary().monsters()).hasSize(322);
        Sheet elemental = Table.RULES.bestiary().find("FIRE elemental").sheet();
        assertThat(List.of(
                        elemental.hp(), elemental.speed(), elemental.needsNoAir(), elemental.immuneTo(DamageType.FIRE)))
                .isEqualTo(List.of(102, 50, true, true));
    }

    @Test
    void aPartyWithNoLevelsPlaysASceneAtItsOwnLevel() {
        Encounter tavern = Scenes.readyMade(Scenes.TAVERN, Table.RULES, 1);
        assertThat(PartyPlacement.inPlaceOfTheSample(Table.RULES, tavern, List.of(Sheet.of("Ann")))
                        .partyLevel())
                .isEqualTo(tavern.partyLevel())
                .isNotEqualTo(1);
        assertThat(PartyPlacement.inPlaceOfTheSample(
                                Table.RULES, tavern, List.of(Sheet.of("Ann").withLevel(9)))
                        .partyLevel())
                .isEqualTo(9);
    }

    @Test
    void theReadyMadeBuildingsKeepTheirFurniture() {
        for (String id : List.of("tavern", "rescue")) {
            Board board = Scenes.readyMade(id, Table.RULES, 1).board();
            assertThat(board.where(Terrain.TABLE::equals).filter(square -> Storeys.height(board, square) == 0))
                    .as(id)
                    .isNotEmpty();
        }
    }
}
