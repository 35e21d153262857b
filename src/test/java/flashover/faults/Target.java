package flashover.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.dice.Dice;
import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Art;
import flashover.importers.ImportedCreature;
import flashover.importers.WantedPicture;
import flashover.narration.LogLine;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.TurnCommand;
import flashover.rules.Bestiary;
import flashover.rules.Sheet;
import flashover.statblock.StatBlockParser;
import flashover.storage.ArtStore;
import flashover.storage.BadFile;
import flashover.storage.CreatureFiles;
import flashover.storage.Home;
import flashover.storage.Maps;
import flashover.storage.OpenedFile;
import flashover.storage.SaveFile;
import flashover.storage.SavedGames;
import flashover.storage.ScenePictures;
import flashover.storage.Script;
import flashover.storage.Table;
import flashover.ui.creature.QuickEntryParser;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A reader of ours, with its samples and what to do with whatever it accepts. */
enum Target {
    DICE("Dice"),
    SHORTHAND("QuickEntryParser"),
    RULES("RulesFiles", "Rules", "Effect", "Event", "Traits", "Blueprint", "RollTable"),
    SCRIPTS("Script", "ScriptStep", "StepFields", "BoardFile"),
    SAVES("SaveFile", "SaveValidator", "BoardFile"),
    UNIVERSAL_VTT("UniversalVtt", "GridSnapper", "NarrowPassages", "FineGrid", "DrawnWalls", "RoomClassifier"),
    FOUNDRY_SCENES("FoundrySceneFile", "FoundryScene", "StoreyLayout", "Railings", "OpenGround", "RoomOutlines"),
    DUNGEONS("OnePageDungeon"),
    DWELLINGS("Dwelling"),
    TOWNS("WatabouTown", "Town", "Shape", "Neighbours"),
    FIVE_TOOLS("FiveTools", "FiveToolsText", "FiveToolsCopies", "FiveToolsMods", "PrintedCreature"),
    IMPROVED_INITIATIVE("ImprovedInitiative", "PrintedCreature"),
    BEYOND("BeyondCharacter", "BeyondModifiers", "BeyondBonuses", "BeyondDefences", "BeyondSpeedsAndSenses"),
    FOUNDRY("FoundryActor", "FoundryValues", "FoundryItem", "FoundryActivity"),
    FIGHT_CLUB("FightClub", "FightClubCharacter", "XmlElement", "PrintedCreature"),
    STAT_BLOCKS(
            "StatBlockText", "StatBlockLines", "BlockReader", "HeadReader", "FeatureReader", "AbilityTable", "Markup"),
    PASTED("CreatureFiles", "FileStart", "FileGuess"),
    PARTY("KeptParty", "Sheet"),
    MY_MONSTERS("OwnMonsters", "MonsterEntry"),
    PORTRAIT_LIST("MonsterPortraits"),
    PREFERENCES("Preferences"),
    UNDO_STEPS("UndoFiles", "JsonDiff"),
    PORTRAITS("PortraitCutter", "Upright"),
    STOREY_PICTURES("ScenePictures", "Collage"),
    PICTURES("Picture", "TileCutter"),
    TILES("Tiles");

    static final String INPUT = "input.json";

    private static final Set<String> OWN_MAPS = Set.of("crypt.json", "cottage.json", "keep.dd2vtt");

    /** The classes whose coverage is reported. */
    @SuppressWarnings("ImmutableEnumChecker")
    final List<String> classes;

    Target(String... classes) {
        this.classes = List.of(classes);
    }

