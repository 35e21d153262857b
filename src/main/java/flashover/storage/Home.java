package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonPointer;
import flashover.play.KeptPortraits;
import flashover.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The user's Flashover folder. */
public record Home(Path folder, ArtStore artStore, Parties parties) {
    public Home(Path folder) {
        this(folder, new ArtStore(folder.resolve("art"), folder.resolve("cache")), new Parties(folder));
    }

    /** The party in use. */
    public KeptParty party() {
        return parties.inUse();
    }

    public static Home usual() {
        return new Home(Path.of(System.getProperty("user.home"), "Flashover"));
    }

    public Path rulesFolder() {
        return folder.resolve("rules");
    }

    /** The built-in rules, with the user's own if there are any. */
    public Rules rules() {
        return ruleFiles().read().rules();
    }

    public RulesFolder ruleFiles() {
        return Files.exists(rulesFolder()) ? RulesFolder.list(rulesFolder()) : RulesFolder.EMPTY;
    }

    /**
     * The file in which the GM can edit one item of the rules. If files set it already, it is the last of those, which could
     * override a new copy. Throws BadFile.
     */
    public Path copyAsHouseRule(RulesListing.Table table, RulesListing.Item item) {
        return ruleFiles().lastToSet(table.id(), item.name()).orElseGet(() -> writeCopy(table, item));
    }

    /** A file of that name that is there already is left as it is. */
    Path writeCopy(RulesListing.Table table, RulesListing.Item item) {
        Path file = rulesFolder().resolve(FileNames.json(table.id() + "." + item.name()));
        try {
            Files.createDirectories(rulesFolder());
            if (!Files.exists(file)) {
                SafeWrite.replace(file, item.asHouseRule().get().getBytes(UTF_8));
            }
            return file;
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** It remembers the files that it has read, so it is worth holding on to. */
    public OwnMonsters ownMonsters() {
        return new OwnMonsters(folder.resolve(OwnMonsters.FOLDER));
    }

    public MonsterPortraits monsterPortraits() {
        return new MonsterPortraits(folder.resolve("portraits.json"));
    }

    public KeptPortraits keptPortraits() {
        return new KeptPortraits(monsterPortraits()::find);
    }

    public OwnSpells ownSpells() {
        return new OwnSpells(rulesFolder().resolve("my-spells.json"));
    }

    public OwnHazards ownHazards() {
        return new OwnHazards(rulesFolder().resolve("my-hazards.json"));
    }

    public ErrorLog errorLog() {
        return new ErrorLog(folder.resolve("errors.log"));
    }

    /** Deleted encounters, which can be brought back. */
    public Library trash() {
        return new Library(folder.resolve("deleted"));
    }

    public Library library() {
        return new Library(folder.resolve("encounters"));
    }

    /** Preferences that can't be read go back to their defaults, with no message. */
    public Preferences preferences() {
        try {
            JsonDocument document = JsonDocument.read(preferencesFile());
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
