package flashover.dist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import flashover.encounter.Lists;
import flashover.ui.kit.Fonts;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/**
 * Makes the self-contained app from the shaded jar, for {@code mvn -Pdist package}. A class-data archive that covers
 * a class path stops working when its jars move, so the app and its libraries are linked into the runtime as one module.
 */
public final class Packager {
    private static final Path SOURCES = Path.of("src", "dist");
    private static final String MODULE = "flashover";
    private static final String MAIN = "flashover.Main";

    /**
     * The quick compiler alone is the faster, even for a forecast of 10,000 futures. The
     * heap has a fixed limit because one past 32 GB would change the size of pointers, and so rule out the archive.
     */
    private static final String OPTIONS = "-XX:+UseSerialGC -Xms48m -Xmn16m -Xmx3g -XX:-UsePerfData"
            + " -XX:TieredStopAtLevel=1 -XX:CICompilerCount=1 -XX:Tier3BackEdgeThreshold=5000"
            + " --enable-native-access=javafx.graphics"
            + (Runtime.version().feature() < 20 ? "" : " -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0")
            + (Runtime.version().feature() < 23 ? "" : " --sun-misc-unsafe-memory-access=allow");

    private final Path target;
    private final Path work;
    private final Path runtime;
    private final List<Path> javafx = Stream.of(Jdk.CLASS_PATH.split(File.pathSeparator, -1))
            .map(Path::of)
            .filter(jar -> jar.getFileName().toString().matches("javafx-[a-z]+-[\\d.]+-.+\\.jar"))
            .toList();

    private Packager(Path target) {
        this.target = target;
        work = target.resolve("dist-work");
        runtime = work.resolve("runtime");
    }

    /** The arguments are the build folder and the version. */
    public static void main(String[] args) throws Exception {
        Packager packager = new Packager(Path.of(args[0]));
        Files.createDirectories(packager.work);
        packager.link(packager.module());
        packager.addNatives();
        Files.move(packager.work.resolve("fonts"), packager.runtime.resolve(Fonts.UNPACKED));
        packager.stripSymbols();
        packager.addLicences();
        Archive.dump(packager.runtime, packager.work);
        Trial.run(packager.runtime, packager.work.resolve("trial.log"));
        packager.wrap(args[1]);
    }

    /** The shaded jar without JavaFX, which has modules of its own. */
    private Path module() throws IOException {
        Path jar = Files.copy(target.resolve(MODULE + ".jar"), work.resolve(MODULE + ".jar"));
        try (FileSystem app = FileSystems.newFileSystem(jar)) {
            Ballast.check(app);
            LeanTheme.trim(app, work);
            takeFonts(app);
            for (Path library : javafx) {
                try (FileSystem part = FileSystems.newFileSystem(library)) {
                    for (Path file : files(part.getPath("/"))) {
                        Files.deleteIfExists(app.getPath(file.toString()));
                    }
                }
            }
        }
        String modules = Jdk.path(javafx);
        Jdk.tool("jdeps", "--module-path", modules, "--ignore-missing-deps", "--generate-open-module", work, jar);
        Path descriptor = work.resolve(MODULE).resolve("module-info.java");
        Jdk.tool("javac", "-nowarn", "-p", modules, "--patch-module", MODULE + "=" + jar, "-d", work, descriptor);
        // For a module with a main class, jlink works out beforehand what each start would have to.
        Jdk.tool("jar", "--update", "--file", jar, "--main-class", MAIN, "-C", work, "module-info.class");
        return jar;
    }

    private void takeFonts(FileSystem app) throws IOException {
        Path fonts = Files.createDirectories(work.resolve("fonts"));
        for (Path file : files(app.getPath("/"))) {
            if (file.toString().matches(".*\\.[ot]tf")) {
                Files.move(file, fonts.resolve(file.getFileName().toString()));
            }
        }
    }

    private void link(Path module) throws IOException {
        Jdk.tool(
                "jlink",
                "--module-path=" + module + File.pathSeparator + Jdk.path(javafx),
                "--add-modules=" + MODULE,
                Runtime.version().feature() < 21 ? "--compress=2" : "--compress=zip-9",
                "--strip-java-debug-attributes",
                "--exclude-resources=" + Ballast.resources(Lists.plus(javafx, module)),
                "--exclude-files=" + Ballast.FILES,
                "--no-header-files",
                "--no-man-pages",
                "--output=" + runtime);
    }

