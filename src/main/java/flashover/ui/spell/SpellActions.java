package flashover.ui.spell;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Source;
import flashover.encounter.Zone;
import flashover.grid.Square;
import flashover.play.SpellCommand;
import flashover.play.TableCommand;
import flashover.rules.Side;
import flashover.rules.Spell;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.map.MapOverlay;
import flashover.ui.map.MapView;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** The ways into casting a spell, and moving or ending what it leaves, from the rest of the window. */
public final class SpellActions implements MapOverlay {
    private final Session session;
    private final MapView map;

    /** What the GM has typed for casters whose sheets have none, by name. */
    private final Map<String, Integer> typedDcs = new HashMap<>();

    public SpellActions(Session session, MapView map) {
        this.session = session;
        this.map = map;
        map.add(this);
        session.requests().onCastSpell(this::aim);
        session.watch(() -> {
            if (map.tool().get() instanceof SpellTool tool && tool.outdated()) {
                map.take(Icon.POINTER);
            }
        });
    }

    /** Starts aiming a spell on the map. With no level, it is cast at its own. */
    public static void cast(Session session, Creature caster, String spellId, @Nullable Integer level) {
        Spell spell = session.rules().spellbook().find(spellId);
        session.requests()
                .castSpell(SpellCommand.Cast.of(spell, null, null, caster.name())
                        .withLevel(level == null || level < requireNonNullElse(spell.level(), 0) ? null : level));
    }

    /** On the Now card, casting is put forward only for a party member. A monster has its own list. */
    public List<Action> all() {
        return List.of(
                Action.of("Cast a spell…", () -> SpellForm.open(session))
                        .on("Shortcut+Shift+S")
                        .offeredIf(() -> session.encounter().turn().playing()
                                && session.selection().focus() != null
                                && requireNonNull(session.selection().focus()).side() == Side.PARTY),
                Action.of("Move a spell's area", () -> move(movable().get(0)))
                        .when(() -> !movable().isEmpty())
                        .worded(() -> "Move " + Names.isolated(movable().get(0).name()))
                        .offeredIf(() -> ofTheFocus(movable().get(0))));
    }

    @Override
    public void under(Pen pen) {
        session.encounter()
                .zones()
                .forEach(zone -> SpellPreview.drawReach(pen, zone.effect(), zone.squares(), zone.edges()));
    }

    @Override
    public List<Action> actions(Square square) {
        List<Action> actions = new ArrayList<>();
        for (Zone zone : session.encounter().zones()) {
            if (zone.cause().source() == Source.SPELL && zone.squares().contains(square)) {
                if (movable().contains(zone)) {
                    actions.add(Action.of("Move " + Names.isolated(zone.name()), () -> move(zone)));
                }
                actions.add(Action.of(
                        "End " + Names.isolated(zone.name()),
                        () -> session.play(new TableCommand.Dismiss(zone.name(), square))));
            }
        }
        return actions;
    }

    /** One with nothing to aim or to choose is cast at once. */
    private void aim(SpellCommand.Cast cast) {
        if (session.game().question() != null) {
            session.waitForRoll();
            return;
        }
        CastingFields fields = new CastingFields(session.encounter(), cast, typedDcs, map::requestFocus);
        SpellTool tool = new SpellTool(session, fields);
        if (!tool.needsAiming() && !fields.matter()) {
            session.play(cast);
            return;
        }
        fields.onChange(map::redraw);
        map.take(tool, tool.start(), spot -> false);
        Platform.runLater(fields::focusDc);
    }

    private void move(Zone zone) {
        map.take(new MoveAreaTool(session, zone));
    }

    /** Those of the creature in focus come first. */
    private List<Zone> movable() {
        return session.encounter().zones().stream()
                .filter(it -> it.effect().moves() != null && it.layout() != null)
                .sorted(comparing(it -> !ofTheFocus(it)))
                .toList();
    }

    private boolean ofTheFocus(Zone zone) {
        Creature focus = session.selection().focus();
        return focus != null && Integer.valueOf(focus.id()).equals(zone.cause().user());
    }
}
