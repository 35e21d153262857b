package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.audience.Spectacle;
import flashover.ui.scenery.Easel;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Masks the map's art on the GM's side, and hands the players' window only what lies on the squares that they know. */
final class ArtFeed {
    private final Easel easel;
    private final Theatre theatre;
    private @Nullable Spectacle spectacle;
    private List<Object> masked = List.of();

    ArtFeed(Easel easel, Theatre theatre) {
        this.easel = easel;
        this.theatre = theatre;
        theatre.beforeDrawing(this::mask);
        easel.version().subscribe(version -> theatre.redraw());
    }

    void follow(@Nullable Spectacle next) {
        spectacle = next;
    }

    /** Most commands explore nothing, and so cost no masking. */
    private void mask(View view) {
        Spectacle shown = requireNonNull(spectacle);
        List<Object> wanted = List.of(
                shown.board().dressing(),
                shown.board().all(),
                shown.known(),
                view,
                easel.version().get());
        if (!wanted.equals(masked)) {
            masked = wanted;
            theatre.setArt(MaskedArt.of(easel, shown.board(), shown.known(), view));
        }
    }
}
