package flashover.storage;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.narration.LogLine;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.SpellCommand;
import flashover.play.TurnCommand;
import flashover.rules.CreatureEffect;
import flashover.rules.Edition;
import flashover.rules.Feature;
import flashover.rules.Rules;
import flashover.rules.Spell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EverySpellTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"2014, 319", "2024, 339"})
    void everySpellIsCastAtItsOwnLevelAndTheHighestAndSurvivesASave(String edition, int count) throws IOException {
        Table table = Table.on(
                        "'edition': '" + edition + "'",
                        Collections.nCopies(9, ".".repeat(12)).toArray(String[]::new))
                .add("Cora", "B5", 20, "'hp': 900, 'spellDc': 30")
                .add("Orc", "E5", 10, "'hp': 900, 'ac': 5, 'side': 'enemy'")
                .play("start");
        Rules rules = table.game().rules();
        List<Spell.Preset> spells = rules.spellbook().spells();
        assertThat(Lists.minus(spells, it -> it.spell().level() == null))
                .hasSize(count)
                .allMatch(it -> it.id().equals(Spell.id(it.spell().name()))
                        && !it.spell().printed().text().isBlank());
        for (Spell.Preset preset : spells) {
            Spell spell = preset.spell();
            for (Integer level : Arrays.asList(null, Spell.HIGHEST_LEVEL)) {
                Game game = new Game(rules, table.encounter());
                Square at = Square.parse(spell.does(CreatureEffect.Teleport.class) ? "C3" : "E5");
                assertThat(game.play(
                                SpellCommand.Cast.of(spell, at, null, "Cora").withLevel(level), Map.of()))
                        .as(preset.id())
                        .isInstanceOf(Outcome.Done.class);
                String said = game.encounter().log().stream()
                        .map(it -> LogLine.of(it).plain())
                        .collect(joining());
                assertThat(said)
                        .contains(
                                spell.name(),
                                spell.complete() || spell.printed() == null
                                        ? ""
                                        : spell.printed()
                                                .text()
                                                .lines()
                                                .findFirst()
                                                .orElseThrow());
                if (level == null) {
                    String saved = Json.MAPPER.writeValueAsString(game.encounter());
                    assertThat(SaveValidator.validate(Json.MAPPER.readValue(saved, Encounter.class)))
                            .as(preset.id())
                            .isEqualTo(game.encounter());
                }
                for (int turn = 0; turn < 3; turn++) {
                    assertThat(game.play(new TurnCommand.Next(), Map.of()))
                            .as(preset.id())
                            .isInstanceOf(Outcome.Done.class);
                }
            }
        }
    }

    @Test
    void everySpellInAStatBlockIsInItsEditionsBook() {
        for (Edition edition : Edition.values()) {
            Rules rules = Table.RULES.in(edition);
            assertThat(rules.bestiary().monsters().stream()
                            .flatMap(it -> it.sheet().features().stream())
                            .flatMap(it -> it.spells().stream())
                            .map(Feature.KnownSpell::id))
                    .isNotEmpty()
                    .isSubsetOf(rules.spellbook().spells().stream()
                            .map(Spell.Preset::id)
                            .toList());
        }
    }

    @Test
    void aHouseRuleChangesAReleasedPresetAndAKeptAreaIsCastByItsId() {
        new OwnSpells(folder.resolve("my-spells.json"))
                .keep(Spell.BLANK.withName("Powder keg!").withIgnites(true));
        Rules rules = Table.houseRules(
                folder, "{'spells': [{'id': 'fireball', 'spell': {'damage': '2d6', 'save': {'dc': 19}}}]}");
        Table table = Table.on(rules, "", "....", "....").add("Ayla", "A1", 1, "'hp': 50");
        assertThat(table.play("cast", "'from': 'my-powder-keg!', 'at': 'D1'").fire())
                .isNotEmpty();
        table.play("cast", "'from': 'fireball', 'at': 'A1', 'dice': {'spell-save:Ayla': [18], 'spell-damage': [2]}");
        assertThat(table.hp("Ayla")).isEqualTo(48);
    }
}
