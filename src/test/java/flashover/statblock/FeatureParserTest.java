package flashover.statblock;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.Ability;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.CreatureEffect.GiveCondition;
import flashover.rules.CreatureEffect.SavingThrow;
import flashover.rules.Damage;
import flashover.rules.Edition;
import flashover.rules.Feature;
import flashover.rules.Feature.Section;
import flashover.rules.Lasts;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.Rewording;
import flashover.rules.Save;
import flashover.rules.Size;
import flashover.rules.TargetEffect;
import flashover.storage.Table;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The wording is made up, so that nothing passes by knowing the SRD's monsters. */
class FeatureParserTest {
    private static final FeatureParser PARSER = new FeatureParser(List.of());
    private static final String HIT = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: ";
    private static final String STAB = HIT + "5 (1d6 + 2) piercing damage";
    private static final List<Feature> ACTIONS = List.of(
            action("Bite", STAB),
            action("Claws", STAB),
            action("Barbed Tail", STAB),
            action("Sling", "Ranged Attack Roll: +3, range 30/120 ft. Hit: 3 (1d4 + 1) Bludgeoning damage."),
            action("Howl", "It howls."));

    private static Feature action(String name, String text) {
        return parse(name, Section.ACTION, text, List.of()).get(0);
    }

    private static List<Feature> parse(String name, Section section, String text, List<Feature> actions) {
        return PARSER.parse(new MonsterEntry.Printed(name, text), section, actions);
    }

    private static AttackEffect attack(String text) {
        return action("Strike", text).attack();
    }

    private static <T> List<T> all(Feature feature, Class<T> kind) {
        return feature.everyEffect().filter(kind::isInstance).map(kind::cast).toList();
    }

