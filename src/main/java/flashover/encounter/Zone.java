package flashover.encounter;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Edge;
import flashover.rules.AreaShape;
import flashover.rules.DamageType;
import flashover.rules.Immunity;
import flashover.rules.MapEffect;
import flashover.rules.Rules;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A lasting area: weather, a swarm, a spell, or with no squares a rule for the whole scene. It has its own copy of its
 * {@code effect}. {@code struck} are those that it has acted on, and won't again yet, and {@code inside} those that were in it when it last looked. */
@RecordBuilder
public record Zone(
        MapEffect.LastingArea effect,
        Cause cause,
        Volume volume,
        @Nullable Expiry until,
        List<Integer> struck,
        List<Integer> inside,
        @Nullable Layout layout)
        implements ZoneBuilder.With {
    /**
     * How a spell's area was laid out, so that it can be laid out again elsewhere. {@code anchor} is the square that it was put on or, for one that
     * {@code follows} its caster, where the caster stood, with the aim {@code dx} and {@code dy} from there. A wall's {@code edges} each hold the barrier that was there before it.
     */
    @RecordBuilder
    public record Layout(
            AreaShape shape,
            boolean straight,
            Area anchor,
            boolean follows,
            int dx,
            int dy,
            int elevation,
            List<KnownMap.Sides> edges)
            implements ZoneLayoutBuilder.With {}

    public List<KnownMap.Sides> edges() {
        return layout == null ? List.of() : layout.edges();
    }

    /** The board with a barrier along each edge of this wall, which is chosen by the one that was there before it. */
    public Board lining(Board board, UnaryOperator<Barrier> barrier) {
        BoardBuilder draft = board.edit();
        for (KnownMap.Sides sides : edges()) {
            sides.squares()
                    .filter(it -> board.contains(it) && board.contains(it.step(sides.side())))
                    .forEach(it -> draft.barrier(Edge.of(it, sides.side()), barrier.apply(sides.barrier())));
        }
        return draft.build();
    }

    /** With every area moved or cut in the same way. */
    public Zone mapped(UnaryOperator<Area> change) {
        return withSquares(change.apply(squares()))
                .withLayout(
                        layout == null
                                ? null
                                : layout.withAnchor(change.apply(layout.anchor()))
                                        .withEdges(layout.edges().stream()
                                                .map(it -> new KnownMap.Sides(
                                                        it.side(), it.barrier(), change.apply(it.squares())))
                                                .toList()));
    }

    /** Whether it does anything to this creature where it stands. */
    public boolean affects(Rules rules, Encounter encounter, Creature creature) {
        return volume.holds(rules, encounter.board(), creature) && !spares(rules, encounter, creature);
    }

    public boolean spares(Rules rules, Encounter encounter, Creature creature) {
        Creature caster = cause.user() == null ? null : encounter.find(cause.user());
        boolean isCaster = caster != null && caster.id() == creature.id();
        if (effect.spares() == null) {
            return isCaster && layout != null && layout.follows();
        }
        return switch (effect.spares()) {
            case CASTER -> isCaster;
            case FRIENDS -> isCaster || (caster != null && !caster.side().opposes(creature.side()));
            case UNBREATHING -> !creature.needsAir(rules) || creature.has(Immunity.to(DamageType.POISON), rules);
        };
    }

    public String name() {
        return effect.name();
    }

    public Area squares() {
        return volume.squares();
    }

    public MapEffect.LastingArea.Look look() {
        return requireNonNullElse(effect.look(), MapEffect.LastingArea.Look.NONE);
    }

    public Zone withSquares(Area squares) {
        return withVolume(new Volume(squares, volume.bottom(), volume.top()));
    }
}
