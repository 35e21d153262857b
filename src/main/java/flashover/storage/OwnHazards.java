package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.HazardTraits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The hazards that the GM has made in the window. They are house rules like any other, in a file of their own. */
public record OwnHazards(Path file) {
    public static final String PREFIX = "my-";

    record Contents(List<HazardTraits.Preset> hazards) {}

    /** Replaces one of the same name. A file that holds anything else, or can't be read, is left alone. */
    public void keep(HazardTraits traits) {
        HazardTraits.Preset kept = new HazardTraits.Preset(PREFIX + Names.id(traits.name()), traits);
        List<HazardTraits.Preset> before = List.of();
        if (Files.exists(file)) {
            JsonDocument document = JsonDocument.read(file);
            document.normalizeFields(document.root(), JsonPointer.empty(), JsonDocument.fields(Contents.class));
            before = document.bind(document.root(), JsonPointer.empty(), Contents.class)
                    .hazards();
        }
        SafeWrite.json(
                file,
                new Contents(Lists.plus(
                        Lists.minus(before, it -> Names.id(it.id()).equals(kept.id())), kept)));
    }
}
