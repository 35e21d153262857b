package flashover.art;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** A decoded picture as it is meant to be seen. It is turned piece by piece as it is drawn, so no second whole copy is held. */
final class Upright {
    /** The EXIF orientation of a picture that needs no turning. */
    static final int AS_STORED = 1;

    private final BufferedImage stored;
    private final int orientation;

    Upright(BufferedImage decoded, int orientation) {
        stored = withPlainGreys(decoded);
        this.orientation = orientation;
    }

    /** A file's EXIF orientation. Damaged metadata doesn't spoil a picture. */
    static int orientation(byte[] file) {
        try {
            ExifIFD0Directory exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(file), file.length)
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer found = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return found == null ? AS_STORED : found;
        } catch (ImageProcessingException | IOException | RuntimeException damaged) {
            return AS_STORED;
        }
    }

    static boolean sideways(int orientation) {
        return orientation >= 5 && orientation <= 8;
    }

    int width() {
        return sideways(orientation) ? stored.getHeight() : stored.getWidth();
    }

    int height() {
        return sideways(orientation) ? stored.getWidth() : stored.getHeight();
    }

    /** Draws a square of it at the pen's origin. */
    void draw(Graphics2D pen, int left, int top, int side) {
        AffineTransform place = turn();
        place.preConcatenate(AffineTransform.getTranslateInstance(-left, -top));
        try {
            Rectangle part = place.createInverse()
                    .createTransformedShape(new Rectangle(side, side))
                    .getBounds()
                    .intersection(new Rectangle(stored.getWidth(), stored.getHeight()));
            place.translate(part.x, part.y);
            pen.drawImage(stored.getSubimage(part.x, part.y, part.width, part.height), place, null);
        } catch (NoninvertibleTransformException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private AffineTransform turn() {
        int w = width();
        int h = height();
        return switch (orientation) {
            case 2 -> new AffineTransform(-1, 0, 0, 1, w, 0);
            case 3 -> new AffineTransform(-1, 0, 0, -1, w, h);
            case 4 -> new AffineTransform(1, 0, 0, -1, 0, h);
            case 5 -> new AffineTransform(0, 1, 1, 0, 0, 0);
            case 6 -> new AffineTransform(0, 1, -1, 0, w, 0);
            case 7 -> new AffineTransform(0, -1, -1, 0, w, h);
            case 8 -> new AffineTransform(0, -1, 1, 0, 0, h);
            default -> new AffineTransform();
        };
    }

    /** Java takes greys with alpha for linear light, and washes them out. Read as equal red, green and blue, they are drawn as they are. */
    private static BufferedImage withPlainGreys(BufferedImage image) {
        ColorModel model = image.getColorModel();
        if (model.getColorSpace().getType() != ColorSpace.TYPE_GRAY || !model.hasAlpha()) {
            return image;
        }
        return new BufferedImage(
                new ComponentColorModel(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        true,
                        false,
                        Transparency.TRANSLUCENT,
                        model.getTransferType()),
                image.getRaster()
                        .createWritableChild(0, 0, image.getWidth(), image.getHeight(), 0, 0, new int[] {0, 0, 0, 1}),
                false,
                null);
    }
}
