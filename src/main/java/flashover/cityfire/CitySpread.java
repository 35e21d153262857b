package flashover.cityfire;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lazy;
import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.encounter.City;
import flashover.rules.CityMapRules;
import flashover.town.Neighbours;
import flashover.town.Shape;
import flashover.town.Town;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.math.Vector2D;

/** Where a city fire goes. The hour says how many buildings catch, and they are the ones that the fire would reach soonest. */
public final class CitySpread {
    /** Longer than any way along links, so that a building with none catches last. */
    private static final double UNLINKED = 1e15;

    private record Arrival(int building, double time) {}

    private final CityMapRules rules;
    private final Town town;
    private final City city;
    private final Lazy<Neighbours> neighbours;
    private final SeededRandom luck;
    private final List<LineSegment> firebreaks;
    private final BitSet spared = new BitSet();

    public CitySpread(CityMapRules rules, Town town, City city, long seed) {
        this.rules = rules;
        this.town = town;
        this.city = city;
        neighbours = new Lazy<>(() -> Neighbours.of(town));
        luck = new SeededRandom(seed).keyed("city");
        firebreaks = city.firebreaks().stream()
                .map(it -> new LineSegment(it.line().corner(0), it.line().corner(1)))
                .toList();
        city.pulledDown().forEach(spared::set);
        if (city.held() != null) {
            heldFrom(rules, town, city.held()).forEach(spared::set);
        }
    }

    /** The buildings that are safe while the party holds the street by this one. */
    public static List<Integer> heldFrom(CityMapRules rules, Town town, int building) {
        Coordinate post = town.building(building).centre();
        return IntStream.range(0, town.size())
                .filter(it -> town.building(it).centre().distance(post) <= rules.holdFeet())
                .boxed()
                .toList();
    }

    /** A firebreak through this building, lying across the way from the nearest of the fire. */
    public static City.Firebreak firebreakThrough(CityMapRules rules, Town town, City city, int building) {
        Coordinate middle = town.building(building).centre();
        List<Integer> caught = city.caughtBy(city.hour());
        Vector2D fromFire = new Vector2D();
        for (int burning : caught) {
            Vector2D way = Vector2D.create(town.building(burning).centre(), middle);
            // The nearest buildings count for far the most.
            fromFire = fromFire.add(way.divide(Math.pow(way.length() + 1, 4)));
        }
        Vector2D half = (fromFire.length() == 0 ? new Vector2D(1, 0) : fromFire.normalize())
                .rotateByQuarterCircle(1)
                .multiply(rules.firebreakFeet() / 2.0);
        Shape line = Shape.of(List.of(half.translate(middle), half.negate().translate(middle)));
        BitSet gone = new BitSet();
        Lists.concat(caught, city.pulledDown()).forEach(gone::set);
        return new City.Firebreak(
                line,
                IntStream.range(0, town.size())
                        .filter(it -> !gone.get(it)
                                && (it == building
                                        || (town.building(it).box().intersects(line.box())
                                                && town.building(it).polygon().isWithinDistance(line.path(), 0))))
                        .boxed()
                        .toList());
    }

    /** The fire with one more hour begun. */
    public City nextHour() {
        return city.withCaught(Lists.plus(city.caught(), catching()));
    }

    private List<Integer> catching() {
        CityMapRules.Extent extent = rules.extent();
        int hour = city.hour() + 1;
        int origin = requireNonNull(city.origin());
        if (hour < extent.neighboursIn()) {
            return hour == 1 ? List.of(origin) : List.of();
        }
        if (hour == extent.neighboursIn()) {
            return neighbours.get().of(origin).stream()
                    .sorted(comparingDouble(link -> time(origin, link)))
                    .limit(extent.neighbours())
                    .filter(link -> !spared.get(link.to()))
                    .map(Neighbours.Link::to)
                    .toList();
        }
        CityMapRules.Share share = extent.later()
                .get(Math.min(hour - extent.neighboursIn(), extent.later().size()) - 1);
        int total = Math.min((town.size() * share.percent() + 99) / 100, requireNonNullElse(share.most(), town.size()));
        return soonest(Math.max(1, total - city.caughtBy(city.hour()).size()));
    }

    /** Dijkstra's search from all that has caught. Sparks can cross what is spared, slowly, but it does not catch. */
    private List<Integer> soonest(int wanted) {
        double[] best = new double[town.size()];
        Coordinate origin = neighbours.get().centre(requireNonNull(city.origin()));
        Arrays.setAll(best, it -> UNLINKED + neighbours.get().centre(it).distance(origin));
        BitSet caught = new BitSet();
        for (int building : city.caughtBy(city.hour())) {
            caught.set(building);
            best[building] = 0;
        }
        city.visits().stream()
                .filter(visit -> visit.left() == City.Left.PUT_OUT)
                .forEach(visit -> best[visit.building()] = rules.spread().firebreak());
        PriorityQueue<Arrival> queue =
                new PriorityQueue<>(comparingDouble(Arrival::time).thenComparingInt(Arrival::building));
        IntStream.range(0, town.size()).forEach(it -> queue.add(new Arrival(it, best[it])));
        List<Integer> catching = new ArrayList<>();
        BitSet reached = new BitSet();
        while (catching.size() < wanted && !queue.isEmpty()) {
            Arrival next = queue.remove();
            int building = next.building();
            if (reached.get(building)) {
                continue;
            }
            reached.set(building);
            if (!caught.get(building) && !spared.get(building)) {
                catching.add(building);
            }
            for (Neighbours.Link link : neighbours.get().of(building)) {
                double time = best[link.to()] <= next.time() ? Double.MAX_VALUE : next.time() + time(building, link);
                if (time < best[link.to()]) {
                    best[link.to()] = time;
                    queue.add(new Arrival(link.to(), time));
                }
            }
        }
        return catching;
    }

    private double time(int from, Neighbours.Link link) {
        CityMapRules.Spread spread = rules.spread();
        LineSegment way =
                new LineSegment(neighbours.get().centre(from), neighbours.get().centre(link.to()));
        double crossing = spread.building() + link.gap() * (1 + link.gap() / spread.wideGap());
        double chance = luck.keyed(link.to()).below(2 * spread.luckPercent() + 1) - spread.luckPercent();
        boolean broken = spared.get(link.to()) || firebreaks.stream().anyMatch(it -> it.intersection(way) != null);
        return crossing * (1 + chance / 100) / speed(way)
                + (link.square() ? spread.square() : 0)
                + (link.wall() ? spread.wall() : 0)
                + (link.water() ? spread.water() : 0)
                + (broken ? spread.firebreak() : 0);
    }

    private double speed(LineSegment way) {
        int downwind = switch (city.wind()) {
            case CALM -> 1;
            case MODERATE -> rules.spread().moderateWind();
            case STRONG -> rules.spread().strongWind();
        };
        Vector2D wind = new Vector2D(city.towards().dx(), city.towards().dy()).normalize();
        return StrictMath.pow(
                downwind, Vector2D.create(way.p0, way.p1).normalize().dot(wind));
    }
}