    private static String reminders(Feature feature) {
        return all(feature, CreatureEffect.Remind.class).stream()
                .map(CreatureEffect.Remind::text)
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            6 (1d8 + 2) slashing damage, or 7 (1d10 + 2) slashing damage if used with two hands, plus 2 (1d4) cold damage. | [1d8+2 slashing, 1d4 cold] | NEVER [1d10+2 slashing, 1d4 cold]
            8 (2d6 + 1) piercing damage in melee or 4 (1d6 + 1) piercing damage at range. | [2d6+1 piercing] | RANGED [1d6+1 piercing]
            9 (2d8) acid damage, or 4 (1d8) acid damage if the mass has half of its hit points or fewer. | [2d8 acid] | USER_BLOODIED [1d8 acid]
            9 (2d8) Acid damage—or 4 (1d8) Acid damage if the mass is Bloodied—plus 3 (1d6) Fire damage. | [2d8 acid, 1d6 fire] | USER_BLOODIED [1d8 acid, 1d6 fire]
            4 (1d8) slashing damage plus 2 (1d4) fire or cold damage (the wisp's choice). | [1d8 slashing, 1d4 fire] | NEVER [1d8 slashing, 1d4 cold]
            4 (1d8) Slashing damage, plus 3 (1d6) Poison damage if the attack roll had Advantage. | [1d8 slashing] | ADVANTAGE [1d8 slashing, 1d6 poison]
            4 (1d8) Piercing damage. If the ram moved 15+ feet straight toward it, the target takes an extra 7 (2d6) Piercing damage. | [1d8 piercing] |
            4 (1d8) piercing damage, and the target must succeed on a DC 9 Constitution saving throw or take 5 (2d4) poison damage. | [1d8 piercing] |
            2 slashing damage. | [2 slashing] |
            1 (1d6 − 2) Piercing damage. | [1d6-2 piercing] |
            The target is grappled (escape DC 12). | [] |
            4 (1d8) Slashing damage plus 3 (1d6) damage of the type chosen for its Bloodline trait. | [1d8 slashing, 1d6] |
            4 (1d8) acid damage. The target smells for 1d4 hours. | [1d8 acid] |
            """)
    void aHitDealsOnlyWhatItAlwaysDeals(String hit, String damage, String alternative) {
        AttackEffect attack = attack(HIT + hit);
        assertThat(attack.damage()).hasToString(damage);
        assertThat(attack.alternatives())
                .map(it -> it.when() + " " + it.damage())
                .containsExactlyElementsOf(Stream.ofNullable(alternative).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ranged Weapon Attack: +3 to hit, ranged 40/160 ft., one target. | 3 | | 40 | 160
            Melee or Ranged Weapon Attack: +6 to hit, reach 10 ft. or range 15 ft./45 ft., one target. | 6 | 10 | 15 | 45
            Melee or Ranged Weapon Attack: +6 to hit, reach 5 ft. and range 25/75 ft., one target. | 6 | 5 | 25 | 75
            Melee Weapon Attack: +1 to hit, reach 0 ft., one creature in the mass's space. | 1 | 0 | |
            Melee Attack Roll: +8, reach 15 feet. | 8 | 15 | |
            Melee or Ranged Attack Roll: +2, reach 5 ft or range 30/90 ft. | 2 | 5 | 30 | 90
            Melee Attack Roll: +12 to hit, reach 20 ft. | 12 | 20 | |
            Melee Attack Roll: +7 (with Advantage if the target is within 10 feet of a wall), reach 5 ft. | 7 | 5 | |
            Melee Weapon Attack: -1 to hit (+5 to hit with its charm), reach 5 ft., one target. | -1 | 5 | |
            """)
    void oddHeaders(String header, int bonus, Integer reach, Integer range, Integer longRange) {
        Feature feature = action("Strike", header + " Hit: 3 (1d6) fire damage.");
        assertThat(feature.attack())
                .extracting("bonus", "reach", "range", "longRange")
                .containsExactly(bonus, reach, range, longRange);
        assertThat(feature.coverage()).isEqualTo(header.contains("(") ? Feature.Coverage.PART : Feature.Coverage.ALL);
    }

    @Test
    void aTextAsPeoplePasteItMeansTheSame() {
        String clean = STAB
                + ", and the target must succeed on a DC 12 Wisdom saving throw or be frightened until the end of the imp's next turn.";
        String pasted = clean.replace("Hit:", "*Hit:*")
                .replace("Melee Weapon Attack:", "_MELEE WEAPON ATTACK:_")
                .replace("'", "’")
                .replace("must succeed", "must\r\nsucceed")
                .replace("DC 12", "DC\u00A0 12");
        assertThat(action("Bite.", pasted).effects())
                .isEqualTo(action("Bite", clean).effects());
        assertThat(all(action("Bite", clean), GiveCondition.class))
                .singleElement()
                .extracting(GiveCondition::lasts)
                .isEqualTo(Lasts.END_OF_USERS_TURN);
    }

    @Test
    void aDcIsNotAlwaysASave() {
        Feature coil = action(
                "Coil",
                STAB
                        + ". If the target is Medium or smaller, it is grappled (escape DC 15). Until this grapple ends, the target is restrained.");
        Feature net = action(
                "Net",
                HIT
                        + "The target is restrained. As an action, the restrained target can make a DC 10 Strength check, tearing the net on a success.");
        Feature magic = parse(
                        "Innate Spellcasting (2/Day)",
                        Section.TRAIT,
                        "The newt can innately cast grease (spell save DC 11), requiring no material components.",
                        List.of())
                .get(0);
        assertThat(List.of(coil, net, magic))
                .allSatisfy(it -> assertThat(all(it, SavingThrow.class)).isEmpty());
        assertThat(all(coil, GiveCondition.class))
                .map(it -> it.condition() + " " + it.escapeDc())
                .containsExactly("grappled 15", "restrained 15");
        assertThat(all(coil, TargetEffect.Only.class))
                .singleElement()
                .extracting(TargetEffect.Only::largest)
                .isEqualTo(Size.MEDIUM);
        assertThat(all(net, GiveCondition.class)).map(GiveCondition::escapeDc).containsExactly(10);
        assertThat(magic.spells()).map(Feature.KnownSpell::id).containsExactly("grease");
    }

    @Test
    void bothEditionsWordingsOfASaveAgree() {
        Feature prose = action(
                "Gust",
                "The newt exhales grit in a 20-foot line that is 10 feet wide. Each creature in that line must make a DC 13 Strength saving throw."
                        + " On a failed save, a creature takes 7 (2d6) slashing damage and is blinded for 1 minute. A creature can repeat the saving throw at the end of"
                        + " each of its turns, ending the effect on itself on a success. On a successful save, it takes half as much damage.");
        Feature labelled = action(
                "Gust",
                "Strength Saving Throw: DC 13, each creature in a 20-foot-long, 10-foot-wide Line. Failure: 7 (2d6) Slashing damage, and"
                        + " the target has the Blinded condition and repeats the save at the end of each of its turns, ending the effect on itself on a success."
                        + " After 1 minute, it succeeds automatically. Success: Half damage only.");
        Save save = new Save(Ability.STR, 13);
        assertThat(List.of(prose, labelled)).allSatisfy(it -> {
            assertThat(it.area()).isEqualTo(new AreaShape(AreaShape.Kind.LINE, 20, 10, null));
            assertThat(it.effects())
                    .containsExactly(SavingThrow.forHalf(
                            save,
                            Damage.parse("2d6 slashing"),
                            GiveCondition.of(Condition.BLINDED, 10).withRepeatSave(save)));
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ". If the target is a creature that has 20 hit points or fewer, it must succeed on a DC 12 Constitution saving throw or be stunned.",
                ". If this damage reduces the target to 0 Hit Points, it has the Poisoned condition. While Poisoned, the target has the Paralyzed condition.",
                ". Instead of dealing damage, the newt can grapple the target (escape DC 12).",
                ". The target is stunned unless it is wearing a helmet.",
                ". The newt rolls a d6. The target is blinded on a 6.",
                ". The target takes 3 (1d6) acid damage every 10 minutes."
            })
    void whatDependsOnSomethingUnknownIsOnlyAReminder(String rider) {
        assertThat(attack(STAB + rider).hit()).containsExactly(new CreatureEffect.Remind(rider.substring(2)));
    }

    @Test
    void aBadFailureIsNotTakenForAnyFailure() {
        Feature sting = action(
                "Sting",
                "Constitution Saving Throw: DC 11, one creature within 5 feet. Failure: The target has the Poisoned condition for 1 hour."
                        + " Failure by 5 or More: The target drops what it holds. While Poisoned, the target has the Stunned condition.");
        assertThat(all(sting, GiveCondition.class))
                .map(GiveCondition::condition)
                .containsExactly(Condition.POISONED);
        assertThat(reminders(sting)).contains("Failure by 5 or More", "Stunned");
    }

    @Test
    void optionsShareTheirUses() {
        List<Feature> options = parse("Vapours (Recharge 4–6)", Section.ACTION, """
                The newt uses one of the following.
                Hot Vapour. Each creature in a 15-foot cone must succeed on a DC 10 Dexterity saving throw or take 3 (1d6) fire damage.
                Dull Vapour. Each creature in a 30-foot cone must succeed on a DC 11 Wisdom saving throw or be stunned until the end of its next turn.""", List.of());
        assertThat(options)
                .map(it -> it.name() + " " + it.usesName() + " " + it.uses().recharge() + " "
                        + it.area().feet())
                .containsExactly("Hot Vapour Vapours 4 15", "Dull Vapour Vapours 4 30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Spit (Recharge 6) | 6 | |
            Spit (Recharges after a Short or Long Rest) | | 1 |
            Spit (2/Day, or 3/Day in Lair) | | 2 |
            Spit (Costs 3 Actions) | | | 3
            Spit (Recharge 5-6; Newt Form Only) | 5 | |
            """)
    void bracketsInANameHoldItsUses(String name, Integer recharge, Integer perDay, Integer cost) {
        Feature feature = action(name, STAB);
        assertThat(feature)
                .extracting("name", "label", "uses")
                .containsExactly("Spit", name, new Feature.Uses(recharge, perDay, cost, false, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The newt makes three attacks: two with its claw and one with its tail. | [[Claws, Claws, Barbed Tail]]
            The newt can use its Howl. It then makes two bite attacks. | [[Bite, Bite], [Howl, Bite, Bite]]
            The newt makes one Bite attack and uses Howl, or it makes two Sling attacks. | [[Bite, Howl], [Sling, Sling]]
            The newt makes two attacks, using Bite or Sling in any combination. | [[Bite, Bite], [Sling, Sling], [Bite, Sling]]
            The newt makes two Claws attacks. It can replace one attack with a use of Howl. | [[Claws, Claws], [Claws, Howl]]
            The newt makes two ranged attacks. | [[Sling, Sling]]
            The newt makes as many bite attacks as it has mouths. | []
            """)
    void aMultiattackIsProse(String text, String ways) {
        assertThat(parse("Multiattack", Section.ACTION, text, ACTIONS).get(0).multiattack())
                .hasToString(ways);
    }

    @Test
    void aRewordingIsReadAndThePrintedTextIsKept() {
        String text = "The newt makes as many bite attacks as it has mouths.";
        Feature feature = new FeatureParser(
                        List.of(new Rewording("mouths", "as many bite attacks as it has mouths", "two bite attacks")))
                .parse(new MonsterEntry.Printed("Multiattack", text), Section.ACTION, ACTIONS)
                .get(0);
        assertThat(feature).extracting("text", "multiattack").containsExactly(text, List.of(List.of("Bite", "Bite")));
    }

    @Test
    void aBonusActionCanBePrintedAsATrait() {
        assertThat(parse("Scurry", Section.TRAIT, "As a bonus action, the newt can move 10 feet.", List.of())
                        .get(0)
                        .section())
                .isEqualTo(Section.BONUS_ACTION);
    }

    @Test
    void spellsAreListedWithTheirUses() {
        Feature feature = parse("Spellcasting", Section.TRAIT, """
                The newt is a 3rd-level spellcaster. It has the following spells prepared:
                Cantrips (at will): fire bolt
                2nd level (2 slots): enlarge/reduce, arcanist's magic aura*
                2/Day Each: Fireball (level 4 version), Speak with Dead (self only, at night)""", List.of()).get(0);
        assertThat(feature.spells())
                .containsExactly(
                        new Feature.KnownSpell("fire-bolt", null, null, false),
                        new Feature.KnownSpell("enlarge-reduce", 2, null, true),
                        new Feature.KnownSpell("arcanists-magic-aura", 2, null, true),
                        new Feature.KnownSpell("fireball", 4, 2, false),
                        new Feature.KnownSpell("speak-with-dead", null, 2, false));
    }

    @Test
    void aNumberThatNoRuleAllowsLeavesItAsText() {
        assertThat(action("Doom", "Wisdom Saving Throw: DC 99, one creature. Failure: 3 (1d6) Fire damage.")
                        .coverage())
                .isEqualTo(Feature.Coverage.NONE);
    }

    /** Two printed texts, each cut at a random place, are joined. */
    @Property(tries = 3000, seed = "1")
    void noTextMakesItFail(@ForAll long seed) {
        Random random = new Random(seed);
        List<Monster> monsters =
                Table.RULES.in(Edition.values()[random.nextInt(2)]).bestiary().monsters();
        List<String> texts = Stream.generate(() ->
                        monsters.get(random.nextInt(monsters.size())).sheet().features())
                .filter(it -> !it.isEmpty())
                .map(it -> it.get(random.nextInt(it.size())).text())
                .limit(2)
                .toList();
        String text = texts.get(0).substring(0, random.nextInt(texts.get(0).length() + 1))
                + texts.get(1).substring(random.nextInt(texts.get(1).length() + 1));
        assertThat(parse("Thing", Section.values()[random.nextInt(Section.values().length)], text, ACTIONS))
                .isNotEmpty();
    }
}
