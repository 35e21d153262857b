package flashover.ui.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Edge;
import flashover.grid.MapExtras;
import flashover.grid.Square;
import flashover.grid.Tracing;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class MaskedArtTest {
    @Test
    void itHoldsThePixelsOfTheKnownSquaresAndNothingElse() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(60, 40, BufferedImage.TYPE_INT_RGB), "png", png);
        Picture picture = new Picture(png.toByteArray());
        Board board = BoardBuilder.of(Collections.nCopies(4, "......"))
                .extras(MapExtras.NONE.withArt(new Art(picture.id(), -1, -1, 8, 6)))
                .build();
        Area known = Area.parse("A1 C2:D3 F4");
        View view = new View(10, -3, 5, 70, 50);
        Raster raster = new Raster();
        raster.aim(view, new int[70 * 50]);

        MaskedArt.of(ArtLoader.inForeground((id, progress) -> Tiles.of(picture, progress)), board, known, view)
                .paint(raster);

        for (int i = 0; i < raster.pixels().length; i++) {
            Square square = new Square(Math.floorDiv(i % 70 + 3, 10), Math.floorDiv(i / 70 - 5, 10));
            assertThat(raster.pixels()[i] != 0).as("pixel %d", i).isEqualTo(known.contains(square));
        }
        assertThat(MaskedArt.class.getDeclaredFields())
                .<Class<?>>extracting(Field::getType)
                .containsOnly(View.class, int[].class, List.class);
    }

    @Test
    void aSlantingWallOfTheFilesOwnIsWhereItEnds() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB), "png", png);
        Picture picture = new Picture(png.toByteArray());
        Board board = BoardBuilder.of(List.of(".."))
                .extras(MapExtras.NONE
                        .withArt(new Art(picture.id(), 0, 0, 2, 1))
                        .withTracing(Tracing.parse(Map.of(Edge.parse("A1|B1"), "-40 0 40 100"))))
                .build();
        View view = new View(20, 0, 0, 40, 20);
        Raster raster = new Raster();
        raster.aim(view, new int[40 * 20]);

        MaskedArt.of(
                        ArtLoader.inForeground((id, progress) -> Tiles.of(picture, progress)),
                        board,
                        Area.parse("A1"),
                        view)
                .paint(raster);

        for (int i = 0; i < raster.pixels().length; i++) {
            double beyond = i % 40 + 0.5 - (12 + 0.8 * (Math.floorDiv(i, 40) + 0.5));
            if (Math.abs(beyond) > 1) {
                assertThat(raster.pixels()[i] != 0).as("pixel %d", i).isEqualTo(beyond < 0);
            }
        }
    }
}