    /** The latest input is left in the folder, as {@link #INPUT}. */
    Trial in(Path folder) throws IOException {
        Path input = folder.resolve(INPUT);
        return switch (this) {
            case DICE ->
                new Trial(
                        Samples.typed("2d6 + 1", "d20", "7", "1d4+1d6-2", "1000d1000", "-3"),
                        input,
                        typed(Target::roll));
            case SHORTHAND ->
                new Trial(
                        Samples.typed(
                                "7", "7 fire crit", "+5", "+5 temp", "prone 2", "-prone", "exh", "dead", "-dying"),
                        input,
                        typed(shorthand()));
            case RULES -> HouseRules.trial(folder);
            case SCRIPTS -> new Trial(Samples.scripts(), input, scripts(folder));
            case SAVES -> new Trial(Samples.saves(), input, saves());
            case UNIVERSAL_VTT -> new Trial(Samples.map("keep.dd2vtt"), input, opening());
            case FOUNDRY_SCENES -> new Trial(Samples.map("mill-scene.json", "old-scene.json"), input, opening());
            case DUNGEONS -> new Trial(Samples.map("crypt.json"), input, opening());
            case DWELLINGS -> new Trial(Samples.map("cottage.json"), input, opening());
            case TOWNS -> new Trial(Samples.map("hamlet.json"), input, opening());
            case FIVE_TOOLS -> new Trial(Samples.creatures("5etools.json"), input, Target::creatures);
            case IMPROVED_INITIATIVE ->
                new Trial(Samples.creatures("improved-initiative.json"), input, Target::creatures);
            case BEYOND -> new Trial(Samples.creatures("beyond.json"), input, Target::creatures);
            case FOUNDRY -> new Trial(Samples.creatures("foundry.json"), input, Target::creatures);
            case FIGHT_CLUB ->
                new Trial(Samples.lines("compendium.xml", "fight-club-character.xml"), input, Target::creatures);
            case STAT_BLOCKS -> new Trial(Samples.lines("stat-blocks.md"), input, Target::creatures);
            case PASTED -> new Trial(Samples.pasted(), input, typed(Target::pasted));
            case PARTY -> HomeFiles.party(folder);
            case MY_MONSTERS -> HomeFiles.monsters(folder);
            case PORTRAIT_LIST -> HomeFiles.portraitList(folder);
            case PREFERENCES -> HomeFiles.preferences(folder);
            case UNDO_STEPS -> HomeFiles.undoSteps(folder);
            case PORTRAITS -> new Trial(Samples.pictures(), input, Target::portrait);
            case STOREY_PICTURES -> new Trial(Samples.pictures(), input, Target::storeyPictures);
            case PICTURES -> new Trial(Samples.pictures(), input, opening());
            case TILES -> tiles(input);
        };
    }

    /** {@code reader} returns what to do with the text once it has been understood. */
    private static Trial.Use typed(Function<String, Runnable> reader) {
        return (input, random) -> {
            String text = new String(Files.readAllBytes(input), UTF_8);
            Runnable use;
            try {
                use = reader.apply(text);
            } catch (IllegalArgumentException refusal) {
                return Trial.refused(refusal, input);
            }
            use.run();
            return true;
        };
    }

    private static Runnable roll(String text) {
        Dice dice = Dice.parse(text);
        return () -> {
            assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
            assertThat(dice.value(dice.roll(new SeededRandom(1)))).isBetween(dice.lowest(), dice.highest());
        };
    }

    private static Function<String, Runnable> shorthand() {
        Encounter fight =
                Table.room("").add("Ayla", "B2", 10, "'hp': 20").play("start").encounter();
        return text -> {
            Command command = QuickEntryParser.parse(Table.RULES, "Ayla", text);
            return () -> {
                Game game = new Game(Table.RULES, fight);
                new RandomGm(game, 1).play(command);
                new RandomGm(game, 1).play(new TurnCommand.Next());
                LogLine.transcript(game.encounter().log(), -1);
            };
        };
    }

    private static Trial.Use scripts(Path folder) throws IOException {
        for (String map : OWN_MAPS) {
            Files.copy(Samples.MAPS.resolve(map), folder.resolve(map));
        }
        return (input, random) -> {
            if (namesAnotherFile(Files.readAllBytes(input))) {
                return false;
            }
            Game game = Script.read(input, Table.RULES).play((played, outcome) -> {});
            Workout.give(Table.RULES, game.encounter(), random, folder);
            return true;
        };
    }

