package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.audience.PlayersView;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.ui.map.DisplayScale;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.View;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Masks the map's art on the GM's side, and hands the players' window only what lies on the squares that they know. */
final class ArtMasker {
    private final ArtLoader artLoader;
    private final PlayersPane playersPane;
    private @Nullable PlayersView playersView;
    private List<Object> painted = List.of();
    private @Nullable MaskedArt whole;
    private Area known = Area.NONE;

    ArtMasker(ArtLoader artLoader, PlayersPane playersPane) {
        this.artLoader = artLoader;
        this.playersPane = playersPane;
        DisplayScale scale = new DisplayScale(playersPane, playersPane::redraw);
        playersPane.beforeDrawing(view -> mask(scale.inPixels(view)));
        artLoader.version().subscribe(version -> playersPane.redraw());
    }

    void follow(@Nullable PlayersView next) {
        playersView = next;
    }

    /** Most commands explore nothing, and so cost no masking. */
    private void mask(View view) {
        PlayersView shown = requireNonNull(playersView);
        Board board = shown.board();
        List<Object> wanted = Arrays.asList(
                board.extras().art(), board.all(), view, artLoader.version().get());
        if (!wanted.equals(painted)) {
            painted = wanted;
            whole = MaskedArt.of(artLoader, board, board.all(), view);
        } else if (shown.known().equals(known)) {
            return;
        }
        known = shown.known();
        playersPane.setArt(whole == null ? null : whole.within(board, known));
    }
}
