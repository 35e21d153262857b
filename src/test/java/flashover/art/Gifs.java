package flashover.art;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads an animation as a viewer would show it. */
public final class Gifs {
    private Gifs() {}

    public static List<BufferedImage> frames(byte[] gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        List<BufferedImage> frames = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            BufferedImage shown =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            Graphics2D pen = shown.createGraphics();
            if (i > 0) {
                pen.drawImage(frames.get(i - 1), 0, 0, null);
            }
            pen.drawImage(reader.read(i), 0, 0, null);
            frames.add(shown);
        }
        return frames;
    }
}
