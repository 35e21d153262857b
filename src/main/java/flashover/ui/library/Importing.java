package flashover.ui.library;

import flashover.common.Lists;
import flashover.importers.ImportedCreature;
import flashover.narration.Words;
import flashover.rules.Rules;
import flashover.storage.ArtStore;
import flashover.storage.BadFile;
import flashover.storage.CreatureFiles;
import flashover.storage.OpenedFile;
import flashover.ui.creature.CreatureReview;
import flashover.ui.session.CreatureImports;
import flashover.ui.session.Session;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.TransferMode;

/** Takes whatever is dropped, pasted or chosen, and sends creatures to their review and a map to the table. */
public record Importing(LibraryActions libraryActions) implements CreatureImports {
    private static final int MOST_PROBLEMS = 4;

    /** {@code others} are the files that are not pictures and hold no creatures. */
    private record Read(
            List<ImportedCreature> creatures, List<Path> others, List<Path> pictures, List<String> problems) {}

    private Session session() {
        return libraryActions.session();
    }

    /** Makes the whole window take drops, and offers importing to its other parts. */
    public void install(Scene scene) {
        session().requests().onImports(this);
        scene.setOnDragOver(event -> {
            if (event.getGestureSource() == null
                    && (event.getDragboard().hasFiles() || event.getDragboard().hasString())) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            take(event.getDragboard());
            event.setDropCompleted(true);
        });
    }

    @Override
    public void importFiles() {
        List<Path> files = libraryActions.dialogs().openSeveral();
        if (!files.isEmpty()) {
            // The bestiary would hide the progress.
            if (PictureRequest.showing(session()) == null) {
                session().panels().close();
            }
            read(files);
        }
    }

    @Override
    public void paste() {
        take(Clipboard.getSystemClipboard());
    }

    @Override
    public void choosePortrait(Consumer<String> kept) {
        Path file = libraryActions.dialogs().openPicture();
        if (file != null) {
            readPortrait(file, kept);
        }
    }

    @Override
    public void readPortrait(Path file, Consumer<String> kept) {
        ArtStore store = session().home().artStore();
        ImportTask.start(
                session(), String.valueOf(file.getFileName()), task -> store.keepPortrait(file), (String id) -> {
                    session().artLoader().portraits().retry();
                    kept.accept(id);
                });
    }

    private void take(Clipboard clipboard) {
        String text = clipboard.getString();
        if (clipboard.hasFiles()) {
            read(clipboard.getFiles().stream().map(File::toPath).toList());
        } else if (text == null || text.isBlank()) {
            session()
                    .notices()
                    .warn("There is no text to paste. Copy a stat block first, from its name to its last action.");
        } else {
            Rules rules = session().rules();
            ImportTask.start(session(), "The pasted text", task -> readPasted(text, rules), this::show);
        }
    }

    private static Read readPasted(String text, Rules rules) {
        try {
            return new Read(CreatureFiles.read(text, rules), List.of(), List.of(), List.of());
        } catch (IllegalArgumentException unreadable) {
            return new Read(List.of(), List.of(), List.of(), List.of(Words.sentence(unreadable)));
        }
    }

    private void read(List<Path> files) {
        Rules rules = session().rules();
        ImportTask.start(
                session(),
                files.size() == 1 ? String.valueOf(files.get(0).getFileName()) : Words.count(files.size(), "file"),
                task -> readFiles(files, rules, task),
                this::show);
    }

    /** A file that can't be read does not stop the rest. */
    private static Read readFiles(List<Path> files, Rules rules, ImportTask<Read> task) {
        Read read = new Read(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < files.size() && !task.isCancelled(); i++) {
            int finished = i;
            Path file = files.get(i);
            try {
                if (CreatureFiles.recognises(file)) {
                    read.creatures().addAll(CreatureFiles.read(file, rules, part -> {
                        if (task.isCancelled()) {
                            throw new CancellationException();
                        }
                        task.report((finished + part) / files.size());
                    }));
                } else {
                    (OpenedFile.isPicture(file) ? read.pictures() : read.others()).add(file);
                }
            } catch (BadFile unusable) {
                read.problems().add(unusable.getMessage());
            }
        }
        return read;
    }

    /** Opening a map would close the review, and there is one table, so a map is opened only if it comes first and without creatures. */
    private void show(Read read) {
        List<Path> maps = Lists.concat(read.others(), read.pictures());
        PictureRequest request = PictureRequest.showing(session());
        if (!read.creatures().isEmpty()) {
            session().notices().clear();
            CreatureReview.open(session(), read.creatures());
            tell(read.problems(), maps);
        } else if (maps.isEmpty()) {
            tell(read.problems(), maps);
        } else if (request != null && read.others().isEmpty()) {
            request.take(read.pictures());
            tell(read.problems(), List.of());
        } else {
            List<Path> spare = maps.subList(1, maps.size());
            libraryActions.importFrom(
                    maps.get(0),
                    Lists.minus(spare, read.others()::contains),
                    unused ->
                            tell(read.problems(), Lists.concat(Lists.minus(spare, read.pictures()::contains), unused)));
        }
    }

    private void tell(List<String> unread, List<Path> leftOut) {
        List<String> problems = new ArrayList<>(unread);
        leftOut.forEach(file -> problems.add(file.getFileName()
                + " holds no creatures, and is left out. If it is a map or an encounter, import it by itself."));
        problems.stream().limit(MOST_PROBLEMS).forEach(session().notices()::alertAlso);
        if (problems.size() > MOST_PROBLEMS) {
            session().notices().alertAlso("And " + (problems.size() - MOST_PROBLEMS) + " more could not be imported.");
        }
    }
}
