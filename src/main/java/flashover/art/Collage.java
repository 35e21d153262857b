package flashover.art;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.imageio.ImageReadParam;

/** Several pictures made into one, since a map has only one. Places are in any one unit. */
public final class Collage {
    private static final double MOST_PIXELS = 40_000_000;
    private static final double LONGEST_SIDE = 30_000;

    /** A picture, where the whole of it would lie, and the part of that which is shown. */
    public record Piece(Picture picture, Rectangle2D place, Rectangle2D shown) {}

    private Collage() {}

    /** It is as sharp as the first piece, where memory allows. Throws IllegalArgumentException if one is damaged. */
    public static Picture of(List<Piece> pieces, Rectangle2D whole) {
        Piece first = pieces.get(0);
        double scale = Math.min(
                first.picture().width() / first.place().getWidth(),
                Math.min(
                        Math.sqrt(MOST_PIXELS / (whole.getWidth() * whole.getHeight())),
                        LONGEST_SIDE / Math.max(whole.getWidth(), whole.getHeight())));
        try {
            BufferedImage sheet = new BufferedImage(
                    (int) Math.ceil(whole.getWidth() * scale),
                    (int) Math.ceil(whole.getHeight() * scale),
                    BufferedImage.TYPE_INT_RGB);
            for (Piece piece : pieces) {
                int step = (int)
                        Math.max(1, piece.picture().width() / piece.place().getWidth() / scale);
                Upright image = piece.picture().decoded(reader -> {
                    ImageReadParam how = reader.getDefaultReadParam();
                    how.setSourceSubsampling(step, step, 0, 0);
                    return reader.read(0, how);
                });
                Graphics2D pen = sheet.createGraphics();
                pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                pen.scale(sheet.getWidth() / whole.getWidth(), sheet.getHeight() / whole.getHeight());
                pen.translate(-whole.getX(), -whole.getY());
                pen.clip(piece.shown());
                pen.translate(piece.place().getX(), piece.place().getY());
                pen.scale(
                        piece.place().getWidth() / image.width(), piece.place().getHeight() / image.height());
                image.draw(pen, 0, 0, Math.max(image.width(), image.height()));
                pen.dispose();
            }
            return new Picture(TileCutter.jpeg(sheet));
        } catch (OutOfMemoryError full) {
            throw new IllegalArgumentException("there is not enough memory for the pictures", full);
        }
    }
}
