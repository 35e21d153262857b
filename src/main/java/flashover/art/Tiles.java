package flashover.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A picture at full size and at every halving of it, in small compressed tiles, so that only what is in view is ever decoded. */
public final class Tiles {
    public static final int SIDE = 512;

    private static final String SIZE = "size";

    /** Level 0 is full size. The top level is a single tile. */
    public record Place(int level, int column, int row) {
        public Place parent() {
            return new Place(level + 1, column / 2, row / 2);
        }

        /** One of the four under it, counted as text is read. */
        Place quarter(int index) {
            return new Place(level - 1, 2 * column + index % 2, 2 * row + index / 2);
        }

        String name() {
            return level + "-" + column + "-" + row + ".jpg";
        }
    }

    private final int width;
    private final int height;
    private final Map<String, byte[]> files;

    Tiles(int width, int height, Map<String, byte[]> files) {
        this.width = width;
        this.height = height;
        this.files = files;
    }

    /**
     * Decodes a picture, which takes seconds for a large one. {@code progress} hears how far it has got, from 0 to 1. Throws
     * CancellationException if the thread is interrupted, and IllegalArgumentException if the picture is damaged.
     */
    public static Tiles of(Picture picture, DoubleConsumer progress) {
        return new TileCutter(progress).cut(picture);
    }

    /** Reads what {@link #packed} wrote. */
    public static Tiles unpack(InputStream packed) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        ZipInputStream zip = new ZipInputStream(packed);
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            files.put(entry.getName(), zip.readAllBytes());
        }
        DataInputStream size =
                new DataInputStream(new ByteArrayInputStream(requireNonNullElse(files.remove(SIZE), new byte[0])));
        Tiles tiles = new Tiles(size.readInt(), size.readInt(), files);
        if (size.readLong() != tiles.checksum()) {
            throw new IOException("a tile is missing or misnamed");
        }
        return tiles;
    }

    /** An archive's own checksums don't cover its names, or notice an entry that is missing. */
    private long checksum() {
        CRC32 sum = new CRC32();
        files.forEach((name, bytes) -> {
            sum.update(name.getBytes(UTF_8));
            sum.update(bytes);
        });
        return sum.getValue();
    }

    /** The size goes last, so that an archive which is cut short can't be read at all. */
    public byte[] packed() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
            zip.putNextEntry(new ZipEntry(SIZE));
            zip.write(ByteBuffer.allocate(2 * Integer.BYTES + Long.BYTES)
                    .putInt(width)
                    .putInt(height)
                    .putLong(checksum())
                    .array());
        }
        return bytes.toByteArray();
    }

    /** Only enough for a thumbnail. */
    public Tiles coarse() {
        Map<String, byte[]> few = new LinkedHashMap<>(files);
        few.keySet().removeIf(name -> Integer.parseInt(name.substring(0, name.indexOf('-'))) < top().level() - 1);
        return new Tiles(width, height, few);
    }

    public boolean has(Place place) {
        return files.containsKey(place.name());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Place top() {
        return new Place(topLevel(width, height), 0, 0);
    }

    static int topLevel(int width, int height) {
        return Integer.SIZE - Integer.numberOfLeadingZeros((Math.max(width, height) - 1) / SIDE);
    }

    /** {@link #SIDE} rows of so many RGB pixels. Beyond the picture's edge, its last pixels repeat. */
    public int[] pixels(Place place) {
        try (ImageInputStream in =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(requireNonNull(files.get(place.name()))))) {
            ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
            reader.setInput(in, true, true);
            BufferedImage tile = TileCutter.blank();
            Graphics2D pen = tile.createGraphics();
            pen.drawImage(reader.read(0), 0, 0, null);
            pen.dispose();
            reader.dispose();
            return TileCutter.pixels(tile);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
