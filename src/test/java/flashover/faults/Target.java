package flashover.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.cityfire.CityFire;
import flashover.dice.Dice;
import flashover.dice.Luck;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.narration.Line;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.TableCommand;
import flashover.play.TurnCommand;
import flashover.prep.Recipe;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.storage.BadFile;
import flashover.storage.Gallery;
import flashover.storage.Home;
import flashover.storage.Incoming;
import flashover.storage.Maps;
import flashover.storage.RulesFiles;
import flashover.storage.SaveFile;
import flashover.storage.Scenes;
import flashover.storage.Script;
import flashover.storage.Table;
import flashover.ui.creature.Shorthand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A reader of ours, with a way to make spoiled input for it and to use whatever it accepts. */
enum Target {
    DICE,
    SHORTHAND,
    RULES,
    SCRIPTS,
    SAVES,
    UNIVERSAL_VTT,
    DUNGEONS,
    DWELLINGS,
    PICTURES,
    TILES;

    private static final Pattern JARGON = Pattern.compile(
            "Exception|\\b(java|com|org|flashover)\\.[a-z]+\\.|`\\w{8}|Cannot |out of bounds|For input string|: null$|Illegal|bound must|[a-z]+[A-Z]\\w*\\[\\w+=");
    private static final int LONGEST_MESSAGE = 1200;
    private static final Set<String> OWN_MAPS = Set.of("crypt.json", "cottage.json", "keep.dd2vtt");

    /** One try. It returns whether the input was accepted, and throws if it was neither accepted nor clearly refused. */
    @FunctionalInterface
    interface Trial {
        boolean run(Random random) throws IOException;
    }

    /** The latest input is left in the folder, as {@code input.json}. */
    Trial in(Path folder) throws IOException {
        Path input = folder.resolve("input.json");
        Trial trial = switch (this) {
            case DICE -> typed(input, List.of("2d6 + 1", "d20", "7", "1d4+1d6-2", "1000d1000", "-3"), Target::roll);
            case SHORTHAND ->
                typed(
                        input,
                        List.of("7", "7 fire crit", "+5", "+5 temp", "prone 2", "-prone", "exh", "dead", "-dying"),
                        Target::type);
            case RULES -> rules(input, Samples.rules());
            case SCRIPTS -> scripts(input, Samples.scripts());
            case SAVES -> {
                Trial importing = opening(input, Samples.saves(folder)::next);
                yield random -> {
                    try {
                        return importing.run(random);
                    } finally {
                        asTheLibraryWould(input);
                    }
                };
            }
            case UNIVERSAL_VTT -> opening(input, Samples.map("keep.dd2vtt")::next);
            case DUNGEONS -> opening(input, Samples.map("crypt.json")::next);
            case DWELLINGS -> opening(input, Samples.map("cottage.json")::next);
            case PICTURES -> {
                List<byte[]> pictures = Samples.pictures();
                yield opening(input, random -> Mutator.bytes(random, Mutator.any(random, pictures)));
            }
            case TILES -> tiles(input);
        };
        return random -> {
            try {
                return trial.run(random);
            } catch (BadFile refusal) {
                return refused(refusal, 0);
            }
        };
    }

    private static boolean refused(RuntimeException refusal, int quoted) {
        String message = String.valueOf(refusal.getMessage());
        if (message.length() < 10
                || message.length() > LONGEST_MESSAGE + quoted
                || JARGON.matcher(message).find()) {
            throw new AssertionError("not a message for a GM: " + message, refusal);
        }
        return false;
    }

    private static void asTheLibraryWould(Path save) {
        try {
            SaveFile.read(save);
        } catch (BadFile refusal) {
            refused(refusal, 0);
        }
    }

    /** {@code reader} returns what to do with the text once it has been understood. */
    private static Trial typed(Path input, List<String> samples, Function<String, Runnable> reader) {
        return random -> {
            String text = Mutator.text(random, Mutator.any(random, samples));
            Files.write(input, text.getBytes(UTF_8));
            Runnable use;
            try {
                use = reader.apply(text);
            } catch (IllegalArgumentException refusal) {
                return refused(refusal, text.length());
            }
            use.run();
            return true;
        };
    }

