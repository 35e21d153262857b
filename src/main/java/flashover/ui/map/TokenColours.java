package flashover.ui.map;

import flashover.audience.Badge;
import flashover.audience.TokenFace;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** A token's face is dark, under a pale emblem and inside its side's bright rim. Only enemies' are red. */
final class TokenColours {
    private static final List<Color> PARTY = colours("#1f5fd0 #1a7f3c #7d3fd1 #0b7c86 #a3690a #b02f96 #55720f #3d4a8f");
    private static final List<Color> ALLIES =
            colours("#0f6b5c #1c6a43 #13606f #3d6b2a #22585a #0d7468 #2f5f4a #176079");
    private static final List<Color> ENEMIES =
            colours("#a3161d #7a1230 #93300d #5e1616 #8d1849 #6e2a12 #b0261a #571536");
    private static final List<Color> BYSTANDERS =
            colours("#565e69 #6b5b49 #4f6158 #62566b #6a6244 #4b5c6e #6e5555 #454a52");

    private TokenColours() {}

    static Color face(TokenFace face) {
        List<Color> colours = switch (face.side()) {
            case PARTY -> PARTY;
            case ALLY -> ALLIES;
            case ENEMY -> ENEMIES;
            case BYSTANDER -> BYSTANDERS;
        };
        return colours.get(face.colour());
    }

    static Color badge(Badge badge) {
        return switch (badge.severity()) {
            case GRAVE -> Palette.DANGER;
            case HARMFUL -> Palette.WARNING;
            case NEUTRAL -> Palette.TEXT;
            case HELPFUL -> Palette.FAVOURED;
        };
    }

    private static List<Color> colours(String spaced) {
        return Stream.of(spaced.split(" ", -1)).map(Color::web).toList();
    }
}
