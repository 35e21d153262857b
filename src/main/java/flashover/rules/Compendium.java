package flashover.rules;

import flashover.common.Lazy;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An edition's bestiary and spells, and the other edition. They are far larger than the other rules, so each is read only when it is first wanted. */
public final class Compendium {
    static final Compendium EMPTY =
            new Compendium(Edition.E2014, () -> Bestiary.EMPTY, () -> new Spellbook(List.of()), () -> {
                throw new IllegalStateException("These tables have no other edition");
            });

    private final Edition edition;
    private final Lazy<Bestiary> bestiary;
    private final Lazy<Spellbook> spellbook;
    private final Supplier<Rules> otherEdition;

    public Compendium(
            Edition edition, Supplier<Bestiary> bestiary, Supplier<Spellbook> spellbook, Supplier<Rules> otherEdition) {
        this.edition = edition;
        this.bestiary = new Lazy<>(bestiary);
        this.spellbook = new Lazy<>(spellbook);
        this.otherEdition = otherEdition;
    }

    Edition edition() {
        return edition;
    }

    Bestiary bestiary() {
        return bestiary.get();
    }

    Spellbook spellbook() {
        return spellbook.get();
    }

    Rules otherEdition() {
        return otherEdition.get();
    }

    /** This reads both books, so it is not for anything that has to be quick. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Compendium that
                        && edition == that.edition
                        && bestiary().equals(that.bestiary())
                        && spellbook().equals(that.spellbook()));
    }

    @Override
    public int hashCode() {
        return Objects.hash(edition, bestiary(), spellbook());
    }
}
