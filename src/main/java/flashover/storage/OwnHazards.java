package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import flashover.encounter.Lists;
import flashover.rules.Names;
import flashover.rules.Traits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The hazards that the GM has made in the window. They are house rules like any other, in a file of their own. */
public record OwnHazards(Path file) {
    public static final String PREFIX = "my-";

    record Contents(List<Traits.Preset> hazards) {}

    /** Replaces one of the same name. A file that holds anything else, or can't be read, is left alone. */
    public void keep(Traits traits) {
        Traits.Preset kept = new Traits.Preset(PREFIX + Names.id(traits.name()), traits);
        List<Traits.Preset> before = List.of();
        if (Files.exists(file)) {
            Document document = Document.read(file);
            document.respell(document.root(), JsonPointer.empty(), Document.fields(Contents.class));
            before = document.bind(document.root(), JsonPointer.empty(), Contents.class)
                    .hazards();
        }
        SafeWrite.json(
                file,
                new Contents(Lists.plus(
                        Lists.minus(before, it -> Names.id(it.id()).equals(kept.id())), kept)));
    }
}