    /** The fuzzer opens nothing outside its own folder. */
    private static boolean namesAnotherFile(byte[] script) {
        return Mutator.tree(script)
                .propertyStream()
                .anyMatch(field -> field.getKey().replaceAll("\\P{L}", "").equalsIgnoreCase("map")
                        && field.getValue().isTextual()
                        && !OWN_MAPS.contains(field.getValue().asText()));
    }

    /** The library reads a save by a quicker way than an import does. */
    private static Trial.Use saves() {
        Trial.Use importing = opening();
        return (input, random) -> {
            SavedGames.summary(input);
            try {
                SaveFile.read(input);
            } catch (BadFile refusal) {
                Trial.refused(refusal, input);
            }
            return importing.of(input, random);
        };
    }

    private static Trial.Use opening() {
        Set<String> cut = new HashSet<>();
        return (input, random) -> {
            OpenedFile opened = OpenedFile.read(input, Table.RULES, 1, Settings.FOR_THE_TABLE);
            Picture picture = opened.picture();
            if (picture != null && !cut.contains(picture.id())) {
                Tiles tiles = BadFile.wrapErrors(input, () -> Tiles.of(picture, part -> {}));
                assertThat(tiles.pixels(tiles.top()).length).isEqualTo(Tiles.SIDE * Tiles.SIDE);
                cut.add(picture.id());
            }
            Workout.give(Table.RULES, opened.encounter(), random, input.getParent());
            return true;
        };
    }

    /** Whatever is read must make a sheet that the rules know. */
    private static boolean creatures(Path input, Random random) throws IOException {
        CreatureFiles.recognises(input);
        for (ImportedCreature creature : CreatureFiles.read(input, Table.RULES, part -> {})) {
            checkSheet(creature);
            for (ImportedCreature.Doubt doubt : creature.doubts()) {
                Trial.refused(new BadFile(doubt.sentence()), input);
            }
        }
        return true;
    }

    private static void checkSheet(ImportedCreature creature) {
        Bestiary.check(
                StatBlockParser.parse(creature.entry(), Table.RULES.bestiary().rewordings()), Table.RULES);
    }

    private static Runnable pasted(String text) {
        List<ImportedCreature> creatures = CreatureFiles.read(text, Table.RULES);
        return () -> creatures.forEach(Target::checkSheet);
    }

    private static boolean portrait(Path input, Random random) {
        ArtStore store = new Home(input.resolveSibling("home")).artStore();
        assertThat(store.keepPortrait(input)).matches(Sheet::isPortraitId);
        return true;
    }

    /** As the picture of both storeys of a Foundry scene. */
    private static boolean storeyPictures(Path input, Random random) {
        ArtStore store = new Home(input.resolveSibling("home")).artStore();
        List<WantedPicture> storeys = Stream.of(new Rectangle(0, 0, 9, 6), new Rectangle(10, 0, 9, 6))
                .map(place -> new WantedPicture(INPUT, place, place))
                .toList();
        Art art = new ScenePictures(storeys).keep(List.of(input), store);
        assertThat(art.width()).isEqualTo(19);
        return true;
    }

    /** A cache that is refused is cut again. One that is accepted must show the same picture. */
    private static Trial tiles(Path file) throws IOException {
        Tiles good = Tiles.of(new Picture(Maps.picture("png", 600, 8)), part -> {});
        Map<Tiles.Place, int[]> pixels = Stream.of(good.top(), new Tiles.Place(0, 0, 0), new Tiles.Place(0, 1, 0))
                .collect(Collectors.toMap(place -> place, good::pixels));
        return new Trial(Samples.binary(List.of(good.packed())), file, (input, random) -> {
            Tiles tiles;
            try (InputStream packed = Files.newInputStream(input)) {
                tiles = Tiles.unpack(packed);
            } catch (IOException | IllegalArgumentException damaged) {
                return false;
            }
            Tiles coarse = tiles.coarse();
            pixels.forEach((place, right) -> assertThat(coarse.has(place) && Arrays.equals(coarse.pixels(place), right))
                    .as("tile %s", place)
                    .isTrue());
            return true;
        });
    }
}
