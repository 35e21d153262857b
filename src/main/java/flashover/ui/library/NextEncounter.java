package flashover.ui.library;

import static java.util.Objects.requireNonNull;

import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import flashover.play.CarryOver;
import flashover.prep.PartyPlacement;
import flashover.rules.Rules;
import flashover.storage.EncounterFolder;
import flashover.storage.Library;
import flashover.storage.SaveSummary;
import flashover.storage.Scenes;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/**
 * Takes the party from an encounter that has ended into another. How they stand is kept only in encounters, and moves only when the GM asks,
 * as a step that can be undone. So trying a scene out, or opening an old one, changes nothing anywhere else.
 */
public final class NextEncounter {
    private final LibraryActions libraryActions;
    private final Session session;
    /** The ending that was last on the table, and where it is saved. */
    private @Nullable Encounter ended;

    private @Nullable Path endedIn;
    /** The encounters that it has been carried into, and the step that did it. */
    private final Map<Path, Integer> carriedInto = new HashMap<>();

    public NextEncounter(LibraryActions libraryActions) {
        this.libraryActions = libraryActions;
        session = libraryActions.session();
        session.watch(this::noteEnding);
    }

    /** The one for an ending, and the one for a scene that was reached some other way. */
    public List<Action> actions() {
        return List.of(
                Action.of("Next encounter…", this::choose).when(this::atAnEnding),
                Action.of("Carry the party over", () -> carry(requireNonNull(ended)))
                        .when(() -> ended != null
                                && notBegun()
                                && Objects.equals(
                                        ended.settings().party(),
                                        session.encounter().settings().party()))
                        .withCaption(() -> ended == null
                                ? "Carry the party over"
                                : "Carry over from " + Names.isolated(Graphemes.abbreviate(ended.name(), 24)))
                        .offeredIf(() -> !carriedInto.containsKey(openFolder()) && sameHeroes()));
    }

    /** A building in a city fire is in prep too, but the party comes to it from the town. */
    private boolean notBegun() {
        City city = session.encounter().city();
        return session.encounter().turn().phase() == Turn.Phase.PREP && (city == null || city.hour() == 0);
    }

    /** The heroes of a sample scene are not offered to the GM's own party, whom they would join. */
    private boolean sameHeroes() {
        Encounter here = session.encounter();
        return ended != null
                && (here.party().isEmpty() || Lists.any(ended.wholeParty(), it -> here.find(it.name()) != null));
    }

    private @Nullable Path openFolder() {
        EncounterFolder folder = session.saving().folder();
        return folder == null ? null : folder.path();
    }

    private boolean atAnEnding() {
        Encounter encounter = session.encounter();
        boolean over = encounter.townOnTable()
                ? requireNonNull(encounter.city()).out()
                : encounter.turn().phase() == Turn.Phase.ENDED;
        return over && !encounter.wholeParty().isEmpty();
    }

    private void noteEnding() {
        if (atAnEnding()) {
            ended = session.game().encounter();
            endedIn = openFolder();
            carriedInto.clear();
        } else if (Objects.equals(endedIn, openFolder())) {
            ended = null;
        } else if (session.game().encounter().steps() < carriedInto.getOrDefault(openFolder(), 0)) {
            carriedInto.remove(openFolder());
        }
    }

    private void choose() {
        Form form = Ui.styled(new Form(), "wide")
                .note("The party goes on with its hit points, exhaustion and lasting conditions.");
        List<Button> prepared = new ArrayList<>();
        session.notices().attempt(() -> {
            for (Library.Item item : session.home().library().list()) {
                SaveSummary it = item.summary();
                if (it != null
                        && it.turn().phase() == Turn.Phase.PREP
                        && !item.folder().isConflictCopy()
                        && !item.folder().path().equals(endedIn)
                        && Objects.equals(
                                it.party(), session.encounter().settings().party())) {
                    prepared.add(Ui.withTooltip(
                            going(it.name(), from -> libraryActions.open(item.folder())),
                            "Last opened " + LibraryActions.when(item.played())));
                }
            }
        });
        List<Button> fresh = new ArrayList<>();
        for (String id : Scenes.READY_MADE) {
            session.notices()
                    .attempt(() -> fresh.add(going(
                            Scenes.preview(id, session.folderRules()).name(),
                            from -> session.navigation().openNew(() -> readyMade(id, from)))));
        }
        fresh.add(generated("Any other building…", NewEncounterPage.Kind.FIRE));
        fresh.add(generated("Any other chase…", NewEncounterPage.Kind.CHASE));
        fresh.add(generated("A city fire…", NewEncounterPage.Kind.CITY));
        section(form, "Prepared for this party", prepared);
        section(form, "A new scene", fresh);
        session.offer("Next encounter", form);
    }

    private Button generated(String label, NewEncounterPage.Kind kind) {
        return Ui.button(
                label,
                () -> fromTheEnding(from -> session.navigation()
                        .showPage(() -> new NewEncounterPage(libraryActions, kind, () -> carry(from)))),
                "chip");
    }

    private Encounter readyMade(String id, Encounter from) {
        Rules rules = session.folderRules();
        return SceneForms.asTheGmPlays(
                session,
                PartyPlacement.inPlaceOfTheSample(
                        rules,
                        Scenes.readyMade(id, rules, SceneForms.freshSeed()),
                        from.wholeParty().stream().map(Creature::sheet).toList()));
    }

    private static void section(Form form, String caption, List<Button> buttons) {
        if (!buttons.isEmpty()) {
            form.row(Ui.grown(Ui.column(
                    "form-cell",
                    Ui.label(caption, "caption"),
                    Ui.styled(new FlowPane(buttons.toArray(Node[]::new)), "chips"))));
        }
    }

    private Button going(String name, Consumer<Encounter> opening) {
        return Ui.button(
                name,
                () -> fromTheEnding(from -> {
                    Path left = openFolder();
                    opening.accept(from);
                    if (!Objects.equals(left, openFolder())) {
                        carry(from);
                    }
                }),
                "chip");
    }

    /** Play goes on while the list is open, so the party is taken as it is at the click. */
    private void fromTheEnding(Consumer<Encounter> going) {
        if (atAnEnding()) {
            going.accept(session.game().encounter());
        } else {
            session.notices().warn("End the encounter first.");
        }
    }

    private void carry(Encounter from) {
        session.withParty(party -> {
            if (session.play(new CarryOver(from, party.read()))) {
                carriedInto.put(
                        requireNonNull(openFolder()), session.encounter().steps());
                session.selection().set(null);
                if (session.notices().current().get() == null) {
                    session.notices().say("The party is as it left " + Names.isolated(from.name()) + ".");
                }
            }
        });
    }
}
