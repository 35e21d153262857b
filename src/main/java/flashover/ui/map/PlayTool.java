package flashover.ui.map;

import static java.util.Objects.requireNonNullElse;

import flashover.audience.Badge;
import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Edge;
import flashover.narration.AttackWords;
import flashover.narration.Explanations;
import flashover.narration.Words;
import flashover.play.ActionCommand;
import flashover.play.MapCommand;
import flashover.play.RescueCommand;
import flashover.rules.ConditionEffect;
import flashover.ui.kit.Icon;
import flashover.ui.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tool in hand unless another is picked. A click goes to the token, else the door, else the fire. */
record PlayTool(Session session, HazardPathCache pathCache) implements Tool {
    private static final double DOOR_REACH = 0.22;
    private static final int LONGEST_TITLE = 60;

    @Override
    public String name() {
        return "Play";
    }

    @Override
    public Icon icon() {
        return Icon.POINTER;
    }

    @Override
    public String key() {
        return "V";
    }

    @Override
    public String hint(MapPoint spot) {
        Encounter encounter = session.encounter();
        Explanations words = session.explanations();
        Creature token = TokenPainter.at(encounter, spot);
        Edge door = door(spot);
        if (token == null && door != null) {
            Creature forcer = forcer(door);
            return words.barrier(door)
                    + Words.DOT
                    + (forcer != null ? "click for " + Names.isolated(forcer.name()) + " to force it " : "click to ")
                    + (encounter.board().barrier(door).passable() ? "shut" : "open");
        }
        String square =
                words.square(spot.square(), token == null ? session.selection().focus() : null);
        if (token != null) {
            String drag = "drag or M to " + (encounter.turn().belongsTo(token) ? "move" : "place");
            return Words.joinWithDots(List.of(
                    Names.isolated(token.name()),
                    sight(token),
                    words.statuses(token),
                    attackerOf(token) == null ? square : spot.square().toString(),
                    drag));
        }
        return burning(spot) ? square + Words.DOT + "click to douse" : square;
    }

    @Override
    public String spoken(MapPoint spot) {
        Creature token = TokenPainter.at(session.encounter(), spot);
        Creature attacker = token == null ? null : attackerOf(token);
        return token == null || attacker == null
                ? ""
                : attackWords().of(attacker, token).toString();
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        Creature token = TokenPainter.at(session.encounter(), spot);
        Edge door = door(spot);
        if (token != null) {
            pen.border(token.squares(pen.board()), Palette.faded(Palette.TEXT, 0.7), 1);
            // While a roll is wanted, the only one to stand out is whoever it is for.
            Creature attacker = attackerOf(token);
            if (attacker != null) {
                TargetCard.of(title(token), attackWords().of(attacker, token))
                        .draw(pen, token.at(), token.span(), attacker.at());
            } else if (session.game().question() == null) {
                pen.callout(title(token), token.at(), token.span(), Palette.TEXT);
            }
        } else if (door != null) {
            pen.bar(door, 0, 1, Math.max(6, pen.view().cell() / 3), 0, Palette.faded(Palette.ACCENT, 0.6));
        } else if (burning(spot)) {
            DouseTool.mark(pen, spot.square());
        } else {
            pen.border(Area.of(spot.square()), Palette.faded(Palette.TEXT, 0.5), 1);
        }
    }

    @Override
    public boolean click(MapPoint spot) {
        Creature token = TokenPainter.at(session.encounter(), spot);
        Edge door = door(spot);
        if (token == null && door != null) {
            Creature forcer = forcer(door);
            session.play(
                    forcer != null
                            ? new RescueCommand.Force(forcer.name(), door)
                            : new MapCommand.Door(
                                    door,
                                    !session.encounter().board().barrier(door).passable()));
        } else if (token == null && burning(spot)) {
            session.play(new ActionCommand.Douse(spot.square(), null));
        } else {
            session.selection().set(token);
        }
        return false;
    }

    @Override
    public void shiftClick(MapPoint spot) {
        Creature token = TokenPainter.at(session.encounter(), spot);
        if (token == null) {
            click(spot);
        } else {
            session.selection().toggle(token);
        }
    }

    @Override
    public @Nullable Drag shiftDrag(MapPoint from) {
        return TokenPainter.at(session.encounter(), from) == null ? new SelectionBox(session, from) : drag(from);
    }

    @Override
    public @Nullable Drag drag(MapPoint from) {
        Creature token = TokenPainter.at(session.encounter(), from);
        if (token != null && session.selection().has(token) && GroupDrag.possible(session)) {
            return new GroupDrag(session, from.square());
        }
        if (token != null) {
            // One that is refused must not turn into a pan.
            return requireNonNullElse(
                    TokenDrag.of(session, pathCache, token, from.square()),
                    Drag.of(from, (pen, to) -> {}, to -> "", to -> false));
        }
        return session.encounter().fire().fresh().contains(from.square()) ? new FireDrag(session, from.square()) : null;
    }

    /** Whether the creature in focus can see it, unless the card of an attack is there to say so. */
    private String sight(Creature token) {
        Creature viewer = session.selection().focus();
        return viewer == null || viewer.id() == token.id() || attackerOf(token) != null
                ? ""
                : attackWords().sight(viewer, token);
    }

    /** Its name, and those of its badges. */
    private String title(Creature token) {
        List<Badge> badges = Badge.of(session.rules(), session.encounter(), token);
        return Names.isolated(token.name())
                + (badges.isEmpty()
                        ? ""
                        : ": "
                                + Graphemes.abbreviate(
                                        String.join(
                                                ", ",
                                                badges.stream().map(Badge::name).toList()),
                                        LONGEST_TITLE));
    }

    /** The foe of this creature whose turn it is. It stays so while the target is selected to have its damage typed. */
    private @Nullable Creature attackerOf(Creature token) {
        Creature acting = session.selection().acting();
        return acting != null
                        && session.game().question() == null
                        && !token.dead()
                        && acting.side().opposes(token.side())
                        && !acting.hasEffect(ConditionEffect.NO_ACTIONS, session.rules())
                ? acting
                : null;
    }

    private AttackWords attackWords() {
        return new AttackWords(session.rules(), session.encounter());
    }

    /** Who would try this door, if it is stuck or barred. With nobody acting, it opens at the GM's touch. */
    private @Nullable Creature forcer(Edge door) {
        return session.encounter().building().jam(door) == null
                ? null
                : session.selection().focus();
    }

    private boolean burning(MapPoint spot) {
        return session.encounter().fire().burning().contains(spot.square());
    }

    private @Nullable Edge door(MapPoint spot) {
        Edge edge = spot.edge();
        return spot.distanceToEdge() <= DOOR_REACH
                        && session.encounter().board().barrier(edge).hinged()
                ? edge
                : null;
    }
}
