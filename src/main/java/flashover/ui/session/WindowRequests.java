package flashover.ui.session;

import static java.util.Objects.requireNonNull;

import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.SpellCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** What one part of the window asks of another that it can't see. */
public final class WindowRequests {
    private final ObjectProperty<Area> spotlight = new SimpleObjectProperty<>(Area.NONE);
    private final List<Consumer<String>> quickEntries = new ArrayList<>();
    private @Nullable CreatureImports imports;
    private BiConsumer<String, Consumer<Square>> squarePicker = (question, picked) -> {};

    private Consumer<SpellCommand.Cast> spellAiming = cast -> {};

    /** Has the GM aim a spell, and casts it. */
    public void castSpell(SpellCommand.Cast unaimed) {
        spellAiming.accept(unaimed);
    }

    public void onCastSpell(Consumer<SpellCommand.Cast> aiming) {
        spellAiming = aiming;
    }

    /** The squares that the roll being typed is about. */
    public ObjectProperty<Area> spotlight() {
        return spotlight;
    }

    /** Starts typing at the creature in focus, with this text. */
    public void quickEntry(String text) {
        quickEntries.forEach(field -> field.accept(text));
    }

    public void onQuickEntry(Consumer<String> field) {
        quickEntries.add(field);
    }

    public CreatureImports imports() {
        return requireNonNull(imports);
    }

    public void onImports(CreatureImports importer) {
        imports = importer;
    }

    /** Has the GM click a square, and passes it on. */
    public void pickSquare(String question, Consumer<Square> picked) {
        squarePicker.accept(question, picked);
    }

    public void onPickSquare(BiConsumer<String, Consumer<Square>> map) {
        squarePicker = map;
    }
}
