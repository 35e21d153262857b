package flashover.art;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A picture file's bytes, known by their hash. Making one reads only its header. */
public final class Picture {
    public static final int MOST_MEGAPIXELS = 200;
    public static final int SIGNATURE_LENGTH = 12;

    /** As in JPEG. A sliver of few pixels would otherwise take hours to cut into tiles. */
    private static final int LONGEST_SIDE = 65_535;

    private static final Pattern SIGNATURE = Pattern.compile("(?s)(\u0089PNG|\u00ff\u00d8\u00ff|RIFF....WEBP).*");
    private static final int WEBP_LOOKAHEAD = 32;
    private static final byte[] PNG_END = "IEND".getBytes(StandardCharsets.ISO_8859_1);
    private static final byte[] JPEG_SCAN = {(byte) 0xFF, (byte) 0xDA};
    private static final byte[] JPEG_END = {(byte) 0xFF, (byte) 0xD9};

    @FunctionalInterface
    interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private final byte[] bytes;
    private final String id;
    private final int orientation;
    private final int width;
    private final int height;

    /** Throws IllegalArgumentException for one that is damaged, cut short or too large. */
    public Picture(byte[] bytes) {
        this.bytes = bytes;
        if (!recognises(bytes)) {
            throw new IllegalArgumentException("the picture is not a PNG, JPEG or WebP");
        }
        if (!whole()) {
            throw new IllegalArgumentException("the picture is cut short");
        }
        orientation = Upright.orientation(bytes);
        boolean sideways = Upright.sideways(orientation);
        width = read(reader -> sideways ? reader.getHeight(0) : reader.getWidth(0));
        height = read(reader -> sideways ? reader.getWidth(0) : reader.getHeight(0));
        if ((long) width * height > MOST_MEGAPIXELS * 1_000_000L) {
            throw new TooLarge("the picture is %d x %d pixels, past the limit of %d megapixels"
                    .formatted(width, height, MOST_MEGAPIXELS));
        }
        if (Math.max(width, height) > LONGEST_SIDE) {
            throw new TooLarge("the picture is %d x %d pixels, past the limit of %d a side"
                    .formatted(width, height, LONGEST_SIDE));
        }
        if (Math.min(width, height) < 1) {
            throw new IllegalArgumentException("the picture is damaged");
        }
        try {
            id = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException required) {
            throw new IllegalStateException(required);
        }
    }

    public static boolean recognises(byte[] bytes) {
        return SIGNATURE
                .matcher(new String(bytes, 0, Math.min(SIGNATURE_LENGTH, bytes.length), StandardCharsets.ISO_8859_1))
                .matches();
    }

    public String id() {
        return id;
    }

    /** Not a copy, as there may be hundreds of megabytes. */
    public byte[] bytes() {
        return bytes;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    Upright decoded(Reading<BufferedImage> decoding) {
        return read(reader -> new Upright(decoding.from(reader), orientation));
    }

    /** A decoder that meets damage may throw anything at all. */
    private <T> T read(Reading<T> reading) {
        try (ImageInputStream in = stream()) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            try {
                reader.setInput(in, true, true);
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException damage) {
            throw new IllegalArgumentException("the picture is damaged, or of a kind that can't be read", damage);
        }
    }

    /** The WebP decoder looks a few bytes ahead, and ignores the end of the file: in a damaged one it would read on for ever. */
    private ImageInputStream stream() {
        InputStream file = new ByteArrayInputStream(bytes);
        if (bytes[0] != 'R') {
            return new MemoryCacheImageInputStream(file);
        }
        return new MemoryCacheImageInputStream(
                new SequenceInputStream(file, new ByteArrayInputStream(new byte[WEBP_LOOKAHEAD]))) {
            @Override
            public int read() throws IOException {
                int next = super.read();
                if (next < 0) {
                    throw new IOException("past the end");
                }
                return next;
            }
        };
    }

    /** Decoders would fill the rest of a half-downloaded picture with grey, and only after seconds of work. */
    private boolean whole() {
        return switch (bytes[0]) {
            case 'R' ->
                Integer.toUnsignedLong(ByteBuffer.wrap(bytes)
                                        .order(ByteOrder.LITTLE_ENDIAN)
                                        .getInt(4))
                                + 8
                        <= bytes.length;
            case (byte) 0xFF -> last(JPEG_END) > last(JPEG_SCAN) || last(JPEG_END) > bytes.length / 2;
            default -> last(PNG_END) >= 0;
        };
    }

    private int last(byte[] mark) {
        int at = bytes.length - mark.length;
        while (at >= 0 && !(bytes[at] == mark[0] && Arrays.equals(bytes, at, at + mark.length, mark, 0, mark.length))) {
            at--;
        }
        return at;
    }

    public static final class TooLarge extends IllegalArgumentException {
        TooLarge(String message) {
            super(message);
        }
    }
}
