package flashover.dist;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.encounter.Settings;
import flashover.storage.Incoming;
import flashover.storage.RulesFiles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javax.imageio.ImageIO;

/** Imports a map and each kind of picture on the trimmed runtime, since what AWT needs differs from one JDK to the next. */
public final class Trial {
    private static final String LOSSY_WEBP =
            "UklGRnQAAABXRUJQVlA4WAoAAAAQAAAABwAABwAAQUxQSAoAAAABB9DMiAhERP8DVlA4IEQAAACwAgCdASoIAAgAAgA0JagCdLcA"
                    + "lgH8AuP8D0P9gAAA/vaw64VOXrH/ji+FUl6/eFUl/8Cd/4U1/5nM6/LrKOkkS4AAAA==";

    private Trial() {}

    static void run(Path runtime, Path log) throws IOException, InterruptedException {
        if (!Jdk.java(
                runtime,
                log,
                "-Djava.awt.headless=true",
                "--add-modules=flashover",
                "--add-exports=flashover/flashover.art=ALL-UNNAMED",
                "--add-exports=flashover/flashover.encounter=ALL-UNNAMED",
                "--add-exports=flashover/flashover.storage=ALL-UNNAMED",
                "-cp",
                Jdk.CLASS_PATH,
                Trial.class.getName())) {
            throw new IllegalStateException(
                    "The runtime can't import a map. It may need some of the Ballast. See " + log);
        }
    }

    public static void main(String[] args) throws IOException {
        Path map = Path.of("src/test/resources/maps/keep.dd2vtt");
        cut(Objects.requireNonNull(Incoming.read(map, RulesFiles.builtIn(), 1, Settings.FOR_SCRIPTS)
                .picture()));
        cut(new Picture(Base64.getDecoder().decode(LOSSY_WEBP)));
        for (String format : List.of("png", "jpeg")) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(new BufferedImage(Tiles.SIDE + 1, 8, BufferedImage.TYPE_BYTE_GRAY), format, bytes);
            cut(new Picture(bytes.toByteArray()));
        }
    }

    private static void cut(Picture picture) {
        Tiles tiles = Tiles.of(picture, progress -> {});
        tiles.pixels(tiles.top());
    }
}
