package flashover.storage;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Small map files, for tests. */
public final class Maps {
    /** Two rooms of 3 x 3, B2:D4 and E2:G4, with a door at D3|E3. */
    public static final String HOUSE = """
            {"format": 0.3, "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8.0, "y": 5}, "pixels_per_grid": 10},
             "line_of_sight": [[{"x":1,"y":1},{"x":7,"y":1},{"x":7,"y":4},{"x":1,"y":4},{"x":1,"y":1}], [{"x":4,"y":1},{"x":4,"y":4}]],
             "portals": [{"position": {"x": 99, "y": 99}, "bounds": [{"x":4,"y":2},{"x":4,"y":3}], "closed": true}],
             "image": "%s"}""";

    /** One magenta pixel, made with libwebp. */
    public static final String WEBP = "UklGRhwAAABXRUJQVlA4TBAAAAAvAAAAAAcQ/e9//wMR0f8A";

    private Maps() {}

    /** Red on its left half and blue on its right. */
    public static byte[] picture(String format, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Arrays.setAll(pixels, i -> i % width < width / 2 ? 0xFF0000 : 0x0000FF);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    public static String house(byte[] art) {
        return HOUSE.formatted(java.util.Base64.getEncoder().encodeToString(art));
    }
}
