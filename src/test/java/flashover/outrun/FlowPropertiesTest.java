package flashover.outrun;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Settings;
import flashover.flow.Flow;
import flashover.flow.River;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Height;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.play.TurnCommand;
import flashover.rules.HazardTraits;
import flashover.storage.SaveFile;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class FlowPropertiesTest {
    @Provide
    Arbitrary<String> kinds() {
        return Arbitraries.of("raging-river", "lava-river", "lava-river", "fiery-explosion", "poison-mist");
    }

    private static Board map(long seed) {
        return seed % 3 == 0 ? Caves.winding(seed, 40, 20) : Caves.rubble(seed, 22, 12);
    }

    private static Game released(Board board, String kind, Area origin, Direction heading) {
        HazardTraits endless = Table.RULES
                .hazard(kind)
                .withName("Flow")
                .withSpeed(20)
                .withSurge(6)
                .withLeaves(null)
                .withEnding(new HazardTraits.Ending(null, HazardTraits.Unit.ROUNDS, false, null, null));
        Game game = new Game(Table.RULES, Table.calm(Encounter.on(board, "Flow", 1, Settings.FOR_SCRIPTS)));
        game.play(new HazardCommand.PlaceHazard(endless, origin, heading, 10, null, null), Map.of());
        game.play(new TurnCommand.Start(), Map.of());
        return game;
    }

    private static Hazard next(Game game) {
        game.play(new TurnCommand.Next(), Map.of());
        return game.encounter().hazards().get(0);
    }

    /** Two turns without a step is the end, since only a door could wake it. */
    private static Hazard runOut(Game game) {
        Board board = game.encounter().board();
        for (int turn = 0; turn < board.width() * board.height(); turn++) {
            Flow before = game.encounter().hazards().get(0).flow();
            Hazard after = next(game);
            if (after.flow().fresh().isEmpty()
                    && River.ranksOf(after.flow()).size()
                            == River.ranksOf(before).size()) {
                return after;
            }
        }
        throw new AssertionError("the flow never ended");
    }

    @Property(tries = 400, seed = "1")
    void everyFlowEndsAndNeverCrossesAWallOrAShutDoor(@ForAll long seed, @ForAll("kinds") String kind) {
        Area origin = Caves.westEnd(map(seed));
        Game game = released(map(seed), kind, origin, Direction.EAST);
        Hazard hazard = runOut(game);
        // Lava burns through doors.
        Board board = game.encounter().board();
        assertThat(hazard.covered()).isEqualTo(Shapes.connected(board, origin.first(), hazard.covered()));
        if (!hazard.river()) {
            assertThat(hazard.covered()).isEqualTo(Shapes.connected(board, origin.first(), board.all()));
        }
    }

    @Property(tries = 400, seed = "2")
    void aMirroredMapGivesAMirroredFlow(@ForAll long seed, @ForAll("kinds") String kind) {
        Board board = map(seed);
        Board mirror = Caves.mirrored(board);
        Game east = released(board, kind, Caves.westEnd(board), Direction.EAST);
        Game west = released(mirror, kind, Caves.mirrored(board, Caves.westEnd(board)), Direction.WEST);
        for (int turn = 0; turn < 25; turn++) {
            Hazard one = next(east);
            Hazard other = next(west);
            assertThat(Caves.mirrored(board, other.covered())).isEqualTo(one.covered());
            assertThat(one.flow().fresh())
                    .allMatch(square ->
                            one.heightAt(board, square).equals(other.heightAt(mirror, Caves.mirrored(board, square))));
        }
    }

    @Property(tries = 40, seed = "3")
    void aFlowGoesOnTheSameAfterSavingAndReloadingEveryTurn(@ForAll long seed, @ForAll("everyKind") String kind)
            throws IOException {
        Path file = Files.createTempFile("flashover", ".json");
        Game steady = released(map(seed), kind, Caves.westEnd(map(seed)), Direction.EAST);
        Encounter reloaded = steady.encounter();
        for (int turn = 0; turn < 8; turn++) {
            Table.save(file, reloaded);
            Game fresh = new Game(Table.RULES, SaveFile.read(file));
            assertThat(next(fresh)).isEqualTo(next(steady));
            reloaded = fresh.encounter();
        }
        Files.delete(file);
    }

    @Provide
    Arbitrary<String> everyKind() {
        return Arbitraries.of(
                Table.RULES.hazards().stream().map(HazardTraits.Preset::id).toList());
    }

    @Property(tries = 200, seed = "4")
    void noFlowRisesAboveWhereItStartedAndEachAgreesWithItselfAboutItsDepth(
            @ForAll long seed, @ForAll("everyKind") String kind) {
        Board flat = map(seed);
        Area origin = Caves.westEnd(flat);
        SeededRandom random = new SeededRandom(seed);
        BoardBuilder hills = flat.edit();
        for (int i = 0; i < 12; i++) {
            Square corner = new Square(random.below(flat.width()), random.below(flat.height()));
            hills.floor(Area.block(corner, 3, 2).within(flat.open()).minus(origin), 5 * random.below(7) - 10);
        }
        Board board = hills.build();
        HazardTraits traits =
                Table.RULES.hazard(kind).withHeight(new Height(12)).withSpeed(20);
        Flow flow = Flow.start(traits, origin, Direction.EAST);
        for (int turn = 0; turn < 10; turn++) {
            Flow now = flow.advance(board, traits, traits.speed());
            Area path = now.covered().plus(now.trail());
            assertThat(path).isEqualTo(Shapes.connected(board, origin.first(), path));
            int highest = now instanceof Flow.Spreading spreading
                    ? spreading.fullHeight(traits).feet()
                    : River.ranksOf(now).stream()
                            .mapToInt(River.Rank::height)
                            .max()
                            .orElseThrow();
            assertThat(path).allMatch(it -> board.floor(it) < highest);
            assertThat(now.higherThan(board, traits, 0)).isEqualTo(now.covered());
            assertThat(now.covered()
                            .filter(it -> now.heightAt(board, traits, it).feet() > 6)
                            .minus(now.higherThan(board, traits, 6)))
                    .isEmpty();
            flow = now;
        }
    }

    @Property(tries = 100, seed = "5")
    void whatKeepsItsWidthNeverWidensAndAlwaysEnds(@ForAll long seed, @ForAll boolean boulder) {
        Board board = map(seed);
        Area origin = Caves.westEnd(board);
        HazardTraits traits = Table.RULES.hazard(boulder ? "rolling-boulder" : "stampede");
        Flow flow = Flow.start(traits, origin, Direction.EAST);
        for (int turn = 0; !flow.fresh().isEmpty(); turn++) {
            assertThat(turn).isLessThan(board.open().size());
            flow = flow.advance(board, traits, traits.speed());
        }
        assertThat(flow.front()).isEmpty();
        assertThat(River.ranksOf(flow)).allMatch(rank -> rank.line().size() <= origin.size() && rank.height() == 10);
    }

    @Test
    void aHerdFindsItsWayThroughWindingCaves() {
        HazardTraits herd = Table.RULES.hazard("stampede");
        long through = LongStream.range(0, 200)
                .mapToObj(seed -> Caves.winding(seed, 60, 24))
                .filter(
                        cave -> Flow.start(herd, Caves.westEnd(cave), Direction.EAST)
                                .advance(cave, herd, 2000)
                                .fresh()
                                .squares()
                                .stream()
                                .anyMatch(square -> square.x() == 59))
                .count();
        assertThat(through).isEqualTo(200);
    }

    @Test
    void aRiverFindsItsWayThroughWindingCaves() {
        long through = LongStream.range(0, 200)
                .mapToObj(seed -> Caves.winding(seed, 60, 24))
                .filter(
                        cave -> runOut(released(cave, "raging-river", Caves.westEnd(cave), Direction.EAST))
                                .covered()
                                .squares()
                                .stream()
                                .anyMatch(square -> square.x() == 59))
                .count();
        assertThat(through).isEqualTo(200);
    }
}
