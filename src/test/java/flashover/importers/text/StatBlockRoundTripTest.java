package flashover.importers.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Edition;
import flashover.rules.Feature.Section;
import flashover.rules.Modifier;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.MonsterEntry.Printed;
import flashover.rules.MovementMode;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.rules.Skill;
import flashover.rules.WeaponDefence;
import flashover.rules.WeaponQuality;
import flashover.statblock.StatBlockParser;
import flashover.storage.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StatBlockRoundTripTest {
    private static List<Monster> monsters(Edition edition) {
        return Table.RULES.in(edition).bestiary().monsters();
    }

    private static String wrapped(String text, int width) {
        return text.lines()
                .map(line -> (line.startsWith(" ") ? "    " : "") + WordUtils.wrap(line.strip(), width, "\n", false))
                .collect(Collectors.joining("\n"));
    }

    private static MonsterEntry only(String text) {
        List<ImportedCreature> read = StatBlockText.read(text);
        assertThat(read).as(text).hasSize(1);
        return read.get(0).entry();
    }

    /** Everything but the ids, which are not printed. */
    private static List<@Nullable Object> content(MonsterEntry entry) {
        return Arrays.asList(
                entry.sheet(),
                entry.challenge(),
                entry.xp(),
                entry.lines(),
                entry.legendaryUses(),
                Stream.of(Section.values()).map(entry::in).toList());
    }

    @ParameterizedTest
    @EnumSource
    void everyMonsterWrappedAtSixtyColumnsComesOutTheSame(Edition edition) {
        for (Monster monster : monsters(edition)) {
            MonsterEntry read = only(wrapped(StatBlockText.print(monster.entry()), 60));
            assertThat(content(read)).isEqualTo(content(monster.entry()));
            assertThat(StatBlockParser.parse(
                            read, Table.RULES.in(edition).bestiary().rewordings()))
                    .isEqualTo(monster.sheet());
        }
    }

    @Property(tries = 400, seed = "1")
    void aMonsterWrappedAtAnyWidthComesOutTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        List<Monster> monsters = monsters(Edition.values()[random.nextInt(2)]);
        MonsterEntry entry = monsters.get(random.nextInt(monsters.size())).entry();
        assertThat(content(only(wrapped(StatBlockText.print(entry), 36 + random.nextInt(100)))))
                .isEqualTo(content(entry));
    }

    /** A PDF has no blank lines or indents, so only where a paragraph ends inside a feature can be lost. */
    @ParameterizedTest
    @EnumSource
    void aWholeBestiaryCopiedFromAPdfComesOutTheSameButForLineBreaks(Edition edition) {
        List<Monster> monsters = monsters(edition);
        String pages = monsters.stream()
                .map(it -> asInTheBook(it.entry(), edition))
                .collect(Collectors.joining())
                .replaceAll("\n\\s+", "\n");
        List<ImportedCreature> read = StatBlockText.read(wrapped(pages, 60));
        assertThat(read).hasSameSizeAs(monsters);
        assertSoftly(softly -> IntStream.range(0, monsters.size())
                .forEach(at -> softly.assertThat(
                                StatBlockText.print(read.get(at).entry()).replaceAll("\\s+", " "))
                        .isEqualTo(StatBlockText.print(monsters.get(at).entry()).replaceAll("\\s+", " "))));
    }

    private static String asInTheBook(MonsterEntry entry, Edition edition) {
        Sheet sheet = entry.sheet();
        String text = StatBlockText.print(entry);
        String scores = "STR \\d.*\n.*\n";
        if (edition == Edition.E2014) {
            String row = Stream.of(Ability.values())
                    .map(it -> "%d (%+d) ".formatted(sheet.score(it), sheet.modifier(it)))
                    .collect(Collectors.joining());
            return text.replaceFirst(scores, "STR DEX CON INT WIS CHA\n" + row.replace('-', '−') + "\n")
                    .replace("\nTraits\n", "\n");
        }
        String table = Stream.of(Ability.values())
                .map(it -> "%s %d %+d %+d%s"
                        .formatted(
                                Names.title(it),
                                sheet.score(it),
                                sheet.modifier(it),
                                sheet.saveBonus(it),
                                it.ordinal() % 3 == 2 ? "\n" : " "))
                .collect(Collectors.joining());
        return text.replaceFirst(
                        scores + "(Saving Throws .*\n)?", "MOD SAVE MOD SAVE MOD SAVE\n" + table.replace('-', '−'))
                .replaceFirst("\nArmor Class (.*)\n", "\nAC $1 ")
                .replaceFirst("\nHit Points ", "\nHP ")
                .replaceFirst("\nChallenge ", "\nCR ");
    }

    @Test
    void aPartyMembersWholeSheetComesOutTheSame() {
        Sheet sheet = Sheet.of("Tiny “Speed” O’Hara")
                .withSize(Size.SMALL)
                .withLevel(7)
                .withHp(52)
                .withAc(17)
                .withInitiativeBonus(-1)
                .withSaves(Map.of(Ability.DEX, 0, Ability.WIS, 7))
                .withSkills(Map.of(Skill.SLEIGHT_OF_HAND, 9))
                .withSpeeds(Map.of(MovementMode.SWIM, 25))
                .withDarkvision(60)
                .withResist(List.of(DamageType.FIRE))
                .withWeaponDefences(List.of(
                        new WeaponDefence(false, List.of(DamageType.PIERCING), List.of(WeaponQuality.SILVERED))))
                .withSpellDc(15)
                .withSpellAttack(7)
                .withSlots(List.of(4, 3, 0, 1))
                .withEvasion(true)
                .withNeedsNoAir(true)
                .withModifiers(List.of(
                        Modifier.of(Advantage.ADVANTAGE, List.of(Modifier.Target.SAVES), Ability.CON)
                                .withWhen(Modifier.When.AGAINST_POISON)
                                .withAdd(Dice.parse("1d4")),
                        Modifier.of(Advantage.DISADVANTAGE, List.of(Modifier.Target.ATTACKS))
                                .withCriticalOn(19)
                                .withOnce(true)))
                .withNotes("Owes the guild. Hit Points 3 when we stopped. Speed 10 while in Armor Class 12.");
        List<Printed> traits = List.of(
                new Printed("Mr. Whiskers", "A cat.\nNine Lives. It comes back."),
                new Printed("lucky", "Rerolls a 1."),
                new Printed("Brave", ""));
        MonsterEntry entry = new MonsterEntry(
                "tiny",
                null,
                0,
                null,
                sheet,
                Map.of("Type", "Lightfoot Halfling", "Class", "Cleric 7 (Life)"),
                null,
                traits,
                List.of(),
                List.of(),
                List.of(),
                List.of());
        assertThat(content(only(StatBlockText.print(entry)))).isEqualTo(content(entry));
    }

    @Test
    void aPrintedLineThatCannotBeReadDoesNotReplaceTheSheetsNumbers() {
        Sheet sheet = Sheet.of("Wisp").withHp(22).withSpeed(0);
        MonsterEntry entry = new MonsterEntry(
                "wisp",
                null,
                0,
                null,
                sheet,
                Map.of("Speed", "caminando 0 pies"),
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        MonsterEntry read = only(StatBlockText.print(entry));
        assertThat(read.sheet()).isEqualTo(sheet);
        assertThat(read.lines()).containsValue("caminando 0 pies");
    }

    @Property(tries = 800, seed = "1")
    void spoiledTextGivesCreaturesOrAClearError(@ForAll long seed) {
        Random random = new Random(seed);
        Edition edition = Edition.values()[random.nextInt(2)];
        StringBuilder text = new StringBuilder(
                random.nextInt(4) == 0
                        ? StatBlockTextTest.MARKDOWN
                        : wrapped(
                                asInTheBook(
                                        monsters(edition)
                                                .get(random.nextInt(300))
                                                .entry(),
                                        edition),
                                60));
        List<String> pieces = List.of(
                "\n",
                "\n\n",
                "**",
                "***",
                "{{monster\n",
                "}}",
                "> ",
                "## ",
                "<!--",
                "::",
                "(",
                ")",
                "-",
                "99999999999",
                "0",
                ".",
                ":",
                "|",
                "\nActions\n",
                "\nLegendary Actions\n",
                "\nLair Actions\n",
                "\nAC 1\nHP 2\n",
                "\nHuge ooze\n",
                " STR ",
                "\nModifier :: on ",
                "\nCR 3 (XP 9,999,999)\n",
                "&#1;",
                "$1\\",
                "\uD83D",
                "\u0000",
                "\u2003",
                "İ",
                "\n    ",
                "\nCR 2 Solo\n");
        for (int edit = random.nextInt(12); edit >= 0; edit--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(
                    at,
                    at + (random.nextBoolean() ? 0 : random.nextInt(30)),
                    pieces.get(random.nextInt(pieces.size())));
        }
        List<ImportedCreature> read;
        try {
            read = StatBlockText.read(text.toString());
        } catch (IllegalArgumentException refused) {
            assertThat(refused).hasMessageStartingWith("No stat block was found");
            return;
        }
        assertThat(read)
                .isNotEmpty()
                .allSatisfy(it -> assertThat(StatBlockText.print(it.entry()))
                        .startsWith(it.entry().sheet().name()));
    }
}
