package flashover.ui.library;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.rules.Sheet;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import java.util.List;
import java.util.function.Consumer;

/** The choices that one kind of new encounter has of its own. */
interface SceneChoices {
    /** {@code ready} is false while something of it is still being worked out. */
    record Preview(Encounter encounter, String facts, String text, boolean ready) {}

    Form form();

    /** Each draws some part of the scene again. */
    List<Action> rerolls();

    /** Shows the scene once or more. Throws IllegalArgumentException for a choice that makes none. */
    void make(List<Sheet> party, Settings settings, Consumer<Preview> show);

    /** The GM has clicked the preview. */
    default void clicked(Square square) {}

    /** Its scene is no longer wanted. */
    default void cancel() {}
}
