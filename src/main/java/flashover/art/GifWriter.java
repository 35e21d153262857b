package flashover.art;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A GIF that loops for ever, made in memory. Each frame holds only the pixels that have changed. */
public final class GifWriter {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    /** A pixel that is this near in every channel to what it was last drawn for is left, since nobody would see it change. */
    private static final int UNNOTICED = 4;

    /** More goes unnoticed among flames, so one part in this many of a pixel's red is added to that. */
    private static final int FLAME_SHARE = 16;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final GifPalette palette;
    private final BufferedImage image;
    private final int[] drawn;
    private boolean started;

    public GifWriter(int width, int height, GifPalette palette) {
        this.palette = palette;
        image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
        drawn = new int[width * height];
        writer.setOutput(out);
    }

    /** No frame takes more bytes than this: at worst twelve bits a pixel, with block lengths and headers. */
    public int largestFrame() {
        return drawn.length * 8 / 5 + 2048;
    }

    /** The bytes so far. */
    public long size() {
        try {
            return out.getStreamPosition();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** {@code pixels} are RGB, a row after another. In a {@code sameScene} as the frame before, slight changes are left out. */
    public void add(int[] pixels, int hundredthsOfASecond, boolean sameScene) {
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        int width = image.getWidth();
        for (int i = 0; i < drawn.length; i++) {
            int pixel = pixels[i];
            // Between scenes even a slight change counts, or a dark floor would leave its ghost in the dark that
            // follows.
            int tolerance = sameScene ? UNNOTICED + (pixel >> 16 & 255) / FLAME_SHARE : 0;
            int left = i == 0 ? GifPalette.UNCHANGED : indices[i - 1] & 255;
            if (sameScene
                    && pixel != drawn[i]
                    && left != GifPalette.UNCHANGED
                    && near(pixel, palette.colour(left), tolerance)) {
                // Runs of one colour are what a GIF compresses.
                drawn[i] = palette.colour(left);
                indices[i] = (byte) left;
            } else if (started && near(pixel, drawn[i], tolerance)) {
                indices[i] = (byte) GifPalette.UNCHANGED;
            } else {
                drawn[i] = pixel;
                indices[i] = palette.index(pixel, i % width, i / width);
            }
        }
        try {
            if (!started) {
                writer.prepareWriteSequence(null);
            }
            ImageWriteParam plain = writer.getDefaultWriteParam();
            plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
            writer.writeToSequence(new IIOImage(image, null, metadata(hundredthsOfASecond, plain)), plain);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        started = true;
    }

    public byte[] finish() {
        try (out) {
            writer.endWriteSequence();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        writer.dispose();
        return bytes.toByteArray();
    }

    private static boolean near(int one, int other, int tolerance) {
        return one == other
                || (Math.abs((one >> 16 & 255) - (other >> 16 & 255)) <= tolerance
                        && Math.abs((one >> 8 & 255) - (other >> 8 & 255)) <= tolerance
                        && Math.abs((one & 255) - (other & 255)) <= tolerance);
    }

    private IIOMetadata metadata(int delay, ImageWriteParam settings) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod", "doNotDispose",
                        "userInputFlag", "FALSE",
                        "transparentColorFlag", "TRUE",
                        "transparentColorIndex", String.valueOf(GifPalette.UNCHANGED),
                        "delayTime", String.valueOf(delay))));
        if (!started) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        return node;
    }
}
