package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogKind;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.narration.LogLine;
import flashover.storage.SaveFile;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class InvariantsTest {
    private static final int COMMANDS = 80;

    @Property(tries = 40, seed = "1")
    void undoingEverythingGivesTheStartAndRedoingItTheEnd(@ForAll long seed) {
        Game game = RandomScenes.prepared(seed);
        RandomGm gm = new RandomGm(game, seed);
        List<Encounter> states =
                new ArrayList<>(List.of(RandomScenes.prepared(seed).encounter()));
        for (int i = 0; i < COMMANDS; i++) {
            if (gm.play(gm.command())) {
                states.add(game.encounter());
            }
        }
        assertThat(states).hasSizeGreaterThan(COMMANDS / 8);
        for (int i = states.size() - 2; i >= 0; i--) {
            game.undo();
            assertThat(game.encounter()).isEqualTo(states.get(i));
        }
        assertThat(game.canUndo()).isFalse();
        while (game.canRedo()) {
            game.redo();
        }
        assertThat(game.encounter()).isEqualTo(states.get(states.size() - 1));
    }

    @Property(tries = 12, seed = "2")
    void savingAndReloadingAfterEveryCommandChangesNothing(@ForAll long seed) throws IOException {
        Path file = Files.createTempFile("flashover", ".json");
        Game steady = RandomScenes.prepared(seed);
        Encounter reloaded = steady.encounter();
        for (int i = 0; i < COMMANDS; i++) {
            Game fresh = new Game(steady.rules(), reloaded);
            Command command = new RandomGm(steady, seed + i).command();
            new RandomGm(steady, i).play(command);
            new RandomGm(fresh, i).play(command);
            Table.save(file, fresh.encounter());
            reloaded = SaveFile.read(file);
            assertThat(reloaded).isEqualTo(steady.encounter());
        }
        Files.delete(file);
    }

    @Property(tries = 60, seed = "3")
    void fireNeverCrossesAWallOrAShutDoor(@ForAll long seed) {
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        for (int i = 0; i < COMMANDS; i++) {
            Command command = gm.command();
            Encounter before = game.encounter();
            gm.play(command);
            boolean byHand = command instanceof FireCommand
                    || command instanceof SpellCommand.Cast
                    || command instanceof MapCommand.Resize;
            // A magmin's Death Burst, for one, starts a fire where there was none. A fire that builds says when it goes
            // through a wall.
            boolean started = game.encounter().log().ofStep(game.encounter().steps()).stream()
                    .anyMatch(it -> it.what() == LogKind.LIT
                            || it.what() == LogKind.BROKE_INTO
                            || (it.what() == LogKind.TIME_PASSED
                                    && before.settings().pace().grows()));
            if (!byHand && !started && game.encounter().building().engulfed().isEmpty()) {
                // On the map as it is afterwards, since a door may have burned through.
                assertThat(reachable(before.with(game.encounter().board())))
                        .as(() -> command + " "
                                + LogLine.transcript(
                                        game.encounter()
                                                .log()
                                                .ofStep(game.encounter().steps()),
                                        0))
                        .containsAll(game.encounter().fire().burning().squares());
            }
        }
    }

    @Property(tries = 40, seed = "4")
    void everyStateMakesSenseAndCanBePutIntoWords(@ForAll long seed) {
        Game game = RandomScenes.prepared(seed);
        RandomGm gm = new RandomGm(game, seed);
        for (int i = 0; i < 2 * COMMANDS; i++) {
            gm.play(gm.command());
            Encounter now = game.encounter();
            assertThat(now.fire().fires().stream()
                            .mapToInt(fire -> fire.squares().size())
                            .sum())
                    .isEqualTo(now.fire().burning().size());
            for (Creature creature : now.creatures()) {
                assertThat(creature.squares(now.board())).noneMatch(now.board()::solid);
                assertThat(creature.health().hp()).isBetween(0, creature.maxHitPoints(game.rules()));
                assertThat(creature.health().hp() == 0)
                        .isEqualTo(creature.dead() || creature.down() || !creature.tracksHitPoints());
            }
        }
        assertThat(game.encounter().log())
                .allSatisfy(entry ->
                        assertThat(LogLine.of(entry).plain()).isNotBlank().doesNotContainPattern("\\bnull\\b"));
    }

    /** Worked out from the edges, stairs and holes alone, without the board's own idea of what passes. */
    private static Set<Square> reachable(Encounter encounter) {
        Board board = encounter.board();
        Set<Barrier> shut = EnumSet.of(Barrier.WALL, Barrier.DOOR, Barrier.SECRET_DOOR, Barrier.WINDOW);
        Set<Square> reached = new HashSet<>(encounter.fire().burning().squares());
        Deque<Square> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            Square from = pending.remove();
            Stream<Square> beside = Direction.STRAIGHT.stream()
                    .map(from::step)
                    .filter(to -> !board.solid(to) && !shut.contains(board.barrier(new Edge(from, to))));
            Stream.concat(beside, board.shafts().stream().flatMap(it -> Stream.ofNullable(it.from(from))))
                    .filter(reached::add)
                    .forEach(pending::add);
        }
        return reached;
    }
}
