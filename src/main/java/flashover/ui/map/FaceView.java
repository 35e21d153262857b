package flashover.ui.map;

import flashover.audience.TokenFace;
import flashover.rules.HazardTraits;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.scenery.Portraits;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The picture in a row of the turn order: a creature as its token shows it, or an icon for the fire, a hazard or the dead. */
public final class FaceView extends Group {
    private final Circle disc = new Circle();
    private final Text emblem = new Text();
    private final ImageView portrait = new ImageView();
    private List<Object> shown = List.of();

    public FaceView() {
        emblem.setTextOrigin(VPos.CENTER);
        getChildren().addAll(disc, emblem, portrait);
    }

    public void show(TokenFace face, Portraits portraits, double width) {
        show(
                Palette.of(face.side()),
                TokenColours.face(face),
                face.emblem().glyph(),
                Fonts.emblems(width * 0.62),
                portraits.image(face.portrait(), width),
                width);
    }

    public void show(HazardTraits.Look look, double width) {
        switch (look) {
            case ACID -> show(Icon.WAVES, Palette.FAVOURED, width);
            case LAVA -> show(Icon.WAVES, Palette.FIRE, width);
            case WATER, FLOOD -> show(Icon.WAVES, Palette.WATER, width);
            case BLAST -> show(Icon.BLAST, Palette.FIRE, width);
            case LIGHTNING -> show(Icon.EVENT, Palette.GLASS, width);
            case MADNESS -> show(Icon.MIND, Palette.SECRET, width);
            case POISON -> show(Icon.SMOKE, Palette.HEALTHY, width);
            case ROCKFALL -> show(Icon.COLLAPSE, Palette.WALL, width);
            case BOULDER -> show(Icon.BOULDER, Palette.WALL, width);
            case STAMPEDE -> show(Icon.BEAST, Palette.DOOR, width);
            case SNOW -> show(Icon.SNOW, Palette.GLASS, width);
        }
    }

    public void show(Icon icon, Color colour, double width) {
        show(colour, colour.interpolate(Palette.INK, 0.6), icon.glyph(), Fonts.icons(width * 0.5), null, width);
    }

    private void show(Color rim, Color fill, String glyph, Font font, @Nullable Image picture, double width) {
        List<Object> wanted = Arrays.asList(rim, fill, glyph, font, picture, width);
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        double weight = Math.max(1.5, width * 0.07);
        disc.setRadius((width - weight) / 2);
        disc.setStrokeWidth(weight);
        disc.setStroke(rim);
        disc.setFill(fill);
        emblem.setText(picture == null ? glyph : "");
        emblem.setFont(font);
        emblem.setFill(Palette.TEXT);
        emblem.setX(-Fonts.width(glyph, font) / 2);
        portrait.setImage(picture);
        portrait.setFitWidth(width - 2 * weight);
        portrait.setFitHeight(width - 2 * weight);
        portrait.setX(weight - width / 2);
        portrait.setY(weight - width / 2);
    }
}
