package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.Spell;
import flashover.rules.Spellbook;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The areas that the GM has made in the window. They are house rules like any other, in a file of their own. */
public record OwnSpells(Path file) {
    /** Replaces one of the same name. A file that holds anything else, or can't be read, is left alone. */
    public void keep(Spell spell) {
        Spell.Preset kept = new Spell.Preset("my-" + Names.id(spell.name()), spell);
        List<Spell.Preset> before = List.of();
        if (Files.exists(file)) {
            JsonDocument document = JsonDocument.read(file);
            document.normalizeFields(document.root(), JsonPointer.empty(), JsonDocument.fields(Spellbook.class));
            before = document.bind(document.root(), JsonPointer.empty(), Spellbook.class)
                    .spells();
        }
        SafeWrite.json(
                file,
                new Spellbook(Lists.plus(
                        Lists.minus(before, it -> Names.id(it.id()).equals(kept.id())), kept)));
    }
}