    private static Runnable roll(String text) {
        Dice dice = Dice.parse(text);
        return () -> {
            assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
            assertThat(dice.kept(dice.roll(new Luck(1))).stream()
                            .mapToInt(face -> face)
                            .sum())
                    .isBetween(dice.lowest(), dice.highest());
        };
    }

    private static Runnable type(String text) {
        Command command = Shorthand.parse(Table.RULES, "Ayla", text);
        return () -> {
            Game game = Table.room("")
                    .add("Ayla", "B2", 10, "'hp': 20")
                    .play("start")
                    .game();
            new RandomGm(game, 1).play(command);
            new RandomGm(game, 1).play(new TurnCommand.Next());
            Line.transcript(game.encounter().log(), -1);
        };
    }

    private static Trial rules(Path input, Mutator mutator) throws IOException {
        Path house = Files.createDirectories(input.resolveSibling("rules"));
        return random -> {
            Files.write(house.resolve("house.json"), Files.readAllBytes(Files.write(input, mutator.next(random))));
            Rules rules = RulesFiles.with(house);
            rules.dieTables();
            new CityFire(rules, 0, false).odds();
            String structure = Mutator.any(random, rules.structures()).id();
            Encounter scene = random.nextBoolean()
                    ? Scenes.readyMade(Mutator.any(random, Scenes.READY_MADE), rules, random.nextLong())
                    : new Recipe(
                                    structure,
                                    random.nextLong(),
                                    1,
                                    List.of(Sheet.of("Ayla")),
                                    Settings.FOR_THE_TABLE,
                                    null,
                                    null,
                                    0,
                                    Mutator.any(random, rules.hooks()))
                            .make(rules);
            Game game = new Game(rules, scene);
            RandomGm gm = new RandomGm(game, 1);
            gm.play(new TurnCommand.Start());
            for (int i = 0; i < 6; i++) {
                gm.play(new TableCommand.CallEvent(1 + random.nextInt(20), null, null));
            }
            Workout.give(rules, game.encounter(), random, input.getParent());
            return true;
        };
    }

    private static Trial scripts(Path input, Mutator mutator) throws IOException {
        for (String map : OWN_MAPS) {
            Files.copy(Samples.MAPS.resolve(map), input.resolveSibling(map));
        }
        return random -> {
            byte[] script = mutator.next(random);
            while (namesAnotherFile(script)) {
                script = mutator.next(random);
            }
            Game game = Script.read(Files.write(input, script), Table.RULES).play((played, outcome) -> {});
            Workout.give(Table.RULES, game.encounter(), random, input.getParent());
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

    private static Trial opening(Path input, Function<Random, byte[]> spoiled) {
        Gallery gallery = new Home(input.getParent()).gallery();
        return random -> {
            Incoming incoming =
                    Incoming.read(Files.write(input, spoiled.apply(random)), Table.RULES, 1, Settings.FOR_THE_TABLE);
            Workout.give(Table.RULES, incoming.encounter(), random, input.getParent());
            if (incoming.picture() != null) {
                Tiles tiles = gallery.tiles(input, incoming.picture(), part -> {});
                assertThat(tiles.pixels(tiles.top()).length).isEqualTo(Tiles.SIDE * Tiles.SIDE);
            }
            return true;
        };
    }

    /** A spoiled cache is never a reason to refuse: the tiles are cut again. */
    private static Trial tiles(Path input) throws IOException {
        Gallery gallery = new Home(input.getParent()).gallery();
        Picture picture = new Picture(Maps.picture("png", 600, 8));
        Tiles good = gallery.tiles(input, picture, part -> {});
        Path cached = input.resolveSibling("cache").resolve(picture.id() + ".zip");
        byte[] packed = Files.readAllBytes(cached);
        return random -> {
            Files.write(cached, Files.readAllBytes(Files.write(input, Mutator.bytes(random, packed))));
            Tiles tiles = gallery.tiles(input, picture, part -> {}).coarse();
            for (Tiles.Place place : List.of(good.top(), new Tiles.Place(0, 0, 0), new Tiles.Place(0, 1, 0))) {
                assertThat(tiles.has(place) && Arrays.equals(tiles.pixels(place), good.pixels(place)))
                        .as("tile %s", place)
                        .isTrue();
            }
            return true;
        };
    }
}
