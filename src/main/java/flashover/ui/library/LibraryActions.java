package flashover.ui.library;

import flashover.art.Picture;
import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.grid.Art;
import flashover.importers.PictureGrid;
import flashover.narration.LogLine;
import flashover.play.MapCommand;
import flashover.prep.PartyPlacement;
import flashover.rules.Sheet;
import flashover.storage.ArtStore;
import flashover.storage.BadFile;
import flashover.storage.EncounterFolder;
import flashover.storage.FileNames;
import flashover.storage.HouseRules;
import flashover.storage.Library;
import flashover.storage.OpenedFile;
import flashover.storage.SaveFile;
import flashover.storage.ScenePictures;
import flashover.storage.Scenes;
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
import java.util.function.Predicate;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import org.jspecify.annotations.Nullable;

/** The ways to an encounter other than the one in play, and to send one to someone else. {@code review} starts the review of a map, told whether its grid is still to be set. */
public record LibraryActions(Session session, FileDialogs dialogs, Consumer<Boolean> review) {
    public void showLibrary() {
        session.navigation().showPage(() -> new LibraryPage(this));
    }

    public void showNewEncounter() {
        session.navigation().showPage(() -> new NewEncounterPage(this, NewEncounterPage.Kind.FIRE, () -> {}));
    }

    public void showNewCity() {
        session.navigation().showPage(() -> new NewEncounterPage(this, NewEncounterPage.Kind.CITY, () -> {}));
    }

    public void showNewChase() {
        session.navigation().showPage(() -> new NewEncounterPage(this, NewEncounterPage.Kind.CHASE, () -> {}));
    }

    /** A ready-made scene, with the GM's own party if there is one. */
    public Encounter readyMade(String id) {
        Encounter scene = Scenes.readyMade(id, session.folderRules(), SceneForms.freshSeed());
        return SceneForms.asTheGmPlays(
                session, PartyPlacement.inPlaceOfTheSample(session.folderRules(), scene, party()));
    }

    /** The same for a card in the library, which is quicker to make. */
    Encounter preview(String id) {
        return PartyPlacement.inPlaceOfTheSample(
                session.folderRules(), Scenes.preview(id, session.folderRules()), party());
    }

    private List<Sheet> party() {
        List<Sheet> party = new ArrayList<>();
        session.withParty(kept -> party.addAll(kept.read()));
        return party;
    }

    public void open(EncounterFolder folder) {
        session.navigation().open(() -> session.home().library().open(folder));
    }

    public void importFiles() {
        new Importing(this).importFiles();
    }

    public void paste() {
        new Importing(this).paste();
    }

    /** Opens a map or an encounter, and then hands {@code then} those of the {@code pictures} that it had no use for. */
    void importFrom(Path file, List<Path> pictures, Consumer<List<Path>> then) {
        ImportTask.start(session, file, opened -> {
            boolean map = opened.kind() != OpenedFile.Kind.ENCOUNTER;
            Encounter fresh = map
                    ? SceneForms.asTheGmPlays(
                            session, PartyPlacement.outside(session.folderRules(), opened.encounter(), party()))
                    : opened.encounter();
            session.artLoader().portraits().retry();
            session.navigation()
                    .open(() -> new Library.Opened(
                            fresh, opened.houseRules(), session.home().library().newFolder(), opened.notice()));
            ScenePictures wanted = opened.scenePictures();
            if (map && !fresh.townOnTable() && session.encounter().equals(fresh)) {
                review.accept(opened.kind() == OpenedFile.Kind.PICTURE);
                if (wanted != null) {
                    PictureRequest request = new PictureRequest(this, wanted);
                    if (pictures.isEmpty()) {
                        request.ask();
                    } else {
                        request.take(pictures);
                    }
                }
            }
            then.accept(wanted == null ? pictures : Lists.minus(pictures, wanted.chosen(pictures)::contains));
        });
    }

    /** The picture, or a map file's, starts as wide as the map. */
    public void layPicture() {
        Path file = dialogs.open();
        long seed = session.encounter().seed();
        if (file != null) {
            ImportTask.start(session, file, opened -> {
                Art art = opened.encounter().board().extras().art();
                if (art == null || opened.picture() == null) {
                    session.notices().alert(file + ": there is no picture in it");
                } else if (session.atTable()
                        && session.encounter().seed() == seed
                        && session.play(new MapCommand.LayArt(
                                PictureGrid.across(
                                        art, session.encounter().board().width()),
                                false))) {
                    review.accept(true);
                }
            });
        }
    }

    /** Exports the encounter on the table. */
    public void export() {
        Encounter encounter = session.game().encounter();
        HouseRules rules = session.saving().game().houseRules();
        export(encounter.name(), file -> write(file, encounter, rules));
    }

    void export(EncounterFolder folder, String name) {
        HouseRules inFolder = session.rulesInForce().inFolder();
        export(name, file -> {
            OpenedFile saved = OpenedFile.encounter(folder.save());
            return write(file, saved.encounter(), inFolder.orRecorded(saved.houseRules()));
        });
    }

    private void export(String name, Predicate<Path> writing) {
        Path chosen = dialogs.save(FileNames.json(name));
        if (chosen != null) {
            Path file = FileNames.withJson(chosen);
            BackgroundWork.run(
                    () -> writing.test(file),
                    whole -> {
                        if (whole) {
                            session.notices().say("Exported to " + file);
                        } else {
                            session.notices()
                                    .alert("Exported to " + file
                                            + ", but without its art, which is missing or damaged.");
                        }
                    },
                    failure -> session.notices().alert("It could not be exported. " + failure.getMessage()));
        }
    }

    /** Returns false if its art or a portrait had to be left out. */
    private boolean write(Path file, Encounter encounter, HouseRules rules) {
        Picture picture = artOf(encounter);
        List<Picture> portraits = session.home().artStore().portraitsOf(encounter);
        SaveFile.export(file, encounter, rules, picture, portraits);
        return (picture != null || encounter.board().extras().art() == null)
                && portraits.size() == ArtStore.portraitIds(encounter).size();
    }

    /** Exporting is how a game is rescued, so it must not depend on the art. */
    private @Nullable Picture artOf(Encounter encounter) {
        try {
            return session.home().artStore().pictureOf(encounter);
        } catch (BadFile damaged) {
            return null;
        }
    }

    public void copyLog() {
        Encounter encounter = session.encounter();
        ClipboardContent text = new ClipboardContent();
        text.putString(encounter.name() + "\n" + String.join("\n", LogLine.transcript(encounter.log(), -1)) + "\n");
        Clipboard.getSystemClipboard().setContent(text);
        session.notices().say("The log is on the clipboard.");
    }

    static String when(Instant moment) {
        return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(moment.atZone(ZoneId.systemDefault()));
    }
}
