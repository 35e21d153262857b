package flashover.faults;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.importers.ImportedCreature;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.TurnCommand;
import flashover.prep.PartyPlacement;
import flashover.rules.Edition;
import flashover.rules.MonsterEntry;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.statblock.StatBlockParser;
import flashover.storage.BadFile;
import flashover.storage.CreatureFiles;
import flashover.storage.EncounterFolder;
import flashover.storage.Home;
import flashover.storage.KeptParty;
import flashover.storage.MonsterPortraits;
import flashover.storage.OwnMonsters;
import flashover.storage.Preferences;
import flashover.storage.SavedGames;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The readers of what Flashover keeps in a home, which a GM may edit, a syncing service spoil, or another version write. */
final class HomeFiles {
    private HomeFiles() {}

    /** A party that is accepted must take the field, and be written again unchanged. */
    static Trial party(Path folder) throws IOException {
        Home home = new Home(folder.resolve("home"));
        home.party().rename("The Lanterns");
        home.party().playBy(Edition.E2024);
        for (MonsterEntry entry : imported("beyond.json", "foundry.json", "fight-club-character.xml")) {
            home.party().keep(sheet(entry).withSide(Side.PARTY));
        }
        return new Trial(Samples.written(home.folder()), folder.resolve(Target.INPUT), (input, random) -> {
            Path file = Files.write(home.party().file(), Files.readAllBytes(input));
            List<Sheet> members = new KeptParty(file).read();
            Workout.give(Table.RULES, PartyPlacement.outside(Table.RULES, room(), members), random, folder);
            new KeptParty(file).rename("Renamed");
            assertThat(new KeptParty(file).read()).isEqualTo(members);
            return true;
        });
    }

    static Trial monsters(Path folder) throws IOException {
        Path written = folder.resolve("written");
        for (MonsterEntry entry : imported("5etools.json", "stat-blocks.md")) {
            new OwnMonsters(written).keep(List.of(new OwnMonsters.Addition(entry, null)));
        }
        Path own = Files.createDirectories(folder.resolve("my-monsters"));
        return new Trial(Samples.written(written), folder.resolve(Target.INPUT), (input, random) -> {
            Files.write(own.resolve("change.json"), Files.readAllBytes(input));
            OwnMonsters.Contents read = new OwnMonsters(own).read();
            if (!read.problems().isEmpty()) {
                throw new BadFile(read.problems().get(0));
            }
            List<Sheet> sheets = Lists.concat(read.monsters(), read.removed()).stream()
                    .map(it -> sheet(it.entry()))
                    .toList();
            Workout.give(Table.RULES, PartyPlacement.outside(Table.RULES, room(), sheets), random, folder);
            return true;
        });
    }

    static Trial portraitList(Path folder) throws IOException {
        Home home = new Home(folder.resolve("home"));
        home.monsterPortraits().keep("Orc", "ab".repeat(32));
        home.monsterPortraits().keep("Wolf", "cd".repeat(32));
        return new Trial(Samples.written(home.folder()), folder.resolve(Target.INPUT), (input, random) -> {
            MonsterPortraits list = home.monsterPortraits();
            Files.write(list.file(), Files.readAllBytes(input));
            String orc = list.find("Orc 2");
            assertThat(orc == null || Sheet.isPortraitId(orc)).isTrue();
            list.keep("Imp", "ef".repeat(32));
            assertThat(list.find("Imp")).isEqualTo("ef".repeat(32));
            assertThat(list.find("Orc")).isEqualTo(orc);
            return true;
        });
    }

    /** Those that can't be read give way to the defaults, which counts as a refusal. */
    static Trial preferences(Path folder) throws IOException {
        Home home = new Home(folder.resolve("home"));
        home.keep(Preferences.DEFAULT
                .withWindow(new Preferences.Frame(10, 20, 1200, 700, true))
                .withTv(Preferences.Tv.USUAL)
                .withEdition(Edition.E2024)
                .withDice(Settings.DiceMode.TYPED)
                .withParty("0123abcd"));
        return new Trial(Samples.written(home.folder()), folder.resolve(Target.INPUT), (input, random) -> {
            Files.write(home.folder().resolve("preferences.json"), Files.readAllBytes(input));
            Preferences liked = home.preferences();
            assertThat(home.parties().get(liked.party()).file().normalize()).startsWithRaw(home.folder());
            assertThat(liked.newSettings().dice()).isNotNull();
            home.keep(liked);
            assertThat(home.preferences()).isEqualTo(liked);
            return !liked.equals(Preferences.DEFAULT);
        });
    }

    /** The record of one step, which is a round of a fight. A state that it undoes to must be playable. */
    static Trial undoSteps(Path folder) throws IOException {
        Game game = new Game(Table.RULES, Scenes.readyMade(Scenes.TAVERN, Table.RULES, 1));
        RandomGm gm = new RandomGm(game, 1);
        gm.play(new TurnCommand.Start());
        Encounter before = game.encounter();
        gm.play(new TurnCommand.NextRound());
        EncounterFolder saved = SavedGames.played(new Home(folder.resolve("home")), before, game.encounter());
        Path step = Samples.in(SavedGames.undoFolder(saved)).get(0);
        return new Trial(Samples.written(step.getParent()), folder.resolve(Target.INPUT), (input, random) -> {
            Files.write(step, Files.readAllBytes(input));
            Workout.give(Table.RULES, SavedGames.undone(saved).get(0), random, folder);
            return true;
        });
    }

    private static List<MonsterEntry> imported(String... names) {
        return Stream.of(names)
                .flatMap(name -> CreatureFiles.read(Samples.CREATURES.resolve(name), Table.RULES, part -> {}).stream())
                .map(ImportedCreature::entry)
                .toList();
    }

    private static Sheet sheet(MonsterEntry entry) {
        return StatBlockParser.parse(entry, Table.RULES.bestiary().rewordings());
    }

    private static Encounter room() {
        return Scenes.quickRoom(60, 60, 3, 1);
    }
}