    /** JavaFX looks here first. Otherwise it would unpack its libraries into the user's home, and check them at each start. */
    private void addNatives() throws IOException {
        Path natives = Files.createDirectories(runtime.resolve(SystemUtils.IS_OS_WINDOWS ? "bin/javafx" : "lib"));
        for (Path library : javafx) {
            try (FileSystem part = FileSystems.newFileSystem(library)) {
                for (Path file : files(part.getPath("/"))) {
                    if (file.toString().matches("/[^/]+\\.(so|dll|dylib)")) {
                        Files.copy(file, natives.resolve(file.getFileName().toString()), REPLACE_EXISTING);
                    }
                }
            }
        }
    }

    /** On Linux the JVM comes with 5 MB of symbols. */
    private void stripSymbols() throws IOException, InterruptedException {
        if (SystemUtils.IS_OS_LINUX) {
            List<String> libraries = files(runtime).stream()
                    .map(Path::toString)
                    .filter(file -> file.endsWith(".so"))
                    .toList();
            try {
                new ProcessBuilder(Lists.concat(List.of("strip"), libraries))
                        .inheritIO()
                        .start()
                        .waitFor();
            } catch (IOException noBinutils) {
                System.err.println("There is no strip command, so the app will be 5 MB larger.");
            }
        }
    }

    private void addLicences() throws IOException {
        Path licences = target.resolve("classes/META-INF/licences");
        for (Path file : files(licences)) {
            Path copy = runtime.resolve("legal").resolve(MODULE).resolve(licences.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    private void wrap(String version) throws IOException {
        Path console = Files.writeString(work.resolve("console.properties"), "win-console=true");
        String icon = SystemUtils.IS_OS_WINDOWS ? "ico" : SystemUtils.IS_OS_MAC ? "icns" : "png";
        Path dist = target.resolve("dist");
        Jdk.tool(
                "jpackage",
                "--type",
                "app-image",
                "--name",
                "Flashover",
                // macOS refuses a version that begins with 0.
                "--app-version",
                (SystemUtils.IS_OS_MAC ? version.replaceFirst("^0\\.", "") : version),
                "--icon",
                SOURCES.resolve("flashover." + icon),
                "--runtime-image",
                runtime,
                "--module",
                MODULE + "/" + MAIN,
                "--java-options",
                OPTIONS,
                "--add-launcher",
                "flashover-cli=" + console,
                "--dest",
                dist);
        if (SystemUtils.IS_OS_LINUX) {
            replaceLaunchers(dist.resolve("Flashover"));
        }
        if (!SystemUtils.IS_OS_MAC) {
            // Under its own name it could be copied over the user's Flashover folder, and later be deleted with their
            // games in it.
            Files.move(dist.resolve("Flashover"), dist.resolve("Flashover-app"));
        }
    }

    /** At every start, jpackage's launcher for Linux has rpm and dpkg search their records for it, which takes a tenth of a second. */
    private static void replaceLaunchers(Path app) throws IOException {
        String script = Files.readString(SOURCES.resolve("launcher.sh")).replace("@OPTIONS@", OPTIONS);
        for (Path launcher : files(app.resolve("bin"))) {
            Files.writeString(launcher, script);
        }
        for (Path settings : files(app.resolve("lib/app"))) {
            Files.delete(settings);
        }
        for (String spare : List.of("app", "libapplauncher.so", "flashover-cli.png", "runtime/lib/jrt-fs.jar")) {
            Files.deleteIfExists(app.resolve("lib").resolve(spare));
        }
        // The process goes by this name.
        Files.move(app.resolve("lib/runtime/bin/java"), app.resolve("lib/runtime/bin/Flashover"));
    }

    /** The bytes of every file in a folder of the jar, as text to search. */
    static String code(FileSystem app, String folder) throws IOException {
        StringBuilder code = new StringBuilder();
        for (Path file : files(app.getPath(folder))) {
            code.append(Files.readString(file, ISO_8859_1));
        }
        return code.toString();
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
