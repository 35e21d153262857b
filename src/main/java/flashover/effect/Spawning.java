package flashover.effect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.GmChoice;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Footprint;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Condition;
import flashover.rules.MapEffect;
import flashover.rules.Monster;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creatures that an effect brings in. */
final class Spawning {

    private Spawning() {}

    /** At an entrance or, with none, on any free square. Null if it fits nowhere, so that the round goes on. */
    static @Nullable Creature spawn(Step step, MapEffect.Spawn effect, @Nullable Square given) {
        Sheet monster = (effect.monster() != null
                        ? step.rules().bestiary().find(effect.monster())
                        : draw(step, requireNonNull(effect.percent())))
                .sheet();
        Sheet sheet = monster.asCreature(
                requireNonNullElse(effect.name(), monster.name()),
                requireNonNullElse(effect.joins(), Side.ENEMY),
                false);
        Board board = step.board();
        Footprint footprint = new Footprint(step.rules().body(sheet.size()).squares());
        Area taken = step.encounter().occupied().plus(board.where(Terrain::blocks));
        Area free = board.open()
                .filter(square -> footprint.fits(board, square)
                        && !footprint.squares(square).overlaps(taken));
        if (free.isEmpty()) {
            return null;
        }
        Area entrances = Area.union(board.entrances(), Edge::sides).within(board.all(Ground.FLOOR));
        Creature newcomer = step.hooks()
                .arrive(
                        step,
                        sheet,
                        RandomPlaces.place(
                                step, given, (entrances.overlaps(free) ? entrances.within(free) : free).squares()));
        if (!newcomer.squares(board).overlaps(step.smoke().all())) {
            step.change(newcomer.id(), it -> it.without(Condition.PRONE));
        }
        return newcomer;
    }

    /** A share of the party's level rounded down, or 1/2 where that would be 0; failing any such monster, the next below. */
    private static Monster draw(Step step, int percent) {
        double wanted = Math.max(0.5, Math.floorDiv(step.encounter().partyLevel() * percent, 100));
        List<Monster> all = step.rules().bestiary().monsters();
        double rating = all.stream()
                .mapToDouble(Monster::challenge)
                .filter(it -> it <= wanted)
                .max()
                .orElse(all.get(0).challenge());
        List<Monster> matches =
                all.stream().filter(it -> it.challenge() == rating).toList();
        GmChoice which = step.choose(
                "Monster",
                "monster",
                matches.stream().map(Monster::name).toList(),
                step.random("monster").below(matches.size()));
        step.offer(which);
        return matches.get(which.chosen());
    }
}
