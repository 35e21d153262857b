package flashover.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes a small square portrait from a picture of any size or shape, so that an export can carry many. */
public final class PortraitCutter {
    private static final int SIDE = 384;

    /** How much of what is cut from a tall picture comes off its top. The face is seldom in the middle. */
    private static final double OFF_THE_TOP = 0.15;

    private static final Color BEHIND_GLASS = new Color(0x2a303a);

    private PortraitCutter() {}

    /** Throws IllegalArgumentException if the picture is damaged. */
    public static Picture cut(Picture picture) {
        Upright whole = picture.decoded(PortraitCutter::decode);
        int side = Math.min(whole.width(), whole.height());
        BufferedImage square = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = square.createGraphics();
        whole.draw(pen, (whole.width() - side) / 2, (int) ((whole.height() - side) * OFF_THE_TOP), side);
        pen.dispose();
        do {
            // Shrinking by more than half at once would skip pixels.
            square = resized(square, Math.max(SIDE, square.getWidth() / 2));
        } while (square.getWidth() > SIDE);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(square, "png", out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return new Picture(bytes.toByteArray());
    }

    private static BufferedImage decode(ImageReader reader) throws IOException {
        int step = Math.max(1, Math.min(reader.getWidth(0), reader.getHeight(0)) / (4 * SIDE));
        ImageReadParam how = reader.getDefaultReadParam();
        how.setSourceSubsampling(step, step, 0, 0);
        return reader.read(0, how);
    }

    private static BufferedImage resized(BufferedImage square, int side) {
        BufferedImage resized = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = resized.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(square, 0, 0, side, side, BEHIND_GLASS, null);
        pen.dispose();
        return resized;
    }
}
