package flashover.ui.library;

import flashover.art.Picture;
import flashover.encounter.Encounter;
import flashover.grid.Art;
import flashover.importers.Gridding;
import flashover.narration.Line;
import flashover.narration.Words;
import flashover.play.MapCommand;
import flashover.prep.Party;
import flashover.rules.Sheet;
import flashover.storage.BadFile;
import flashover.storage.Incoming;
import flashover.storage.Library;
import flashover.storage.RestorePoint;
import flashover.storage.SaveFile;
import flashover.storage.Scenes;
import flashover.storage.Slot;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import org.jspecify.annotations.Nullable;

/** The ways to an encounter other than the one in play, and to send one to someone else. {@code review} starts the review of a map, told whether its grid is still to be set. */
public record Shelf(Session session, FileDialogs dialogs, Consumer<Boolean> review) {
    public void showLibrary() {
        session.lobby().showPage(() -> new LibraryPage(this));
    }

    public void showNewEncounter() {
        session.lobby().showPage(() -> new NewEncounterPage(this));
    }

    /** A ready-made scene, with the GM's own party if there is one. */
    public Encounter readyMade(String id) {
        Encounter scene = Scenes.readyMade(id, session.rules(), SceneForms.freshSeed());
        return Party.inPlaceOfTheSample(session.rules(), scene, party());
    }

    private List<Sheet> party() {
        List<Sheet> party = new ArrayList<>();
        session.notices().attempt(() -> party.addAll(session.home().party().read()));
        return party;
    }

    public void open(Slot slot) {
        session.lobby().open(() -> session.home().library().open(slot));
    }

    public void importOne() {
        Path file = dialogs.open();
        if (file != null) {
            importFrom(file);
        }
    }

    public void importFrom(Path file) {
        Importing.start(session, file, incoming -> {
            boolean map = incoming.kind() != Incoming.Kind.ENCOUNTER;
            Encounter fresh =
                    map ? Party.outside(session.rules(), incoming.encounter(), party()) : incoming.encounter();
            session.lobby()
                    .open(() ->
                            new Library.Opened(fresh, session.home().library().newSlot(), incoming.notice()));
            if (map && session.encounter().equals(fresh)) {
                review.accept(incoming.kind() == Incoming.Kind.PICTURE);
            }
        });
    }

    /** The picture, or a map file's, starts as wide as the map. */
    public void layPicture() {
        Path file = dialogs.open();
        long seed = session.encounter().seed();
        if (file != null) {
            Importing.start(session, file, incoming -> {
                Art art = incoming.encounter().board().dressing().art();
                if (art == null || incoming.picture() == null) {
                    session.notices().alert(file + ": there is no picture in it");
                } else if (session.atTable()
                        && session.encounter().seed() == seed
                        && session.play(new MapCommand.LayArt(
                                Gridding.across(art, session.encounter().board().width()), false))) {
                    review.accept(true);
                }
            });
        }
    }

    public void export(Encounter encounter) {
        Path file = dialogs.save();
        if (file != null) {
            Background.run(
                    () -> {
                        Picture picture = artOf(encounter);
                        SaveFile.export(
                                file, encounter, session.home().ruleFiles().read(), picture);
                        return picture == null && encounter.board().dressing().art() != null;
                    },
                    artless -> {
                        if (artless) {
                            session.notices()
                                    .alert("Exported to " + file
                                            + ", but without its art, which is missing or damaged.");
                        } else {
                            session.notices().say("Exported to " + file);
                        }
                    },
                    failure -> session.notices().alert("It could not be exported. " + failure.getMessage()));
        }
    }

    /** Exporting is how a game is rescued, so it must not depend on the art. */
    private @Nullable Picture artOf(Encounter encounter) {
        try {
            return session.home().gallery().pictureOf(encounter);
        } catch (BadFile damaged) {
            return null;
        }
    }

    public void copyLog() {
        Encounter encounter = session.encounter();
        ClipboardContent text = new ClipboardContent();
        text.putString(encounter.name() + "\n" + String.join("\n", Line.transcript(encounter.log(), -1)) + "\n");
        Clipboard.getSystemClipboard().setContent(text);
        session.notices().say("The log is on the clipboard.");
    }

    /** Lists an encounter's restore points, newest first. A click goes back to one. */
    public void showRestorePoints(Slot slot) {
        session.saving().flush();
        Form form = new Form().note("Where the game stands now is kept as a restore point too.");
        for (RestorePoint point : slot.history()) {
            String moment = point.round() == 0 ? "As prepared" : Words.round(point.round());
            form.row(
                    Ui.grown(Ui.button(moment, () -> goBack(slot, point), "flat", "list-item")),
                    Ui.whole(Ui.label(when(point.made()), "muted")));
        }
        session.panels().show("Go back to", form);
    }

    public void reset(Slot slot) {
        session.saving().flush();
        slot.history().stream()
                .filter(point -> point.round() == 0)
                .findFirst()
                .ifPresentOrElse(
                        point -> goBack(slot, point),
                        () -> session.notices()
                                .warn("This encounter came here already in play, so it has no prepared state."));
    }

    private void goBack(Slot slot, RestorePoint point) {
        session.lobby().open(() -> {
            session.saving().close();
            session.notices().attempt(() -> slot.goBackTo(point));
            try {
                return session.home().library().open(slot);
            } catch (BadFile unusable) {
                if (!session.atTable()) {
                    throw unusable;
                }
                // The game on the table has let go of its save, and needs somewhere else to be kept.
                return new Library.Opened(
                        session.game().encounter(),
                        session.home().library().newSlot(),
                        unusable.getMessage() + ". This game goes on as a copy.");
            }
        });
    }

    static String when(Instant moment) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(moment.atZone(ZoneId.systemDefault()));
    }
}
