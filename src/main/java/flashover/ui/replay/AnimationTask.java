package flashover.ui.replay;

import static flashover.common.Numbers.clamp;

import flashover.art.GifPalette;
import flashover.art.GifWriter;
import flashover.play.Moment;
import flashover.storage.ExportFiles;
import flashover.ui.players.MomentView;
import flashover.ui.scenery.ArtLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javafx.concurrent.Task;

/** Makes the animation of a scene, and writes it once it is whole. Its value is the file's size in bytes. */
final class AnimationTask extends Task<Integer> {
    /** Discord's limit for a free account is 10 MB. */
    private static final int MOST_BYTES = 9_800_000;

    /** In hundredths of a second, as a GIF counts. */
    private static final int SHORTEST_FRAME = 10;

    private static final int LAST_STAY = 400;

    /** The shares of the progress bar that choosing the shots and their colours take. */
    private static final double CHOOSING = 0.1;

    private static final double COLOURING = 0.2;

    static final class NothingSeen extends RuntimeException {
        private static final long serialVersionUID = 1;

        NothingSeen() {
            super("The players have seen nothing of this scene yet.");
        }
    }

    private final List<Moment> moments;
    private final Function<Moment, MomentView> viewing;
    private final ArtLoader.Source pictures;
    private final Path file;

    AnimationTask(List<Moment> moments, Function<Moment, MomentView> viewing, ArtLoader.Source pictures, Path file) {
        this.moments = moments;
        this.viewing = viewing;
        this.pictures = pictures;
        this.file = file;
    }

    @Override
    protected Integer call() {
        List<Shot> shots = Storyboard.of(moments, viewing, part -> report(CHOOSING * part));
        if (shots.isEmpty()) {
            throw new NothingSeen();
        }
        byte[] gif = film(shots, palette(shots));
        report(1);
        ExportFiles.write(file, gif);
        return gif.length;
    }

    private GifPalette palette(List<Shot> shots) {
        ShotPainter painter = new ShotPainter(shots, pictures);
        GifPalette.Builder colours = new GifPalette.Builder();
        for (int i = 0; i < shots.size(); i++) {
            painter.show(shots.get(i), 1, false);
            colours.add(painter.frame(i));
            report(CHOOSING + COLOURING * (i + 1) / shots.size());
        }
        return colours.build();
    }

    /** Each shot gets an even share of the bytes that are left. Its fire moves in as many frames as that pays for. */
    private byte[] film(List<Shot> shots, GifPalette palette) {
        ShotPainter painter = new ShotPainter(shots, pictures);
        GifWriter gif = new GifWriter(painter.width(), painter.height(), palette);
        // Room is always kept for the frame in hand and for the last shot, however badly they compress.
        long budget = MOST_BYTES - 2L * gif.largestFrame();
        int timeLeft = shots.stream().mapToInt(Shot::stay).sum()
                - shots.get(shots.size() - 1).stay()
                + LAST_STAY;
        double seconds = 0;
        long firstCost = 0;
        long laterCost = gif.largestFrame() / 20;
        for (int i = 0; i < shots.size(); i++) {
            boolean last = i == shots.size() - 1;
            int stay = last ? LAST_STAY : shots.get(i).stay();
            long share = (budget - gif.size()) * stay / timeLeft;
            timeLeft -= stay;
            if (share < 0 && !last) {
                continue;
            }
            painter.show(shots.get(i), (i + 1.0) / shots.size(), true);
            int frames = painter.moves() ? clamp(1 + (share - firstCost) / laterCost, 1, stay / SHORTEST_FRAME) : 1;
            for (int frame = 0; frame < frames && (frame == 0 || gif.size() < budget); frame++) {
                if (frame == frames - 1) {
                    painter.finishAdvances();
                }
                long before = gif.size();
                int delay = stay * (frame + 1) / frames - stay * frame / frames;
                gif.add(painter.frame(seconds), delay, frame > 0);
                // With few frames the fire moves slowly, rather than jumping.
                seconds += SHORTEST_FRAME / 100.0;
                firstCost = frame == 0 ? gif.size() - before : firstCost;
                laterCost = frame == 0 ? laterCost : gif.size() - before;
                report(CHOOSING
                        + COLOURING
                        + (1 - CHOOSING - COLOURING) * (i + (double) frame / frames) / shots.size());
            }
        }
        return gif.finish();
    }

    /** Also where the work stops once it has been cancelled. */
    private void report(double part) {
        if (isCancelled()) {
            throw new CancellationException();
        }
        updateProgress(part, 1);
    }
}
