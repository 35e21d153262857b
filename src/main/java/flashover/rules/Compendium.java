package flashover.rules;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bestiary and the spells. They are far larger than the other rules, so each is read only when it is first wanted. */
public final class Compendium {
    static final Compendium EMPTY = new Compendium(() -> new Bestiary(List.of()), () -> new Spellbook(List.of()));

    private final Supplier<Bestiary> readBestiary;
    private final Supplier<Spellbook> readSpellbook;
    private @Nullable Bestiary bestiary;
    private @Nullable Spellbook spellbook;

    public Compendium(Supplier<Bestiary> readBestiary, Supplier<Spellbook> readSpellbook) {
        this.readBestiary = readBestiary;
        this.readSpellbook = readSpellbook;
    }

    synchronized Bestiary bestiary() {
        if (bestiary == null) {
            bestiary = readBestiary.get();
        }
        return bestiary;
    }

    /** This reads both, so it is not for anything that has to be quick. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Compendium that
                        && bestiary().equals(that.bestiary())
                        && spellbook().equals(that.spellbook()));
    }

    @Override
    public int hashCode() {
        return Objects.hash(bestiary(), spellbook());
    }

    synchronized Spellbook spellbook() {
        if (spellbook == null) {
            spellbook = readSpellbook.get();
        }
        return spellbook;
    }
}
