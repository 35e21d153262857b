package flashover.building;

import static java.util.Objects.requireNonNull;

import flashover.dice.Dice;
import flashover.dice.Luck;
import flashover.encounter.Blaze;
import flashover.encounter.Call;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Interruption;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.grid.Stairs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The fire's turn. */
public final class Spread {
    private static final Dice COMPASS = Dice.of(1, Direction.ALL.size());

    private Spread() {}

    public static void takeTurn(Step step) {
        step.set(step.blaze().unmarked());
        if (step.on(Settings.Part.SPREAD)) {
            Obstacles.burnDoors(step);
        }
        if (step.blaze().engulfed()) {
            Area relit = lightEverything(step);
            if (!relit.isEmpty()) {
                step.log(Entry.of(Happening.RELIT).at(relit));
            }
        } else if (step.on(Settings.Part.SPREAD)) {
            spread(step);
        }
    }

    /** A gust: each fire spreads once, the same way. */
    public static void fan(Step step, Direction way) {
        Area before = step.blaze().burning();
        for (int i = 0; i < step.blaze().fires().size(); i++) {
            Area unlit = step.board().flammable().minus(step.blaze().burning());
            List<Blaze.Fire> fires = new ArrayList<>(step.blaze().fires());
            fires.set(i, fires.get(i).plus(growth(step, fires.get(i), way, unlit::contains)));
            step.set(step.blaze().grownTo(fires));
        }
        if (step.blaze().alight()) {
            step.log(Entry.of(Happening.SPREAD).at(step.blaze().burning().minus(before)));
        }
    }

    public static void engulf(Step step) {
        if (step.board().flammable().isEmpty()) {
            throw new Interruption.Refusal("Nothing on this map can burn.");
        }
        lightEverything(step);
        step.set(step.blaze()
                .at(step.blaze().collapsed() ? Blaze.Stage.COLLAPSED : Blaze.Stage.ENGULFED)
                .unmarked());
        step.log(Entry.of(Happening.ENGULFED));
    }

    /** Gives a newly lit square up for another, as part of the same fire. */
    public static void swap(Step step, Square from, Square to) {
        Blaze blaze = step.blaze();
        if (!blaze.fresh().contains(from)) {
            throw new Interruption.Refusal(from + " is not newly lit.");
        }
        if (!step.board().flammable().minus(blaze.burning()).contains(to)) {
            throw new Interruption.Refusal(
                    to + (blaze.burning().contains(to) ? " is already burning." : " can't burn."));
        }
        List<Blaze.Fire> fires =
                Lists.changed(blaze.fires(), fire -> fire.squares().contains(from), fire -> fire.plus(Area.of(to)));
        step.set(blaze.grownTo(fires).without(Area.of(from)));
        step.log(Entry.of(Happening.SWAPPED).about(from.toString()).at(Area.of(to)));
    }

    private static void spread(Step step) {
        List<Blaze.Fire> before = step.blaze().fires();
        List<Roll> rolls = step.roll(before.stream()
                .map(fire -> Call.of(Purpose.SPREAD, COMPASS).concerning(fire.name()))
                .toList());
        Area.Builder burning = new Area.Builder();
        before.forEach(fire -> burning.add(fire.squares()));
        Area flammable = step.board().flammable();
        Predicate<Square> catches = square -> !burning.contains(square.x(), square.y()) && flammable.contains(square);
        List<Blaze.Fire> fires = new ArrayList<>(before);
        List<Entry> parts = new ArrayList<>();
        for (int i = 0; i < fires.size(); i++) {
            Roll roll = rolls.get(i);
            Area gained =
                    roll.skipped() ? Area.NONE : growth(step, fires.get(i), Direction.ofFace(roll.total()), catches);
            burning.add(gained);
            fires.set(i, fires.get(i).plus(gained));
            parts.add(Entry.of(Happening.GREW)
                    .about(roll.call().about())
                    .at(gained)
                    .rolling(roll));
        }
        for (Stairs flight : step.board().stairs()) {
            for (int i = 0; i < fires.size(); i++) {
                Area was = before.get(i).squares();
                Square foot = was.contains(flight.a()) ? flight.a() : flight.b();
                Square head = requireNonNull(flight.from(foot));
                if (was.contains(foot) && catches.test(head)) {
                    burning.add(head);
                    fires.set(i, fires.get(i).plus(Area.of(head)));
                    parts.add(Entry.of(Happening.CLIMBED).about(foot.toString()).at(Area.of(head)));
                }
            }
        }
        Area gained = Area.union(parts, Entry::where);
        step.set(step.blaze().grownTo(fires, gained));
        step.log(Entry.of(Happening.SPREAD).at(gained).madeOf(parts));
    }

    /** The furthest squares that way come first, and it goes on from those when there are too few. */
    private static Area growth(Step step, Blaze.Fire fire, Direction direction, Predicate<Square> catches) {
        Luck ties = step.luck("spread");
        List<Square> gained = new ArrayList<>();
        Iterable<Square> from = fire.squares();
        while (gained.size() < fire.rate()) {
            List<Square> candidates = new ArrayList<>();
            for (Square square : from) {
                Square next = square.step(direction);
                if (catches.test(next) && !gained.contains(next) && step.board().passes(square, direction)) {
                    candidates.add(next);
                }
            }
            if (candidates.isEmpty()) {
                break;
            }
            List<Square> front = ties.shuffled(candidates);
            front.sort((one, other) -> direction.along(other) - direction.along(one));
            from = front.subList(0, Math.min(front.size(), fire.rate() - gained.size()));
            from.forEach(gained::add);
        }
        return Area.of(gained);
    }

    /** What was not burning joins the oldest fire. */
    static Area lightEverything(Step step) {
        Area unlit = step.board().flammable().minus(step.blaze().burning());
        List<Blaze.Fire> fires = new ArrayList<>(step.blaze().fires());
        if (fires.isEmpty()) {
            fires.add(new Blaze.Fire(step.rules().largestOrigin().rate(), Area.NONE));
        }
        fires.set(0, fires.get(0).plus(unlit));
        step.set(step.blaze().grownTo(fires));
        return unlit;
    }
}
