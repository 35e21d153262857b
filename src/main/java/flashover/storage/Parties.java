package flashover.storage;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Settings;
import flashover.rules.Edition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The kept parties, one for each table that the GM runs. The first has no id, and is {@code party.json}. Each other has a folder of its own
 * with a generated name, so that a party may be called anything and is never taken for a conflict copy of another.
 */
public final class Parties {
    private static final String FILE = "party.json";

    private final Path folder;
    private final KeptParty first;
    /** Each remembers what it last read, which is how it notices another computer's changes. */
    private final Map<String, KeptParty> others = new ConcurrentHashMap<>();

    private volatile @Nullable String idInUse;

    Parties(Path home) {
        folder = home.resolve("parties");
        first = new KeptParty(home.resolve(FILE));
    }

    public @Nullable String idInUse() {
        return idInUse;
    }

    public KeptParty inUse() {
        return get(idInUse);
    }

    public void use(@Nullable String id) {
        idInUse = id;
    }

    /** One that is not in this folder is empty. */
    public KeptParty get(@Nullable String id) {
        return id == null
                ? first
                : others.computeIfAbsent(
                        id, it -> new KeptParty(folder.resolve(it).resolve(FILE)));
    }

    /** The first party's, which is empty, and then the others' in order of name. Throws BadFile. */
    public List<Optional<String>> ids() {
        List<String> ids = new ArrayList<>(Stream.ofNullable(idInUse).toList());
        if (Files.isDirectory(folder)) {
            try (Stream<Path> folders = Files.list(folder)) {
                folders.map(it -> String.valueOf(it.getFileName()))
                        .filter(id -> Settings.isPartyId(id) && get(id).exists())
                        .forEach(ids::add);
            } catch (IOException failure) {
                throw BadFile.of(folder, failure);
            }
        }
        return Stream.concat(
                        Stream.of(Optional.<String>empty()),
                        ids.stream()
                                .distinct()
                                .sorted(comparing(this::name, String.CASE_INSENSITIVE_ORDER))
                                .map(Optional::of))
                .toList();
    }

    public String name(@Nullable String id) {
        String unnamed = id == null ? "First party" : "Party " + id;
        try {
            return requireNonNullElse(get(id).name(), unnamed);
        } catch (BadFile unreadable) {
            return unnamed;
        }
    }

    /** Returns its id. Throws BadFile, or IllegalArgumentException if the name is blank or taken. */
    public String create(String name, Edition edition) {
        String id = UUID.randomUUID().toString().substring(0, 8);
        rename(id, name);
        get(id).playBy(edition);
        return id;
    }

    /** Throws as {@link #create} does. */
    public void rename(@Nullable String id, String name) {
        if (ids().stream()
                .anyMatch(it -> !it.equals(Optional.ofNullable(id))
                        && name(it.orElse(null)).equalsIgnoreCase(name.strip()))) {
            throw new IllegalArgumentException("there is already a party called " + Names.isolated(name.strip()));
        }
        get(id).rename(name);
    }
}
