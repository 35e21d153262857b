package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.effect.LightSource;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Health;
import flashover.encounter.Source;
import flashover.flow.Stationary;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Note;
import flashover.grid.Square;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.TurnCommand;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.DamageType;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PlayersViewFilterTest {
    private static final String TWO_ROOMS =
            "'edges': {'C1|D1': 'wall', 'C2|D2': '%s', 'C3|D3': 'wall'}, 'off': ['spread', 'fumes']";

    private static Table twoRooms(String door) {
        return Table.on(TWO_ROOMS.formatted(door), ".......", ".......", ".......")
                .add("Ayla", "A2", 20, "'hp': 30");
    }

    private static Table hall(String ayla) {
        return Table.on("'off': ['spread', 'fumes']", "..........").add("Ayla", "A1", 30, ayla);
    }

    private static PlayersView view(Table table) {
        return PlayersViewFilter.of(Table.RULES, table.encounter());
    }

    private static List<String> order(Table table) {
        return view(table).order().stream()
                .map(it -> (it.acting() ? "> " : "") + (it.name() + " " + it.detail()).strip())
                .toList();
    }

    @Test
    void thereIsNothingToSeeUntilPlayStarts() {
        assertThat(view(twoRooms("door"))).isNull();
    }

    @Test
    void sightPassesWindowsAndOpenDoorsAndWhatWasSeenIsRemembered() {
        assertThat(view(twoRooms("window").play("start")).seen()).contains(Square.parse("G2"));
        Table table = twoRooms("door")
                .add("Ogre", "G2", 10, "'side': 'enemy', 'hp': 59")
                .play("start");
        assertThat(view(table).known()).isEqualTo(Area.parse("A1:C3"));
        assertThat(order(table)).containsExactly("> Ayla 30/30");
        table.play("door", "'edge': 'C2|D2', 'open': true").play("damage", "'who': 'Ogre', 'amount': 29");
        assertThat(order(table)).containsExactly("> Ayla 30/30", "Ogre Healthy");
        assertThat(order(table.play("damage", "'who': 'Ogre', 'amount': 1"))).contains("Ogre Bloodied");
        assertThat(view(table).tokens()).extracting(Token::health).containsExactly(0.0, 1.0);
        table.play("door", "'edge': 'C2|D2', 'open': false");
        assertThat(view(table).remembered()).contains(Square.parse("G2"));
        assertThat(view(table).tokens()).extracting(it -> it.face().label()).containsExactly("Ay");
    }

    @Test
    void whatIsPassedOnTheWayIsExploredButNotWhatIsSeenInPrep() {
        Table table = Table.on("'name': 'Side passage'", ".......", "###.###", "###.###")
                .add("Ayla", "D3", 9, "")
                .play("place", "'who': 'Ayla', 'at': 'A1'")
                .play("start");
        assertThat(view(table).known()).doesNotContain(Square.parse("D3"));
        table.play("move", "'who': 'Ayla', 'path': ['B1', 'C1', 'D1', 'E1', 'F1', 'G1']");
        assertThat(view(table).remembered()).contains(Square.parse("D3"));
    }

    @Test
    void smokeHidesWhatLiesBeyondTheRoundsVisibilityButForTheFlames() {
        Table table = hall("").add("Rat", "E1", 1, "'side': 'enemy'")
                .play("ignite", "'at': 'J1'")
                .play("start", "'dice': {'visibility': [3]}");
        assertThat(view(table).seen()).isEqualTo(Area.parse("A1:D1"));
        assertThat(view(table).hazy()).isEqualTo(Area.parse("E1:J1"));
        assertThat(view(table).scenery().fire()).isEqualTo(Area.parse("J1"));
        assertThat(view(table).tokens()).extracting(it -> it.face().label()).containsExactly("Ay");
    }

    @Test
    void aPlumeAndAMistHideWhatTheyHoldAndBlindsightSeesThrough() {
        Table plume = hall("").play("ignite", "'at': 'D1'")
                .play("start", "'dice': {'visibility': [4]}")
                .play("douse", "'at': 'D1'");
        assertThat(view(plume).seen()).isEqualTo(Area.parse("A1:B1"));
        Table mist = hall("'blindsight': 20")
                .play("start")
                .play("hazard", "'kind': 'insanity-mist', 'origin': 'C1:F1', 'initiative': 1");
        assertThat(view(mist).seen()).isEqualTo(Area.parse("A1:E1"));
        assertThat(view(mist).scenery().flows().get(0).area()).isEqualTo(Area.parse("C1:F1"));
    }

    @Test
    void inDarknessOnlyDarkvisionSeesAndTheEventHasItsCard() {
        assertThat(view(hall("").play("start").play("event", "'number': 2")).seen())
                .isEqualTo(Area.parse("A1"));
        PlayersView elf = view(hall("'darkvision': 15").play("start").play("event", "'number': 2"));
        assertThat(elf.seen()).isEqualTo(Area.parse("A1:D1"));
        assertThat(elf.cards()).extracting(PlayersView.Card::title).containsExactly("Visibility");
    }

    @Test
    void theGmRevealsAndHidesRoomsAndLiftsTheFog() {
        Table table = twoRooms("secret-door").play("start").play("show-room", "'at': 'G1', 'as': 'revealed'");
        assertThat(view(table).seen()).isEqualTo(Area.parse("A1:G3"));
        table.play("show-room", "'at': 'G1', 'as': 'hidden'").play("fog", "'on': false");
        assertThat(view(table).known()).isEqualTo(Area.parse("A1:C3"));
        table.play("show-room", "'at': 'G1', 'as': 'by-sight'");
        assertThat(view(table).seen()).isEqualTo(Area.parse("A1:G3"));
        assertThat(view(table).board().barrier(Edge.parse("C2|D2"))).isEqualTo(Barrier.WALL);
    }

    @Test
    void thePrintedMapHasNoCreaturesAndNothingBehindASecretDoor() {
        PlayersView printed = TableMap.of(Table.RULES, twoRooms("secret-door").encounter());
        assertThat(printed.known()).isEqualTo(Area.parse("A1:C3"));
        assertThat(printed.board().barrier(Edge.parse("C2|D2"))).isEqualTo(Barrier.WALL);
        assertThat(printed.tokens()).isEmpty();
        assertThat(TableMap.of(Table.RULES, twoRooms("door").encounter()).known())
                .isEqualTo(Area.parse("A1:G3"));
    }

    @Test
    void aSecretRoomLooksJustLikeRock() {
        Table rock = Table.on("'off': ['spread', 'fumes']", "...####", "...####", "...####")
                .add("Ayla", "A2", 20, "'hp': 30");
        assertThat(view(twoRooms("secret-door").play("start"))).isEqualTo(view(rock.play("start")));
    }

    @Test
    void nothingMovesOnTheTurnOfSomeoneUnseen() {
        Table table = twoRooms("door").add("Ogre", "G2", 10, "'side': 'enemy'").play("start");
        PlayersView before = view(table);
        assertThat(view(table.play("next"))).isEqualTo(before);
        assertThat(table.turn()).isEqualTo("Ogre");
    }

    @Test
    void theOrderTellsOfNobodyAndNothingThatIsStillToBeFound() {
        Table table = twoRooms("door")
                .add("Goblin 1", "G1", 30, "'side': 'enemy'")
                .add("Goblin 2", "B1", 5, "'side': 'enemy'")
                .play("hazard", "'kind': 'acid-river', 'origin': 'G3', 'initiative': 2, 'delay': 3")
                .play("ignite", "'at': 'G2'")
                .play("start");
        assertThat(table.turn()).isEqualTo("Goblin 1");
        assertThat(order(table)).containsExactly("> Ayla 30/30", "Goblin 2");
    }

    @Test
    void aSecretDoorThatOpensOutOfSightIsStillAWall() {
        Table table = Table.on("'edges': {'A1|B1': 'door', 'C1|D1': 'secret-door'}", "....")
                .add("Ayla", "B1", 9, "")
                .play("start")
                .play("place", "'who': 'Ayla', 'at': 'A1'");
        PlayersView before = view(table);
        assertThat(view(table.play("door", "'edge': 'C1|D1', 'open': true"))).isEqualTo(before);
    }

    @Test
    void smokeHidesARiverButNotLava() {
        for (String kind : List.of("acid-river", "lava-river")) {
            Table table = hall("").play("ignite", "'at': 'J1'")
                    .play("start", "'dice': {'visibility': [1]}")
                    .play("hazard", "'kind': '" + kind + "', 'origin': 'H1', 'initiative': 1");
            assertThat(view(table).scenery().flows()).hasSize(kind.equals("lava-river") ? 1 : 0);
        }
    }

    @Test
    void lavaThatWasSeenIsRememberedButNotWhereItHasFlowedSince() {
        Table table = Table.on("'edges': {'A1|B1': 'open-door'}", "......")
                .add("Ayla", "A1", 20, "")
                .play("start")
                .play("hazard", "'kind': 'lava-river', 'origin': 'F1', 'heading': 'west', 'speed': 10, 'initiative': 1")
                .play("door", "'edge': 'A1|B1', 'open': false")
                .play("next");
        assertThat(table.hazard().covered().size()).isGreaterThan(1);
        assertThat(view(table).scenery().flows().get(0).area()).isEqualTo(Area.parse("F1"));
    }

    @Test
    void whoeverIsSweptRoundACornerRemembersTheLavaThatCameForThem() {
        Table table = Table.on("'seed': 1", "....", "###.", "###.", "###.", "###.", "###.")
                .add("Ayla", "B1", 20, "'hp': 500")
                .play("start")
                .play("hazard", "'kind': 'lava-river', 'origin': 'A1', 'heading': 'east', 'initiative': 1")
                .play("next", "'dice': {'hazard-save:Ayla': [1]}");
        assertThat(table.creature("Ayla").at()).hasToString("D6");
        assertThat(view(table).scenery().flows().get(0).area())
                .isEqualTo(table.hazard().covered());
    }

    @Test
    void aRoomLeftBehindKeepsItsFireAndTellsNothingOfWhatComesAfter() {
        Table table = twoRooms("open-door")
                .play("ignite", "'at': 'D2'")
                .play("start", "'dice': {'visibility': [4]}")
                .play("door", "'edge': 'C2|D2', 'open': false")
                .play("hazard", "'kind': 'insanity-mist', 'origin': 'D2', 'initiative': 1");
        assertThat(view(table).scenery().flows()).isEmpty();
        assertThat(order(table)).noneMatch(place -> place.contains("Mist"));
        assertThat(view(table.play("douse", "'at': 'D2'")).scenery().fire()).hasToString("D2");
    }

    @Test
    void oneThatDiesInHidingStaysHidden() {
        Table table = hall("").add("Goblin", "C1", 1, "'side': 'enemy', 'hp': 7, 'hidden': true")
                .play("start")
                .play("damage", "'who': 'Goblin', 'amount': 9");
        assertThat(order(table)).containsExactly("> Ayla");
    }

    @Test
    void withNoTokensTheBurningRoomsAreShown() {
        Table table = Table.on(TWO_ROOMS.formatted("door"), ".......", ".......", ".......")
                .play("ignite", "'at': 'A1'")
                .play("start");
        assertThat(view(table).known()).isEqualTo(Area.parse("A1:C3"));
    }

    @Property(tries = 40, seed = "7")
    void changingOnlySecretsLeavesThePlayersViewUnchanged(@ForAll long seed) {
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        gm.play(new TurnCommand.Start());
        SeededRandom random = new SeededRandom(seed);
        for (int i = 0; i < 40; i++) {
            gm.play(gm.command());
            Encounter real = game.encounter();
            PlayersView view = PlayersViewFilter.of(Table.RULES, real);
            assertThat(view).isNotNull();
            Encounter other = withOtherSecrets(real, view, random);
            assertThat(other).isNotEqualTo(real);
            assertThat(PlayersViewFilter.of(Table.RULES, other)).isEqualTo(view);
        }
    }

    private static Encounter withOtherSecrets(Encounter real, PlayersView view, SeededRandom random) {
        Board board = real.board();
        List<Square> open = random.shuffled(
                board.all().filter(square -> !board.solid(square)).squares());
        List<Square> unseen = Lists.minus(open, view.seen()::contains);
        List<Creature> creatures = new ArrayList<>();
        creatures.add(Creature.of(5000, Sheet.token("Assassin", Side.ENEMY, Size.MEDIUM, 78), open.get(0), 1)
                .atInitiative(random.below(25), 0)
                .plus(ActiveCondition.of(random.below(2) == 0 ? Condition.HIDDEN : Condition.INVISIBLE, Source.GM)));
        for (Creature creature : real.creatures()) {
            Creature noted = creature.plus(
                    ActiveCondition.of(Condition.REMINDER, Source.GM).withNote("Is the traitor"));
            // The light that a creature sheds is no secret, even from round a corner.
            boolean shines =
                    LightSource.of(Table.RULES, real.with(List.of(creature))).size()
                            > LightSource.of(Table.RULES, real.with(List.<Creature>of()))
                                    .size();
            if (creature.side() == Side.PARTY || shines) {
                creatures.add(noted);
            } else if (creature.has(Condition.HIDDEN)
                    || creature.has(Condition.INVISIBLE)
                    || !creature.squares(board).overlaps(view.seen())) {
                creatures.add(
                        unseen.isEmpty()
                                ? noted
                                : noted.withSheet(Sheet.token("Someone", Side.ENEMY, Size.TINY, 1))
                                        .withSpan(1)
                                        .withAt(unseen.get(0)));
            } else {
                Sheet sheet = creature.sheet();
                int halved = creature.hasEffect(ConditionEffect.HALF_HIT_POINTS, Table.RULES) ? 2 : 1;
                Integer hp = sheet.hp() == null ? null : 4 * halved * creature.maxHitPoints(Table.RULES);
                // Dexterity stays, since it settles ties in the order, which everyone sees. So does what its token
                // shows.
                Sheet tougher = Sheet.token(sheet.name(), sheet.side(), sheet.size(), hp)
                        .withType(sheet.type())
                        .withCharacterClass(sheet.characterClass())
                        .withCrowd(sheet.crowd())
                        .withPortrait(sheet.portrait())
                        .withLevel(20)
                        .withSpeed(60)
                        .withAbilities(sheet.abilities())
                        .withResist(List.of(DamageType.FIRE))
                        .withDarkvision(120)
                        .withEvasion(true)
                        .withNeedsNoAir(true)
                        .withNotes("A doppelganger");
                creatures.add(noted.withSheet(tougher)
                        .withHealth(new Health(4 * creature.health().hp(), 9, 1, 2)));
            }
        }
        BoardBuilder draft = board.edit()
                .extras(board.extras()
                        .withNotes(List.of(new Note(open.get(0), "Gold")))
                        .withExits(board.extras().exits().within(view.seen()).plus(Area.of(unseen))));
        board.barriers()
                .forEach((edge, barrier) -> draft.barrier(
                        edge,
                        barrier == Barrier.WALL
                                ? Barrier.SECRET_DOOR
                                : barrier == Barrier.SECRET_DOOR ? Barrier.WALL : barrier));
        draft.withoutLabels(board.all());
        board.labels().forEach(it -> draft.label(it.withName("The cult's vault")));
        Hazard armed = new Hazard(
                99,
                Table.RULES.hazards().get(0).traits(),
                Area.of(open.get(0)),
                Direction.EAST,
                new Hazard.Trigger(Hazard.Trigger.Kind.LEVER, null, null, open.get(0), null),
                new Hazard.Course(Hazard.Stage.ARMED, 12, 0, null, List.of(), List.of()),
                Stationary.NONE,
                List.of());
        List<Hazard> timed = Lists.changed(
                real.hazards(), it -> true, it -> it.withCourse(it.course().withTurnsLeft(random.below(99))));
        return real.withNewSeed(random.below(1000))
                .withSteps(real.steps())
                .with(real.fire())
                .with(real.log())
                .named("The ambush")
                .withBrief("The innkeeper did it")
                .with(creatures)
                .with(draft.build())
                .withHazards(Lists.concat(List.of(armed), timed))
                .with(real.building()
                        .changing(
                                any -> true,
                                it -> it.timed("small-house", random.below(50), random.below(500))
                                        .withBurned(random.below(9))));
    }

    @Test
    void aPinIsCalledThatAndNotByItsConditions() {
        Table table = hall("'hp': 30").play("start").play("pin", "'who': 'Ayla'");
        assertThat(view(table).order().get(0).conditions()).contains("Pinned").doesNotContain("Grappled", "Restrained");
    }
}
