package flashover;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import flashover.encounter.Encounter;
import flashover.encounter.RuleSetHooks;
import flashover.encounter.Step;
import flashover.play.Engine;
import flashover.play.Game;
import flashover.rules.Rules;
import flashover.storage.Home;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each package imports only from the rows below its own. */
    private static final List<List<String>> ROWS = List.of(
            List.of("ui", "cli"),
            List.of("storage", "narration", "prep", "forecast", "audience"),
            List.of("play", "importers", "art"),
            List.of("building", "outrun", "floorplan", "course", "battlefield", "cityfire"),
            List.of("effect"),
            List.of("encounter"),
            List.of("statblock", "town"),
            List.of("rules"),
            List.of("flow"),
            List.of("grid", "dice"),
            List.of("common"));

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("flashover");

    @Test
    void packagesImportOnlyFromRowsBelowThem() {
        List<String> above = new ArrayList<>();
        for (List<String> row : ROWS) {
            above.addAll(row);
            for (String name : row) {
                noClasses()
                        .that()
                        .resideInAPackage(within(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(above.stream()
                                .filter(it -> !it.equals(name))
                                .map(ArchitectureTest::within)
                                .toArray(String[]::new))
                        .check(MAIN);
            }
        }
    }

    @Test
    void everyPackageHasARow() {
        Stream<String> known = ROWS.stream().flatMap(List::stream).map(ArchitectureTest::within);
        classes()
                .should()
                .resideInAnyPackage(Stream.concat(Stream.of("flashover"), known).toArray(String[]::new))
                .check(MAIN);
    }

    @Test
    void thePartsOfTheScreenHaveNoCycles() {
        slices().matching("flashover.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void onlyTheWindowKnowsJavaFxAndOnlyStorageKnowsJackson() {
        noClasses()
                .that()
                .resideOutsideOfPackage(within("ui"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackage(within("storage"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.fasterxml..")
                .check(MAIN);
    }

    @Test
    void onlyTheEngineOpensAStep() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Engine.class)
                .should()
                .callConstructor(
                        Step.class, Rules.class, Encounter.class, Map.class, RuleSetHooks.class, Step.Checkpoint.class)
                .check(MAIN);
    }

    @Test
    void thePlayersWindowHasNoWayToTheGame() {
        noClasses()
                .that()
                .haveNameMatching(
                        ".*\\.(PlayersPane|PlayersTown|PlayersSidebar|Framing|PlayersMap|PlayersWindow)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Session.class, Game.class, MapView.class, Home.class)
                .check(MAIN);
    }

    private static String within(String name) {
        return "flashover." + name + "..";
    }
}
