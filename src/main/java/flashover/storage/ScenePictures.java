package flashover.storage;

import flashover.art.Collage;
import flashover.art.Picture;
import flashover.grid.Art;
import flashover.importers.WantedPicture;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The pictures that a map keeps in other files, one for each storey and the ground's first. */
public record ScenePictures(List<WantedPicture> wanted) {
    /** A file for each storey if they are all there by name, and otherwise the ground's alone, or else the first. */
    public List<Path> chosen(List<Path> files) {
        List<Path> named =
                wanted.stream().flatMap(it -> it.among(files).stream()).toList();
        return named.size() == wanted.size() || files.isEmpty()
                ? named
                : List.of(wanted.get(0).among(files).orElse(files.get(0)));
    }

    /** Keeps the chosen files as one picture, and returns where that lies. Throws BadFile. */
    public Art keep(List<Path> files, ArtStore store) {
        List<Path> chosen = chosen(files);
        List<Collage.Piece> pieces = new ArrayList<>();
        Rectangle2D whole = wanted.get(0).shown().getBounds2D();
        for (Path file : chosen) {
            WantedPicture storey = wanted.get(pieces.size());
            pieces.add(new Collage.Piece(
                    BadFile.wrapErrors(file, () -> new Picture(JsonDocument.bytes(file))),
                    storey.place(),
                    storey.shown()));
            whole.add(storey.shown());
        }
        Picture picture = pieces.size() == 1
                ? pieces.get(0).picture()
                : BadFile.wrapErrors(chosen.get(0), () -> Collage.of(pieces, whole));
        store.keep(picture);
        return new Art(picture.id(), whole.getX(), whole.getY(), whole.getWidth(), whole.getHeight());
    }
}
