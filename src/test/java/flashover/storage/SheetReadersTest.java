package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.Modifier;
import flashover.rules.MovementMode;
import flashover.rules.Sheet;
import flashover.rules.Skill;
import flashover.statblock.StatBlockParser;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** D&D Beyond and Foundry store no totals, so these check the working. */
class SheetReadersTest {
    private static List<Sheet> read(String sample) {
        return CreatureFiles.read(Path.of("src/test/resources/creatures", sample), Table.RULES, part -> {}).stream()
                .map(it ->
                        StatBlockParser.parse(it.entry(), Table.RULES.bestiary().rewordings()))
                .toList();
    }

    @Test
    void beyondScoresAreCappedSetAndOverridden() {
        assertThat(read("beyond.json").get(0).abilities().values()).containsExactly(19, 16, 12, 9, 13, 20);
    }

    @Test
    void beyondCountsTheBestArmourAndOnlyAttunedItems() {
        assertThat(read("beyond.json").get(0).ac()).isEqualTo(14 + 2 + 2 + 1);
    }

    @Test
    void beyondCountsAClassesHitPointsForItsOwnLevelsOnly() {
        assertThat(read("beyond.json").get(0).hp()).isEqualTo(50 + 8 + 2 + 8 + 2);
    }

    @Test
    void beyondSavesComeFromTheStartingClassAnAuraAndThePlayer() {
        Sheet dell = read("beyond.json").get(0);
        assertThat(Stream.of(Ability.values()).map(dell::saveBonus)).containsExactly(9, 8, 6, 6, 9, 10);
        assertThat(dell.modifiers()).map(Modifier::when).containsExactly(Modifier.When.AGAINST_POISON);
    }

    @Test
    void beyondGivesWhatTheFireAsksFor() {
        Sheet dell = read("beyond.json").get(0);
        assertThat(List.of(
                        dell.level(),
                        dell.speed(),
                        dell.speed(MovementMode.CLIMB),
                        dell.darkvision(),
                        dell.spellDc(),
                        dell.skillBonus(Skill.ATHLETICS)))
                .containsExactly(8, 25, 15, 60, 16, 10);
        assertThat(dell.resist()).containsExactly(DamageType.POISON);
        assertThat(dell.immune()).isEmpty();
        assertThat(dell.evasion()).isFalse();
    }

    @Test
    void aFoundryCharacterHasItsRaceItsRollsAndEachEffectOnce() {
        Sheet eve = read("foundry.json").get(1);
        assertThat(List.of(
                        eve.hp(),
                        eve.ac(),
                        eve.speed(),
                        eve.darkvision(),
                        eve.saveBonus(Ability.CON),
                        eve.saveBonus(Ability.WIS)))
                .containsExactly(10 + 6 + 3 + 3 * 3, 17, 25, 60, 4, 0);
    }

    @Test
    void aFoundryMonstersNumbersAreInFeetAndItsWeaponDefenceIsKeptApart() {
        Sheet stalker = read("foundry.json").get(0);
        assertThat(List.of(
                        stalker.ac(),
                        stalker.speed(),
                        stalker.speed(MovementMode.FLY),
                        stalker.saveBonus(Ability.DEX),
                        stalker.skillBonus(Skill.PERCEPTION)))
                .containsExactly(14, 40, 60, 7, 7);
        assertThat(stalker.resist()).containsExactly(DamageType.COLD);
        assertThat(stalker.weaponDefences()).hasSize(1);
    }

    @Test
    void foundrysCodesAndActivitiesBecomePrintedTextThatIsCarriedOut() {
        List<Feature> features = read("foundry.json").get(0).features();
        assertThat(features)
                .map(Feature::text)
                .containsExactlyInAnyOrder(
                        "The ash stalker makes two Claw attacks.",
                        "Melee Attack Roll: +7, reach 10 ft. Hit: 11 (2d6 + 4) Slashing damage plus 2 (1d4) Fire damage. If the target is a Medium or smaller creature, it has the Prone condition.",
                        "Dexterity Saving Throw: DC 14, each creature in a 15-foot Cone. Failure: 10 (3d6) Fire damage. Success: Half damage.",
                        "It casts the following spells:\n2/day each: Fog Cloud");
        assertThat(features).allMatch(it -> it.coverage() == Feature.Coverage.ALL);
        assertThat(features)
                .filteredOn(it -> it.section() == Feature.Section.BONUS_ACTION)
                .map(it -> it.uses().recharge())
                .containsExactly(5);
    }
}
