package flashover.play;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.rules.Feature;
import flashover.rules.Rules;
import flashover.rules.StatBlock;
import flashover.storage.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flying, swimming, climbing and breathing. */
class SpeedsTest {
    private static Rules rules;

    private Table table;

    @BeforeAll
    static void giveEachEffectACondition(@TempDir Path folder) {
        rules = Table.houseRules(
                folder,
                Stream.of("flies", "hovers", "climbs", "breathes-water", "walks-on-water", "falls-slowly", "bonus-dash")
                        .map(id ->
                                "{'id': 'test-%s', 'name': '%s', 'text': '', 'effects': ['%s']}".formatted(id, id, id))
                        .collect(joining(", ", "{'conditions': [", "]}")));
    }

    private Table start(String fields) {
        return start("2014", fields);
    }

    private Table start(String edition, String fields) {
        table = Table.on(rules, "'edition': '" + edition + "'", ".......", ".......")
                .play("terrain", "'squares': 'C1:G2', 'kind': 'water'")
                .add("Ayla", "A1", 10, "'hp': 50, " + fields);
        return table.play("start");
    }

    private Table withTrait(Feature.Trait trait, Integer amount) {
        Feature feature =
                Feature.of("Trait", Feature.Section.TRAIT, "").withTrait(trait).withAmount(amount);
        table.game()
                .play(
                        new RosterCommand.Edit(
                                "Ayla",
                                ayla().sheet().withStatBlock(new StatBlock(1, 200, Map.of(), null, List.of(feature))),
                                null),
                        Map.of());
        return table;
    }

    private Table give(String condition) {
        return table.play("condition", "'who': 'Ayla', 'add': '" + condition + "'");
    }

    private Creature ayla() {
        return table.creature("Ayla");
    }

    private int feetLeft() {
        return table.encounter().feetLeft(table.game().rules(), ayla());
    }

    private void wade() {
        table.play("move", "'who': 'Ayla', 'path': ['B1', 'C1', 'D1']");
    }

    private Table rise(int feet) {
        return table.play("elevate", "'who': 'Ayla', 'feet': " + feet);
    }

    @Test
    void aSwimmerUsesItsSwimSpeedAndPaysNothingMoreForWater() {
        start("'speeds': {'swim': 50}");
        assertThat(feetLeft()).isEqualTo(30);
        wade();
        assertThat(feetLeft()).isEqualTo(35);
    }

    @Test
    void oneThatWalksOnWaterPaysNothingMoreAndStaysAlight() {
        start("");
        give("test-walks-on-water");
        give("on-fire");
        wade();
        assertThat(feetLeft()).isEqualTo(15);
        assertThat(table.conditions("Ayla")).contains("on-fire");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fly", "swim", "burrow"})
    void oneThatCannotWalkStillMoves(String mode) {
        start("'speed': 0, 'speeds': {'" + mode + "': 40}");
        assertThat(feetLeft()).isEqualTo(40);
    }

    @Test
    void aStatBlockWithNoFlySpeedClimbsAtDoubleCostAndABareTokenFlies() {
        start("");
        assertThat(rise(10).feetMoved("Ayla")).isEqualTo(10);
        assertThat(ayla().climbed()).isFalse();
        start("");
        withTrait(Feature.Trait.INCLUDED, null);
        assertThat(rise(10).feetMoved("Ayla")).isEqualTo(20);
        assertThat(give("prone").creature("Ayla").elevation()).isEqualTo(10);
        table.game().play(new RosterCommand.Add(ayla().sheet().withName("Ogre"), null, 5, 10, null, false), Map.of());
        assertThat(table.creature("Ogre").climbed()).isTrue();
    }

    @Test
    void everyKindOfClimbSpeedPaysAFootAFoot() {
        start("'speeds': {'climb': 20}");
        rise(10);
        assertThat(feetLeft()).isEqualTo(10);
        start("");
        withTrait(Feature.Trait.SPIDER_CLIMB, null);
        assertThat(rise(10).feetMoved("Ayla")).isEqualTo(10);
        start("");
        give("test-climbs");
        assertThat(rise(10).feetMoved("Ayla")).isEqualTo(10);
        assertThat(ayla().climbed()).isTrue();
    }

    @Test
    void oneWhoseFlightEndsInTheAirFalls() {
        start("").play("condition", "'who': 'Ayla', 'add': 'test-flies', 'rounds': 1");
        rise(20);
        assertThat(feetLeft()).isEqualTo(40);
        assertThat(table.play("next", "'dice': {'fall-damage': [7]}").hp("Ayla"))
                .isEqualTo(43);
        assertThat(ayla().elevation()).isZero();
    }

    @Test
    void oneThatHoversStaysUpAndOneThatFallsSlowlyLandsUnhurt() {
        start("");
        rise(30);
        give("test-hovers");
        assertThat(give("restrained").creature("Ayla").elevation()).isEqualTo(30);
        start("");
        rise(30);
        give("test-falls-slowly");
        assertThat(give("restrained").hp("Ayla")).isEqualTo(50);
        assertThat(ayla().elevation()).isZero();
        assertThat(table.conditions("Ayla")).doesNotContain("prone");
    }

    @Test
    void onlyTheFirstDashIsABonusAction() {
        start("");
        give("test-bonus-dash").play("dash", "'who': 'Ayla'").play("dash", "'who': 'Ayla'");
        assertThat(feetLeft()).isEqualTo(90);
        assertThat(table.encounter().turn().spending(ayla().id()).actions()).isEqualTo(1);
    }

    @Test
    void theAmorphousPayNothingForANarrowGap() {
        table = Table.on("", ".....", "..###")
                .add("Ayla", "A1", 10, "'size': 'large'")
                .play("start");
        withTrait(Feature.Trait.AMORPHOUS, null);
        wade();
        assertThat(table.feetMoved("Ayla")).isEqualTo(15);
    }

    @ParameterizedTest
    @CsvSource({"2014, 0, 0", "2024, 50, 2"})
    void underWaterOneHoldsItsBreathAndThenSuffocates(String edition, int hp, int exhaustion) {
        start(edition, "");
        assertThat(give("underwater").rounds(9).conditions("Ayla")).containsExactly("underwater", "holding-breath");
        assertThat(table.rounds(1).conditions("Ayla")).containsExactly("underwater", "suffocating");
        assertThat(table.rounds(2).hp("Ayla")).isEqualTo(hp);
        assertThat(ayla().exhaustion()).isEqualTo(exhaustion);
        assertThat(table.play("condition", "'who': 'Ayla', 'remove': 'underwater'")
                        .conditions("Ayla"))
                .doesNotContain("suffocating", "exhaustion");
    }

    @Test
    void traitsAndSpellsLetOneBreatheWaterOrLastLonger() {
        start("");
        withTrait(Feature.Trait.AMPHIBIOUS, null);
        assertThat(give("underwater").conditions("Ayla")).containsExactly("underwater");
        withTrait(Feature.Trait.HOLD_BREATH, 15);
        assertThat(table.rounds(149).conditions("Ayla")).contains("holding-breath");
        assertThat(table.rounds(1).conditions("Ayla")).contains("suffocating");
        assertThat(give("test-breathes-water").conditions("Ayla")).doesNotContain("suffocating");
    }

    @Test
    void aFishHoldsItsBreathOnlyOutOfWater() {
        start("");
        assertThat(withTrait(Feature.Trait.WATER_BREATHING, null).conditions("Ayla"))
                .containsExactly("holding-breath");
        wade();
        assertThat(table.conditions("Ayla")).isEmpty();
    }
}
