package flashover.ui.scenery;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.function.Consumer;

/** How much of something there is at each pixel of a town's picture, from 0 to 255, with soft edges. */
record TownMask(TownFrame frame, int shrink, double blurPixels) {
    /** A colour to draw this much with, from 0 to 1. */
    static Color ink(double amount) {
        return new Color(1, 1, 1, (float) Math.min(1, amount));
    }

    /** It is drawn in feet, blurred at a fraction of the size, and stretched back. */
    byte[] of(Consumer<Graphics2D> drawing) {
        int width = frame.width() / shrink + 2;
        int height = frame.height() / shrink + 2;
        BufferedImage small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = small.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.translate(0.5, 0.5);
        pen.scale(1.0 / shrink, 1.0 / shrink);
        pen.transform(frame.transform());
        drawing.accept(pen);
        pen.dispose();
        int[] values = ((DataBufferInt) small.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < values.length; i++) {
            values[i] &= 255;
        }
        int radius = Math.max(1, (int) (blurPixels / shrink / 2));
        for (int pass = 0; pass < 2; pass++) {
            values = blurredAndTurned(blurredAndTurned(values, width, height, radius), height, width, radius);
        }
        return stretched(values, width);
    }

    /** A running mean along each row, which comes out as a column. */
    private static int[] blurredAndTurned(int[] values, int width, int height, int radius) {
        int[] turned = new int[values.length];
        for (int y = 0; y < height; y++) {
            int row = y * width;
            int sum = 0;
            for (int x = -radius; x <= radius; x++) {
                sum += values[row + Math.max(0, Math.min(width - 1, x))];
            }
            for (int x = 0; x < width; x++) {
                turned[x * height + y] = sum / (2 * radius + 1);
                sum += values[row + Math.min(width - 1, x + radius + 1)] - values[row + Math.max(0, x - radius)];
            }
        }
        return turned;
    }

    private byte[] stretched(int[] values, int width) {
        byte[] mask = new byte[frame.width() * frame.height()];
        for (int y = 0; y < frame.height(); y++) {
            int down = y % shrink;
            int at = y / shrink * width;
            for (int x = 0; x < frame.width(); x += shrink, at++) {
                int left = values[at] * (shrink - down) + values[at + width] * down;
                int right = values[at + 1] * (shrink - down) + values[at + width + 1] * down;
                for (int i = 0; (left | right) != 0 && i < shrink && x + i < frame.width(); i++) {
                    mask[y * frame.width() + x + i] = (byte) ((left * (shrink - i) + right * i) / (shrink * shrink));
                }
            }
        }
        return mask;
    }
}
