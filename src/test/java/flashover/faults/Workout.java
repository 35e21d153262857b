package flashover.faults;

import flashover.audience.PlayersViewFilter;
import flashover.audience.TownView;
import flashover.building.FireDamage;
import flashover.building.Rescue;
import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.narration.Aftermath;
import flashover.narration.Explanations;
import flashover.narration.LogLine;
import flashover.narration.MapCounts;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.play.InitiativeOrder;
import flashover.play.RandomGm;
import flashover.play.RosterCommand;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.storage.BadFile;
import flashover.storage.Json;
import flashover.storage.SaveFile;
import flashover.storage.Table;
import flashover.ui.scenery.TownFrame;
import flashover.ui.scenery.TownPainter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;

/** What any encounter that opens must then stand: being played, put into words, shown to the players, saved and opened again. */
public final class Workout {
    private static final int CITY_COMMANDS = 40;

    private Workout() {}

    public static void give(Rules rules, Encounter encounter, Random random, Path folder) throws IOException {
        Game game = new Game(rules, encounter);
        RandomGm gm = new RandomGm(game, random.nextLong());
        show(game, random);
        for (int i = 0; encounter.townOnTable() && i < CITY_COMMANDS; i++) {
            gm.play(gm.command());
        }
        List<Square> open = Lists.minus(encounter.board().all().squares(), encounter.board()::solid);
        if (!open.isEmpty() && encounter.creatures().isEmpty()) {
            Choices choices = Choices.of(random);
            gm.play(new RosterCommand.Add(Sheet.of("Ayla"), choices.any(open), null, null, null, false));
            gm.play(new FireCommand.Ignite(choices.any(open), Size.MEDIUM));
        }
        gm.play(new TurnCommand.Start());
        for (int turn = 0; turn < 4; turn++) {
            gm.play(turn % 2 == 0 ? new TurnCommand.Next() : new TurnCommand.NextRound());
            gm.play(gm.command());
            gm.play(gm.command());
        }
        show(game, random);
        Path save = folder.resolve("again.json");
        Table.save(save, game.encounter());
        try {
            Encounter reopened = SaveFile.read(save);
            if (!reopened.equals(game.encounter())) {
                throw new AssertionError("it reopens changed, from: "
                        + StringUtils.difference(Json.line(reopened), Json.line(game.encounter())));
            }
        } catch (BadFile lost) {
            throw new AssertionError("it saves, but does not reopen: " + lost.getMessage(), lost);
        }
    }

    private static void show(Game game, Random random) {
        Encounter encounter = game.encounter();
        Board board = encounter.board();
        LogLine.transcript(encounter.log(), -1);
        PlayersViewFilter.of(game.rules(), encounter);
        if (encounter.townOnTable()) {
            TownView view = TownView.of(game.rules(), encounter);
            new TownPainter(view, TownFrame.fitting(view.focus(), 96, 64)).paint(1, new int[96 * 64], true);
            if (view.hour() > 0) {
                Aftermath.of(game.rules(), encounter);
            }
        }
        MapCounts.of(board);
        Rescue.tally(encounter);
        FireDamage.dice(game.rules(), encounter);
        InitiativeOrder.rows(game.rules(), encounter).forEach(row -> InitiativeOrder.name(encounter, row));
        if (encounter.turn().row() != null) {
            InitiativeOrder.name(encounter, encounter.turn().row());
        }
        Explanations words = new Explanations(game.rules(), encounter);
        words.clocks();
        words.fireTerms();
        words.square(new Square(random.nextInt(board.width()), random.nextInt(board.height())), null);
        board.barriers().keySet().stream().limit(50).forEach(words::barrier);
        for (Creature creature : encounter.creatures()) {
            words.square(creature.at(), creature);
            words.statuses(creature);
            creature.statuses().forEach(status -> words.condition(creature, status));
        }
    }
}
