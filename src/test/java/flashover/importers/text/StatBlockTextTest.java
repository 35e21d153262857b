package flashover.importers.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import flashover.importers.ImportedCreature;
import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Immunity;
import flashover.rules.MonsterEntry;
import flashover.rules.MonsterEntry.Printed;
import flashover.rules.MovementMode;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.rules.WeaponDefence;
import flashover.rules.WeaponQuality;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatBlockTextTest {
    private static final String SCORES = "STR DEX CON INT WIS CHA\n16 (+3) 8 (-1) 14 (+2) 3 (-4) 10 (+0) 5 (-3)\n";
    private static final String BITE =
            "Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage.\n";
    private static final String TOAD =
            "Ash Toad\nLarge beast, unaligned\nArmor Class 13 (natural armor)\nHit Points 30 (4d10 + 8)\nSpeed 20 ft., swim 30 ft.\n"
                    + SCORES
                    + "Damage Resistances fire\nChallenge 1 (200 XP)\nWarm Skin. Snow melts around the toad.\nActions\n"
                    + BITE;
    static final String MARKDOWN = """
            <style>
            .phb { color: red }
            </style>
            ___
            > ## Ash Toad
            >*Large beast, unaligned*
            > ___
            > - **Armor Class** 13 (natural armor)
            > - **Hit Points** 30(4d10 + 8)
            > - **Speed** 20ft., swim 30ft.
            >
            >|STR|DEX|CON|INT|WIS|CHA|
            >|:-:|:-:|:-:|:-:|:-:|:-:|
            >|16 (+3)|8 (−1)|14 (+2)|3 (–4)|10 (+0)|5 (-3)|
            > - **Damage Resistances** [fire](https://example.com/fire_(damage))
            > - **Challenge** 1 (200 XP)
            >
            > ***Warm Skin*** Snow melts a&shy;round the toad.<!-- check
            this -->

            \\columnbreak

            > ### Actions
            > ***Bite.** Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 7 (1d8 + 3) piercing damage.

            ## Toads in the world
            ***Hearth Guests.*** They sleep in ovens.
            """;

    private static ImportedCreature one(String text) {
        List<ImportedCreature> read = StatBlockText.read(text);
        assertThat(read).hasSize(1);
        return read.get(0);
    }

    private static void assertIsTheToad(String text) {
        ImportedCreature read = one(text);
        assertThat(read.entry()).isEqualTo(one(TOAD).entry());
        assertThat(read.doubts()).isEmpty();
    }

    private static List<String> names(List<Printed> features) {
        return features.stream().map(Printed::name).toList();
    }

    @Test
    void readsAPlainBlock() {
        MonsterEntry toad = one(TOAD).entry();
        assertThat(toad.id()).isEqualTo("ash-toad");
        assertThat(toad.sheet())
                .isEqualTo(Sheet.token("Ash Toad", Side.ENEMY, Size.LARGE, 30)
                        .withType("beast")
                        .withAc(13)
                        .withSpeed(20)
                        .withSpeeds(Map.of(MovementMode.SWIM, 30))
                        .withResist(List.of(DamageType.FIRE))
                        .withAbilities(Map.of(
                                Ability.STR,
                                16,
                                Ability.DEX,
                                8,
                                Ability.CON,
                                14,
                                Ability.INT,
                                3,
                                Ability.WIS,
                                10,
                                Ability.CHA,
                                5)));
        assertThat(toad.xp()).isEqualTo(200);
        assertThat(toad.traits()).containsExactly(new Printed("Warm Skin", "Snow melts around the toad."));
        assertThat(names(toad.actions())).containsExactly("Bite");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "STR\nDEX\nCON\nINT\nWIS\nCHA\n16 (+3)\n8 (−1)\n14 (+2)\n3 (−4)\n10 (0)\n5 (−3)\n",
                "STR\n16\n(+3)\n\nDEX\n8\n(-1)\nCON\n14\n(+2)\nINT\n3\n(-4)\nWIS\n10\n(+0)\nCHA\n5\n(-3)\n",
                "STR: 16 DEX: 8 CON: 14 INT: 3 WIS: 10 CHA: 5\n",
                "Strength 16, Dexterity 8, Constitution 14, Intelligence 3, Wisdom 10, Charisma 5\n",
                "STR DEX CON\n16 (+3) 8 (-1) 14 (+2)\nINT WIS CHA\n3 (-4) 10 (+0) 5 (-3)\n",
                "**STR**|**DEX**|**CON**|**INT**|**WIS**|**CHA**\n---|---|---|---|---|---\n16 (+3)|8 (-1)|14 (+2)|3 (-4)|10 (+0)|5 (-3)\n",
                "MOD SAVE MOD SAVE\nS tr 16 +3 +3 D ex 8 −1 −1 Con14 +2 +2\nI nt 3 −4 −4 W is 10 +0 +0 C ha 5 −3 −3\n",
                "\t\tMod \tSave\nSTR \t16 \t+3 \t+3\nDEX \t8 \t-1 \t-1\nCON \t14 \t+2 \t+2\n\t\tMod \tSave\nINT \t3 \t-4 \t-4\nWIS \t10 \t+0 \t+0\nCHA \t5 \t-3 \t-3\n",
                "| | |MOD|SAVE|\n|Str|16|+3|+3|\n|Int|3|--4|--4|\n\n|Dex|8|--1|--1|\n|Wis|10|+0|+0|\n\n|Con|14|+2|+2|\n|Cha|5|--3|--3|\n"
            })
    void readsTheScoresInEveryShape(String table) {
        assertIsTheToad(TOAD.replace(SCORES, table));
    }

    @Test
    void readsItHoweverItWasCopied() {
        assertIsTheToad(MARKDOWN);
        assertIsTheToad(TOAD.replace("Bite.", "\u001B[32mBite.\u001B[0m"));
        assertIsTheToad(TOAD.replace(":", ""));
        assertIsTheToad("\uFEFF" + TOAD.replace("\n", " \r\n\r\n").replace(' ', '\u00A0'));
        assertIsTheToad(TOAD.replace(" ", "\t\r \u00A0"));
        assertIsTheToad(TOAD.replace('\n', ' '));
        assertIsTheToad(TOAD.replace("\n", "\\\n"));
        assertIsTheToad(TOAD.replace("piercing", "pierc-\ning")
                .replace("Weapon", "Wea pon")
                .replace("Hit Points", "HIT POINTS:")
                .replace("Armor", "Armour"));
        assertIsTheToad(TOAD.replace(SCORES, "").replace("Armor Class", SCORES + "Armor Class"));
        assertIsTheToad(TOAD.replace("Challenge 1 (200 XP)\n", "") + "CR 1 Brute\n200 XP");
        assertIsTheToad(TOAD.replace("Challenge 1 (200 XP)\n", "").replace("Large", "CR 1 Brute\nLarge"));
        Stream.of("Bite\n", "Bite: ", "Bite - ", "Bite ")
                .forEach(name -> assertIsTheToad(TOAD.replace("Bite. ", name)));
        assertIsTheToad(
                "{{monster,frame\n## " + TOAD.replace("Speed", "**Speed** ::").replace("Actions", ":\n### Actions")
                        + "}}\nToads take no damage from ovens.");
    }

    @Test
    void modifiersAloneGiveScoresWithADoubt() {
        ImportedCreature read = one(TOAD.replace(SCORES, "Str +3, Dex -1, Con +2, Int -4, Wis +0, Cha -3\n"));
        assertThat(read.entry().sheet().abilities().values()).containsExactly(16, 8, 14, 2, 10, 4);
        assertThat(read.doubts()).hasSize(6);
    }

    @Test
    void damageWithNoAverageIsStillDice() {
        assertThat(one(TOAD.replace("7 (", "(")).entry().actions().get(0).text())
                .endsWith("Hit: 1d8 + 3 piercing damage.");
    }

    @Test
    void aHyphenStaysInACompound() {
        assertThat(one(TOAD
                                + "Spit. It spits in a 15-\nfoot line at a half-\ndragon, which must make a Dex-\nterity save.")
                        .entry()
                        .actions()
                        .get(1)
                        .text())
                .isEqualTo("It spits in a 15-foot line at a half-dragon, which must make a Dexterity save.");
    }

    @Test
    void loreAndFootersAreLeftOutWithADoubt() {
        List<ImportedCreature> read = StatBlockText.read("Toads\nThey are many.\n"
                + TOAD.replace("one target. ", "one\n12 System Reference Document 5.1\nTOADS AND NEWTS 12\ntarget. ")
                + "\nAsh toads sleep in ovens.\nHearth Guests. Bakers like them.\n" + TOAD.replace("Ash", "Mud"));
        assertThat(read).extracting(it -> it.entry().sheet().name()).containsExactly("Ash Toad", "Mud Toad");
        assertThat(read.get(0).entry()).isEqualTo(one(TOAD).entry());
        assertThat(read.get(0).doubts())
                .extracting(Doubt::sentence)
                .satisfiesExactly(
                        it -> assertThat(it).contains("System Reference Document"),
                        it -> assertThat(it).contains("TOADS AND NEWTS"),
                        it -> assertThat(it).contains("Ash toads sleep"));
        assertThat(read.get(1).source()).isEqualTo(TOAD.replace("Ash", "Mud").strip());
    }

    @Test
    void sortsFeaturesIntoTheirSections() {
        ImportedCreature read = one(TOAD + """
                Spellcasting. The toad casts one of the following spells:
                At will: light, mage
                hand
                1/day each: fog cloud, sleep
                Croak! Everyone hears it.
                BONUS ACTIONS
                Hop. The toad jumps.
                Reactions
                Puff up. The toad adds 2 to its AC.
                Legendary Actions
                The toad can take two legendary actions, choosing from
                the options below.
                Lash (Costs 2 Actions). The toad bites.
                Lair Actions
                On initiative count 20, the oven flares.
                """);
        MonsterEntry toad = read.entry();
        assertThat(names(toad.actions())).containsExactly("Bite", "Spellcasting", "Croak!");
        assertThat(toad.actions().get(1).text()).endsWith(":\nAt will: light, mage hand\n1/day each: fog cloud, sleep");
        assertThat(names(toad.bonusActions())).containsExactly("Hop");
        assertThat(names(toad.reactions())).containsExactly("Puff up");
        assertThat(names(toad.legendaryActions())).containsExactly("Lash (Costs 2 Actions)");
        assertThat(toad.legendaryUses()).isEqualTo(2);
        assertThat(names(toad.traits())).containsExactly("Warm Skin", "Lair Actions");
        assertThat(read.doubts()).extracting(Doubt::about).containsExactly("Lair Actions");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4d10 + 8|15dl 2|Hit Points",
                "Points 30|Points 3O|Hit Points",
                "Points 30|Points 300|Hit Points",
                "Class 13|Class l3|Armor Class",
                "Class 13|Class 99|Armor Class",
                "10 (+0)|10 (+O)|Ability Scores",
                "16 (+3)|1 6 (+3)|Ability Scores",
                "16 (+3)|18 (+3)|Ability Scores",
                "1d8|ld8|Bite",
                "1d8|1dl 2|Bite",
                "+5 to|+S to|Bite",
                "20 ft.|6 m|Speed",
                "Challenge 1|Challenge 45|Challenge",
                "Resistances fire|Resistances sonic|Resistances",
                "Large beast, unaligned|''|Type",
                "Ash Toad|''|Name",
                "Challenge 1 (200 XP)|''|Challenge",
                "Warm Skin. |''|Note",
                "Large beast|Large undead|Needs Air"
            })
    void whatIsSpoiledOrMissingIsADoubt(String right, String wrong, String about) {
        assertThat(one(TOAD.replace(right, wrong)).doubts())
                .extracting(Doubt::about)
                .containsOnly(about);
    }

    @Test
    void aScannedNumberIsNeverGuessed() {
        Sheet sheet = one(TOAD.replace("Points 30", "Points 3O")
                        .replace("Class 13", "Class 1 3")
                        .replace("16 (+3)", "l6 (+3)"))
                .entry()
                .sheet();
        assertThat(sheet.hp()).isNull();
        assertThat(sheet.ac()).isNull();
        assertThat(sheet.abilities()).doesNotContainKey(Ability.STR).containsEntry(Ability.DEX, 8);
    }

    @Test
    void aDefenceThatHoldsOnlySometimesIsShownButNotApplied() {
        MonsterEntry toad = one(TOAD.replace(
                        "Resistances fire",
                        "Resistances cold, bludgeoning, piercing, and slashing while in dim light\nDamage Immunities acid, slashing from nonmagical weapons that aren’t silvered"))
                .entry();
        assertThat(toad.sheet().resist()).containsExactly(DamageType.COLD);
        assertThat(toad.lines().get("Resistances")).endsWith("while in dim light");
        assertThat(toad.sheet().immune()).containsExactly(Immunity.to(DamageType.ACID));
        assertThat(toad.sheet().weaponDefences())
                .containsExactly(new WeaponDefence(
                        true, List.of(DamageType.SLASHING), List.of(WeaponQuality.MAGICAL, WeaponQuality.SILVERED)));
    }

    @Test
    void refusesWhatIsNoStatBlockOrIsPastALimit() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StatBlockText.read("Large toads live here."))
                .withMessageContaining("No stat block");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StatBlockText.read("x".repeat(StatBlockText.LONGEST + 1)))
                .withMessageContaining("characters");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StatBlockText.read(TOAD + "x".repeat(Markup.LONGEST_LINE + 1)))
                .withMessageContaining("Line 13");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StatBlockText.read("x\n".repeat(StatBlockText.MOST_LINES + 1)))
                .withMessageContaining("lines");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StatBlockText.read("Rat\nTiny beast\nAC 1\n".repeat(StatBlockText.MOST_BLOCKS + 1)))
                .withMessageContaining("stat blocks");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(",
                "*a",
                "[a](",
                "{{",
                "<b ",
                "1",
                "1d",
                "A ",
                "Aa. ",
                "a-",
                "fire, ",
                "STR 1 ",
                "Large beast AC 1 ",
                "HP 1 ("
            })
    void longRunsOfOneThingDoNotOverflowTheStack(String piece) {
        String run = piece.repeat(19_000 / piece.length());
        assertThat(StatBlockText.read(TOAD.replace("fire", run) + run)
                        .get(0)
                        .entry()
                        .sheet()
                        .hp())
                .isEqualTo(30);
    }
}
