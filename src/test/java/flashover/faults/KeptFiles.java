package flashover.faults;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.MonsterEntry;
import flashover.rules.Sheet;
import flashover.storage.Home;
import flashover.storage.OwnMonsters;
import flashover.storage.Preferences;
import java.util.List;
import java.util.Map;

/** What a home keeps beside its encounters: the party, My monsters, portraits and preferences. Each write of them all has the next number. */
final class KeptFiles {
    private final Home home;
    private final OwnMonsters monsters;
    private int number;

    KeptFiles(Home home) {
        this.home = home;
        monsters = home.ownMonsters();
        number = inParty();
    }

    /** Returns the number that they all now hold. */
    int writeNext() {
        number++;
        home.party().keep(Sheet.of("Ayla").withHp(number));
        MonsterEntry beast = new MonsterEntry(
                "beast",
                null,
                1,
                null,
                Sheet.of("Beast").withHp(number),
                Map.of(),
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        monsters.keep(List.of(new OwnMonsters.Addition(beast, monsters.read().named("Beast"))));
        home.monsterPortraits().keep("Beast", "%064d".formatted(number));
        home.keep(Preferences.DEFAULT.withWindow(new Preferences.Frame(number, 0, 900, 600, false)));
        return number;
    }

    /** Each must be whole, and hold the last number that was reported or the one that was being written. */
    void check(int reported) {
        OwnMonsters.Contents own = monsters.read();
        assertThat(own.problems()).isEmpty();
        assertThat(own.monsters()).hasSize(1);
        assertThat(home.party().otherVersions()).isEmpty();
        assertThat(List.of(
                        inParty(),
                        own.named("Beast").entry().sheet().hp(),
                        Integer.parseInt(home.monsterPortraits().find("Beast")),
                        home.preferences().window().x()))
                .isSubsetOf(reported, reported + 1);
    }

    private int inParty() {
        Sheet ayla = home.party().find("Ayla");
        return ayla == null ? 0 : ayla.hp();
    }
}
