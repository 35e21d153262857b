package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.Edition;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CreaturesTest {
    @TempDir
    Path home;

    @Test
    void theBestiaryIsPrintedAsItIsPlayed() {
        assertThat(Run.of(home, "creatures", "--json").out().lines())
                .hasSize(322)
                .filteredOn(it -> it.startsWith("{\"id\":\"hell-hound\""))
                .singleElement()
                .asString()
                .contains(Stream.of(
                                "'hp':45,'ac':15,'speed':50",
                                "'saves':{'str':3,'dex':1,'con':2,'int':-2,'wis':1,'cha':-2}",
                                "'resist':[],'immune':['fire']",
                                "{'name':'Bite','bonus':5,'damage':[{'dice':'1d8+3','type':'piercing'},{'dice':'2d6','type':'fire'}]",
                                "{'name':'Fire Breath','save':{'ability':'dex','dc':12},'damage':[{'dice':'6d6','type':'fire'}],'recharge':5")
                        .map(it -> it.replace('\'', '"'))
                        .toList());
    }

    @Test
    void anotherProgramsCreaturesArePrintedWithTheirDoubtsApart() {
        Run run = Run.of(home, "creatures", "src/test/resources/creatures/5etools.json", "--json");
        assertThat(run.out().lines())
                .hasSize(3)
                .first()
                .asString()
                .contains("{'name':'Poker','bonus':5,'damage':[{'dice':'1d6+2','type':'piercing'}]".replace('\'', '"'));
        assertThat(run.err()).contains("Kiln Crone: The change \"addSkills\" was not made");
    }

    @ParameterizedTest
    @EnumSource
    void theManualGivesTheShareThatIsCarriedOut(Edition edition) throws IOException {
        List<String> shares = Run.of(home, "creatures", "--edition", edition)
                .out()
                .lines()
                .filter(it -> it.contains("carried out"))
                .toList();
        assertThat(shares).hasSize(3);
        assertThat(Files.readString(Path.of("docs/monsters.md"))).contains(shares);
    }

    @Test
    void aFileGivesItsOwnCreatures() throws IOException {
        Path file = home.resolve("saved.json");
        Table.save(
                file,
                Table.room("")
                        .add("Ayla", "A1", 1, "")
                        .add("Rex", "B1", 2, "'from': 'wolf'")
                        .encounter());
        assertThat(Run.of(home, "creatures", file).out()).contains("Ayla", "Rex", "Bite", "2 creatures");
        assertThat(Run.of(home, "creatures", file, "--json").out().lines()).hasSize(2);
    }

    @Test
    void anUnknownEditionIsRefused() {
        Run run = Run.of(home, "creatures", "--edition", "2020");
        assertThat(run.status()).isEqualTo(Terminal.BAD_INPUT);
        assertThat(run.err()).contains("2014 or 2024");
    }
}
