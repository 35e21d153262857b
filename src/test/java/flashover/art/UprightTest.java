package flashover.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UprightTest {
    private static byte[] file(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    private static Color shown(byte[] file, int x, int y) {
        int[] tile = Tiles.of(new Picture(file), part -> {}).pixels(new Tiles.Place(0, x / Tiles.SIDE, y / Tiles.SIDE));
        return new Color(tile[y % Tiles.SIDE * Tiles.SIDE + x % Tiles.SIDE]);
    }

    @ParameterizedTest
    @CsvSource({
        "1,600,8,24",
        "2,600,591,24",
        "3,600,591,75",
        "4,600,8,75",
        "5,100,24,8",
        "6,100,75,8",
        "7,100,75,591",
        "8,100,24,591"
    })
    void aPhotoIsTurnedAsItsExifSays(int orientation, int width, int x, int y) throws IOException {
        BufferedImage photo = new BufferedImage(600, 100, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = photo.createGraphics();
        pen.fillRect(0, 16, 16, 16);
        pen.dispose();
        byte[] plain = file(photo, "jpeg");
        ByteArrayOutputStream tagged = new ByteArrayOutputStream();
        tagged.write(HexFormat.of()
                .parseHex("ffd8ffe100224578696600004d4d002a000000080001011200030000000100" + "0" + orientation
                        + "000000000000"));
        tagged.write(plain, 2, plain.length - 2);
        assertThat(new Picture(tagged.toByteArray()).width()).isEqualTo(width);
        assertThat(shown(tagged.toByteArray(), x, y).getRed()).isGreaterThan(240);
    }

    @ParameterizedTest
    @ValueSource(ints = {DataBuffer.TYPE_BYTE, DataBuffer.TYPE_USHORT})
    void greyWithAlphaKeepsItsShade(int depth) throws IOException {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), true, false, Transparency.TRANSLUCENT, depth);
        BufferedImage grey = new BufferedImage(model, model.createCompatibleWritableRaster(1, 1), false, null);
        int white = (1 << DataBuffer.getDataTypeSize(depth)) - 1;
        grey.getRaster().setPixel(0, 0, new int[] {white / 4, white});
        assertThat(shown(file(grey, "png"), 0, 0).getRed()).isCloseTo(64, within(3));
    }

    @Test
    void aCmykJpegKeepsItsColour() throws IOException {
        Color red = shown(Files.readAllBytes(Path.of("src/test/resources/maps/cmyk.jpg")), 8, 8);
        assertThat(red.getRed()).isCloseTo(200, within(25));
        assertThat(red.getGreen()).isCloseTo(40, within(25));
    }
}
