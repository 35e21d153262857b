package flashover.art;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** One picture being decoded and cut into tiles. Each smaller tile is made from the four under it, so no second whole picture is held. */
final class TileCutter {
    private static final int SIDE = Tiles.SIDE;
    private static final double DECODING_SHARE = 0.65;
    private static final float QUALITY = 0.92f;
    private static final int BEHIND_GLASS = 0x101216;

    /** A picture that would take more than this, or half the heap, is read at half its size or less. */
    private static final long MOST_BYTES = 450_000_000;

    private final DoubleConsumer progress;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    TileCutter(DoubleConsumer progress) {
        this.progress = progress;
    }

    Tiles cut(Picture picture) {
        try {
            Upright whole = picture.decoded(this::decode);
            tile(whole, new Tiles.Place(Tiles.topLevel(whole.width(), whole.height()), 0, 0));
            return new Tiles(whole.width(), whole.height(), files);
        } catch (IllegalArgumentException damaged) {
            stopIfCancelled();
            throw damaged;
        } catch (OutOfMemoryError full) {
            throw new IllegalArgumentException("there is not enough memory for the picture", full);
        }
    }

    static BufferedImage blank() {
        return new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    }

    static int[] pixels(BufferedImage tile) {
        return ((DataBufferInt) tile.getRaster().getDataBuffer()).getData();
    }

    private BufferedImage decode(ImageReader reader) throws IOException {
        double bytes = (double) reader.getWidth(0)
                * reader.getHeight(0)
                * Math.max(1, reader.getImageTypes(0).next().getColorModel().getPixelSize() / Byte.SIZE);
        int step = (int) Math.ceil(
                Math.sqrt(bytes / Math.min(MOST_BYTES, Runtime.getRuntime().maxMemory() / 2)));
        ImageReadParam how = reader.getDefaultReadParam();
        how.setSourceSubsampling(step, step, 0, 0);
        reader.addIIOReadProgressListener(new ProgressListenerBase() {
            @Override
            public void imageProgress(ImageReader source, float percent) {
                progress.accept(DECODING_SHARE * percent / 100);
                if (Thread.currentThread().isInterrupted()) {
                    source.abort();
                }
            }
        });
        return reader.read(0, how);
    }

    private BufferedImage tile(Upright whole, Tiles.Place place) {
        stopIfCancelled();
        BufferedImage tile = blank();
        Arrays.fill(pixels(tile), BEHIND_GLASS);
        Graphics2D pen = tile.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        if (place.level() == 0) {
            whole.draw(pen, place.column() * SIDE, place.row() * SIDE, SIDE);
        }
        for (int quarter = 0; place.level() > 0 && quarter < 4; quarter++) {
            Tiles.Place part = place.quarter(quarter);
            if (filled(whole.width(), part.level(), part.column()) > 0
                    && filled(whole.height(), part.level(), part.row()) > 0) {
                pen.drawImage(
                        tile(whole, part), quarter % 2 * SIDE / 2, quarter / 2 * SIDE / 2, SIDE / 2, SIDE / 2, null);
            }
        }
        pen.dispose();
        extend(
                pixels(tile),
                filled(whole.width(), place.level(), place.column()),
                filled(whole.height(), place.level(), place.row()));
        files.put(place.name(), jpeg(tile));
        double all = 4 / 3.0 * Math.ceil((double) whole.width() / SIDE) * Math.ceil((double) whole.height() / SIDE);
        progress.accept(DECODING_SHARE + (1 - DECODING_SHARE) * Math.min(1, files.size() / all));
        return tile;
    }

    /** How many of a tile's pixels, one way, the picture covers. */
    private static int filled(int pixels, int level, int index) {
        return Math.min(SIDE, ((pixels - 1) >> level) + 1 - index * SIDE);
    }

    private static void extend(int[] pixels, int width, int height) {
        for (int y = 0; y < SIDE; y++) {
            if (y < height) {
                Arrays.fill(pixels, y * SIDE + width, (y + 1) * SIDE, pixels[y * SIDE + width - 1]);
            } else {
                System.arraycopy(pixels, (height - 1) * SIDE, pixels, y * SIDE, SIDE);
            }
        }
    }

    static byte[] jpeg(BufferedImage image) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriteParam how = writer.getDefaultWriteParam();
        how.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        how.setCompressionQuality(QUALITY);
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), how);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
