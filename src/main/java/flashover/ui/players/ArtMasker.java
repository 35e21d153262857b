package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.audience.PlayersView;
import flashover.ui.map.DisplayScale;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Masks the map's art on the GM's side, and hands the players' window only what lies on the squares that they know. */
final class ArtMasker {
    private final ArtLoader artLoader;
    private final PlayersPane playersPane;
    private @Nullable PlayersView playersView;
    private List<Object> masked = List.of();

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
        List<Object> wanted = List.of(
                shown.board().extras(),
                shown.board().all(),
                shown.known(),
                view,
                artLoader.version().get());
        if (!wanted.equals(masked)) {
            masked = wanted;
            playersPane.setArt(MaskedArt.of(artLoader, shown.board(), shown.known(), view));
        }
    }
}
