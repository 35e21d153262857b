package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.encounter.Settings;
import flashover.rules.Edition;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartiesTest {
    @TempDir
    Path folder;

    @Test
    void aReleasedPartyIsTheFirstAndKeepsItsMembersWhenNamed() throws IOException {
        new Home(folder).party().add(Sheet.of("Ayla"));
        Path file = folder.resolve("party.json");
        Files.writeString(file, Files.readString(file).replaceFirst("2", "1"));
        Parties parties = new Home(folder).parties();
        assertThat(parties.ids()).containsExactly(Optional.empty());
        parties.rename(null, "Monday");
        assertThat(new Home(folder).party().read()).containsExactly(Sheet.of("Ayla"));
        assertThat(parties.name(null)).isEqualTo("Monday");
    }

    @Test
    void anyNameStaysTextAndNoPartyIsACopyOfAnother() {
        Parties parties = new Home(folder).parties();
        for (String name : List.of("party", "party (1)", "../CON: a/b?")) {
            String id = parties.create(name, Edition.E2024);
            parties.get(id).add(Sheet.of("Bram"));
            KeptParty again = new Home(folder).parties().get(id);
            assertThat(again.name()).isEqualTo(name);
            assertThat(again.edition()).isEqualTo(Edition.E2024);
            assertThat(again.otherVersions()).isEmpty();
        }
        assertThat(parties.ids()).hasSize(4);
        assertThat(parties.get(null).exists()).isFalse();
        assertThatThrownBy(() -> parties.create(" PARTY", Edition.E2014)).hasMessageContaining("already a party");
        assertThatThrownBy(() -> parties.create(" ", Edition.E2014)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Settings.FOR_THE_TABLE.withParty("../other")).hasMessageContaining("hexadecimal");
        assertThat(parties.ids()).hasSize(4);
    }

    @Test
    void aSecondPartyReplacedByAnotherComputerKeepsBothVersions() {
        Parties ours = new Home(folder).parties();
        String id = ours.create("Friday", Edition.E2024);
        ours.get(id).add(Sheet.of("Ayla"));
        new Home(folder).parties().get(id).change(party -> List.of(Sheet.of("Bram")));
        assertThat(ours.get(id).read()).containsExactly(Sheet.of("Bram"));
        assertThat(ours.get(null).otherVersions()).isEmpty();
        ours.get(id).swapFor(ours.get(id).otherVersions().get(0));
        assertThat(ours.get(id).read()).containsExactly(Sheet.of("Ayla"));
        assertThat(ours.name(id)).isEqualTo("Friday");
        assertThat(ours.get(id).otherVersions()).map(KeptParty::read).containsExactly(List.of(Sheet.of("Bram")));
    }
}
