package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import flashover.rules.Rules;
import java.nio.file.Files;
import java.nio.file.Path;

/** The user's Flashover folder. */
public record Home(Path folder, Gallery gallery) {
    public Home(Path folder) {
        this(folder, new Gallery(folder.resolve("art"), folder.resolve("cache")));
    }

    public static Home usual() {
        return new Home(Path.of(System.getProperty("user.home"), "Flashover"));
    }

    public Path rulesFolder() {
        return folder.resolve("rules");
    }

    /** The built-in rules, with the user's own if there are any. */
    public Rules rules() {
        return Files.exists(rulesFolder()) ? RulesFiles.with(rulesFolder()) : RulesFiles.builtIn();
    }

    public OwnHazards ownHazards() {
        return new OwnHazards(rulesFolder().resolve("my-hazards.json"));
    }

    public KeptParty party() {
        return new KeptParty(folder.resolve("party.json"));
    }

    /** Deleted encounters, which can be brought back. */
    public Library trash() {
        return new Library(folder.resolve("deleted"));
    }

    public Library library() {
        return new Library(folder.resolve("encounters"));
    }

    /** Preferences that can't be read are not worth a message: they go back to their defaults. */
    public Preferences preferences() {
        try {
            Document document = Document.read(preferencesFile());
            return document.bind(document.root(), JsonPointer.empty(), Preferences.class);
        } catch (BadFile unreadable) {
            return Preferences.DEFAULT;
        }
    }

    public void keep(Preferences preferences) {
        SafeWrite.json(preferencesFile(), preferences);
    }

    private Path preferencesFile() {
        return folder.resolve("preferences.json");
    }
}
