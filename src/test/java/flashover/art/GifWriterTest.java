package flashover.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GifWriterTest {
    private static final int SIDE = 128;

    private static GifWriter writerFor(int[]... frames) {
        GifPalette.Builder colours = new GifPalette.Builder();
        Stream.of(frames).forEach(colours::add);
        return new GifWriter(SIDE, SIDE, colours.build());
    }

    @Test
    void itLoopsAndItsFramesComeBackWithTheirColours() throws IOException {
        int[] floor = IntStream.range(0, SIDE * SIDE)
                .map(i -> (i % SIDE * 2) << 16 | (i / SIDE / 2) << 8)
                .toArray();
        int[] withToken = floor.clone();
        Arrays.fill(withToken, 500, 503, 0x2080ff);
        GifWriter gif = writerFor(floor, withToken);
        gif.add(floor, 10, false);
        long first = gif.size();
        gif.add(withToken, 400, false);
        assertThat(gif.size() - first).as("only what has changed").isLessThan(first / 3);

        byte[] bytes = gif.finish();
        List<BufferedImage> frames = Gifs.frames(bytes);
        assertThat(new String(bytes, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
        assertThat(frames).hasSize(2);
        int[] shown = frames.get(1).getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
        for (int shift : List.of(0, 8, 16)) {
            assertThat(IntStream.range(0, shown.length)
                            .map(i -> Math.abs((shown[i] >> shift & 255) - (withToken[i] >> shift & 255)))
                            .max()
                            .orElseThrow())
                    .isLessThan(16);
        }
    }

    @Test
    void evenPureNoiseIsWithinTheLargestFrame() {
        int[] noise = new Random(1).ints(SIDE * SIDE).toArray();
        GifWriter gif = writerFor(noise);
        gif.add(noise, 10, false);
        assertThat(gif.finish().length).isBetween(SIDE * SIDE, gif.largestFrame());
    }
}
