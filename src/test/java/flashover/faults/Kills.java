package flashover.faults;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.play.RandomScenes;
import flashover.storage.EncounterFolder;
import flashover.storage.Home;
import flashover.storage.Library;
import flashover.storage.SaveFile;
import flashover.storage.SavedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Kills a {@link Player} at a random moment and checks what it leaves, over and over: {@code Kills [COUNT]}. Ten in a row share a home, and each home has the next kind of scene. */
public final class Kills {
    private static final int IN_A_ROW = 10;
    private static final int LONGEST_LIFE_MILLIS = 300;

    private Kills() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int kills = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        Random random = new Random(1);
        int kinds = RandomScenes.Kind.values().length;
        Map<String, Integer> midWrite = new TreeMap<>();
        try (Scratch scratch = new Scratch()) {
            for (int kill = 0; kill < kills; kill++) {
                Path home = scratch.folder().resolve("home-" + kill / IN_A_ROW);
                Set<Path> before = drafts(home);
                Process player = Player.start(home, (long) kinds * random.nextInt(1_000_000) + kill / IN_A_ROW);
                List<String> lines = new ArrayList<>(Player.untilSaved(player));
                Thread.sleep(random.nextInt(LONGEST_LIFE_MILLIS));
                if (kill % 2 == 1) {
                    Path encounter = new Home(home).library().folders().get(0).path();
                    List<Path> folders = List.of(encounter, home, encounter, home.resolve("my-monsters"));
                    awaitWrite(folders.get(kill / 2 % folders.size()), player);
                }
                lines.addAll(Player.kill(player));
                check(home, lines);
                drafts(home).stream()
                        .filter(draft -> !before.contains(draft))
                        .map(home::relativize)
                        .map(draft -> draft.getNameCount() == 1
                                ? "home"
                                : draft.getName(0).toString())
                        .distinct()
                        .forEach(folder -> midWrite.merge(folder, 1, Integer::sum));
                assertThat(drafts(home))
                        .map(Path::getParent)
                        .as("folders with a stale temporary file")
                        .doesNotHaveDuplicates();
            }
        }
        System.out.printf(
                "%d kills, with writes cut short in %s. Each reopened whole, with its undo history, and no older than its last completed save.%n",
                kills, midWrite);
    }

    /** A write is over so soon that chance alone would seldom catch one. */
    private static void awaitWrite(Path folder, Process player) {
        String draft = ".flashover-" + player.pid() + "-";
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LONGEST_LIFE_MILLIS);
        while (System.nanoTime() < end && Stream.of(folder.toFile().list()).noneMatch(name -> name.startsWith(draft))) {
            Thread.onSpinWait();
        }
    }

    static void check(Path home, List<String> lines) {
        assertThat(lines).allMatch(line -> line.matches("(offered|saved|kept) [-\\d:]+( after [-\\d:]+)?"));
        List<String> kept = Lists.minus(lines, line -> !line.startsWith("kept "));
        new KeptFiles(new Home(home))
                .check(Integer.parseInt(kept.get(kept.size() - 1).split(" ", 2)[1]));
        int lastSaved = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).startsWith("saved "))
                .max()
                .orElseThrow();
        Library library = new Home(home).library();
        assertThat(library.folders()).hasSize(1);
        EncounterFolder folder = library.folders().get(0);
        Encounter found = folder.read();
        assertThat(lines.subList(lastSaved, lines.size()))
                .map(line -> line.split(" ", 3)[1])
                .contains(Player.mark(found));
        SavedGames.points(folder).forEach(point -> SaveFile.read(point.file()));

        // Every step that the save lists can be undone, to the state that was reported before it.
        List<Encounter> states = Lists.concat(List.of(found), SavedGames.undone(folder));
        List<Encounter> left = SavedGames.left(folder);
        for (int i = 0; i + 1 < states.size(); i++) {
            String step = "offered " + Player.mark(states.get(i)) + " after ";
            if (lines.stream().anyMatch(line -> line.startsWith(step))) {
                assertThat(lines).contains(step + Player.mark(states.get(i + 1)));
            }
            boolean wentBack = states.get(i).seed() != states.get(i + 1).seed();
            if (wentBack
                    && i + 2 < states.size()
                    && states.get(i + 1).seed() == states.get(i + 2).seed()) {
                assertThat(left).contains(states.get(i + 1));
            }
        }
        if (lines.stream()
                .filter(line -> line.startsWith("offered " + Player.mark(found)))
                .allMatch(line -> line.contains(" after "))) {
            assertThat(states).as("the states that can be undone to").hasSizeGreaterThan(1);
        }
    }

    private static Set<Path> drafts(Path home) throws IOException {
        try (Stream<Path> files = Files.walk(Files.createDirectories(home))) {
            return files.filter(file -> file.toString().endsWith(".tmp")).collect(Collectors.toSet());
        }
    }
}
