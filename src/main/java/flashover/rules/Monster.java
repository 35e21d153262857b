package flashover.rules;

import flashover.common.Lazy;
import flashover.common.Names;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entry of the bestiary. Listing and searching it are cheap: its text is parsed only when its {@link #sheet} is first wanted. */
public final class Monster {
    /** What a list of monsters shows. {@code formerly} is its id in 2014, if it has been renamed. */
    public record Heading(
            String id, @Nullable String formerly, String name, double challenge, String type, Size size) {}

    private final Heading heading;
    private final Lazy<String> text;
    private final Lazy<MonsterEntry> entry;
    private final Lazy<Sheet> sheet;

    public Monster(
            Heading heading,
            Supplier<String> text,
            Supplier<MonsterEntry> entry,
            Function<MonsterEntry, Sheet> parser) {
        this.heading = heading;
        this.text = new Lazy<>(() -> text.get().toLowerCase(Locale.ROOT));
        this.entry = new Lazy<>(entry);
        sheet = new Lazy<>(() -> parser.apply(this.entry.get()));
    }

    public String id() {
        return heading.id();
    }

    public String name() {
        return heading.name();
    }

    public double challenge() {
        return heading.challenge();
    }

    public String type() {
        return heading.type();
    }

    public Size size() {
        return heading.size();
    }

    /** All the words of its stat block, in lower case, to search in. */
    public String text() {
        return text.get();
    }

    public MonsterEntry entry() {
        return entry.get();
    }

    public Sheet sheet() {
        return sheet.get();
    }

    Monster withoutFeatures() {
        return new Monster(heading, text, entry, MonsterEntry::sheet);
    }

    boolean wasCalled(String name) {
        return heading.formerly() != null && Names.alike(heading.formerly(), name.replace('/', '-'));
    }

    /** "1/4" or "5". */
    public static String rating(double challenge) {
        return challenge > 0 && challenge < 1 ? "1/" + Math.round(1 / challenge) : Long.toString(Math.round(challenge));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Monster that && entry().equals(that.entry()));
    }

    @Override
    public int hashCode() {
        return id().hashCode();
    }
}
