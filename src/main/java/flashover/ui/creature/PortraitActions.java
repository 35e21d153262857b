package flashover.ui.creature;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.play.Game;
import flashover.play.RosterCommand;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.ui.kit.Action;
import flashover.ui.session.Session;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import org.jspecify.annotations.Nullable;

/** Giving a creature a portrait, which is then kept for later encounters, and taking it away. */
public record PortraitActions(Session session) {
    /** Some of these can't be read, but whoever drops one on a token wants to be told that, and not to open a map. */
    private static final Pattern PICTURE =
            Pattern.compile("(?is).*\\.(png|jpe?g|jfif|webp|gif|bmp|tiff?|avif|heic|svg)");

    public List<Action> all() {
        CreatureActions actions = new CreatureActions(session);
        return List.of(
                actions.action(
                        "Portrait…",
                        it -> true,
                        it -> session.requests().imports().choosePortrait(giving(it))),
                actions.action("Remove portrait", it -> it.sheet().portrait() != null, it -> give(it, null)));
    }

    /** A picture that is dropped on a creature becomes its portrait. Any other drop is left to the window. */
    public void takeDrops(Node node, Function<DragEvent, @Nullable Creature> under) {
        Function<DragEvent, @Nullable Creature> target = event -> {
            List<File> files =
                    event.getDragboard().hasFiles() ? event.getDragboard().getFiles() : List.of();
            return files.size() == 1 && PICTURE.matcher(files.get(0).getName()).matches() ? under.apply(event) : null;
        };
        node.setOnDragOver(event -> {
            Creature creature = target.apply(event);
            pointOut(creature);
            if (creature != null) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        node.setOnDragExited(event -> pointOut(null));
        node.setOnDragDropped(event -> {
            Creature creature = target.apply(event);
            pointOut(null);
            if (creature != null) {
                session.requests()
                        .imports()
                        .readPortrait(event.getDragboard().getFiles().get(0).toPath(), giving(creature));
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    /** Keeps its portrait with the kept party's member of that name, or for the next monster of its kind. */
    void keep(Sheet sheet) {
        if (sheet.side() == Side.PARTY) {
            session.withParty(party -> party.change(members -> Lists.changed(
                    members, it -> it.name().equalsIgnoreCase(sheet.name()), it -> it.withPortrait(sheet.portrait()))));
        } else {
            session.notices().attempt(() -> session.home().monsterPortraits().keep(sheet.name(), sheet.portrait()));
        }
    }

    /** While a roll is wanted, the spotlight is that roll's. */
    private void pointOut(@Nullable Creature creature) {
        if (session.game().question() == null) {
            session.requests()
                    .spotlight()
                    .set(
                            creature == null
                                    ? Area.NONE
                                    : creature.squares(session.encounter().board()));
        }
    }

    /** Another encounter may be opened while the picture is read. */
    private Consumer<String> giving(Creature creature) {
        Game game = session.game();
        return portrait -> {
            Creature still = session.game().equals(game) ? session.encounter().find(creature.id()) : null;
            pointOut(null);
            if (still != null) {
                give(still, portrait);
            }
        };
    }

    private void give(Creature creature, @Nullable String portrait) {
        if (session.play(new RosterCommand.SetPortrait(creature.name(), portrait))) {
            keep(creature.sheet().withPortrait(portrait));
        }
    }
}
