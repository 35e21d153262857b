package flashover.forecast;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.Rules;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The route that one creature keeps to in every future, and the ways that it takes from wherever else it is carried. */
final class EscapePlan {
    private final Rules rules;
    private final Creature runner;
    private final HeatMap heat;
    private final int caution;
    private final EscapeRouter wayfinder;
    private final Area exits;
    private final Board board;
    private final List<Square> route;
    private final Map<Square, List<Square>> detours = new ConcurrentHashMap<>();

    EscapePlan(ForecastStart premise, Creature creature, HeatMap heat, Exits all, int caution) {
        premise.stopIfCancelled();
        this.heat = heat;
        this.caution = caution;
        runner = creature;
        board = premise.encounter().board();
        rules = premise.rules();
        wayfinder = new EscapeRouter(rules, premise.encounter(), creature, heat, caution);
        List<Square> toSafety = wayfinder.route(creature.at(), all.safe());
        exits = toSafety != null ? all.safe() : all.any();
        route = toSafety != null ? toSafety : search(wayfinder, creature.at());
    }

    /** From where the creature stands, or empty if there is no way out. */
    List<Square> route() {
        return route;
    }

    String name() {
        return runner.name();
    }

    /** The whole turns that its route takes with nothing in the way. */
    int turnsToDash() {
        int speed = runner.withStatuses(List.of()).speed(rules);
        return speed == 0 ? 0 : route.size() * Square.FEET / (2 * speed);
    }

    Area exits() {
        return exits;
    }

    /** Like the others, it starts with the square itself. */
    List<Square> from(Square square) {
        int place = route.indexOf(square);
        return place >= 0
                ? route.subList(place, route.size())
                : detours.computeIfAbsent(square, it -> search(wayfinder, it));
    }

    /** Whether stairs have given way or floors have failed since it was made. */
    boolean outdatedOn(Board now) {
        return !now.holes().equals(board.holes())
                || Lists.any(
                        board.stairs(),
                        it -> now.terrain(it.a()) != board.terrain(it.a())
                                || now.terrain(it.b()) != board.terrain(it.b()));
    }

    /** For when the map is no longer as it was, as after a collapse. */
    List<Square> anew(Encounter now, Creature creature) {
        return search(new EscapeRouter(rules, now, creature, heat, caution), creature.at());
    }

    private List<Square> search(EscapeRouter finder, Square start) {
        List<Square> onFoot = finder.route(start, exits);
        return onFoot != null ? onFoot : requireNonNullElse(finder.routeToAWindow(start), List.of());
    }
}
