package flashover.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.building.Rescue;
import flashover.cityfire.CityClock;
import flashover.cityfire.PartyActs;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Turn;
import flashover.grid.Direction;
import flashover.town.Town;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A city fire on a town's map. A {@code building} is its number there, and {@code who} leads the party's check. */
public sealed interface CityCommand extends Command {
    /** Before the start: where it starts, and how it is rolled. Whatever is left out stays as it is. */
    record PrepareCity(
            @Nullable Integer origin,
            @Nullable Integer modifier,
            @Nullable Boolean onlyEscalates) implements CityCommand {
        @Override
        public void apply(Step step) {
            City city = origin == null ? city(step) : withBuilding(step, origin).withOrigin(origin);
            int least = step.rules().cityFire().leastModifier();
            if (city.hour() > 0) {
                throw new Interruption.Refusal("The fire has already started.");
            }
            if (modifier != null && (modifier > 0 || modifier < least)) {
                throw new Interruption.Refusal("The modifier is from " + least + " to 0.");
            }
            CityClock.set(
                    step,
                    city.withModifier(requireNonNullElse(modifier, city.modifier()))
                            .withOnlyEscalates(requireNonNullElse(onlyEscalates, city.onlyEscalates())));
        }
    }

    record CityWind(City.Wind wind, Direction towards) implements CityCommand {
        @Override
        public void apply(Step step) {
            CityClock.set(step, city(step).withWind(wind).withTowards(towards));
        }
    }

    /** With no {@code name}, it loses the one that it has. */
    record NameBuilding(int building, @Nullable String name) implements CityCommand {
        public NameBuilding {
            name = name == null ? null : new Town.Landmark(building, name).name();
        }

        @Override
        public void apply(Step step) {
            City city = withBuilding(step, building);
            List<Town.Landmark> others = Lists.minus(city.landmarks(), it -> it.building() == building);
            CityClock.set(
                    step,
                    city.withLandmarks(name == null ? others : Lists.plus(others, new Town.Landmark(building, name))));
        }
    }

    /** Starts the fire, or ends this hour and begins the next if it burns on. */
    record NextHour() implements CityCommand {
        @Override
        public void apply(Step step) {
            City city = city(step);
            if (city.out()) {
                throw new Interruption.Refusal("The fire is out.");
            }
            if (city.hour() == 0) {
                CityClock.start(step, city);
            } else {
                step.encounter().party().forEach(member -> Rest.passHours(step, member.id(), 1));
                CityClock.endHour(step, city);
            }
        }
    }

    record HoldStreet(int building, @Nullable String who) implements CityCommand {
        @Override
        public void apply(Step step) {
            PartyActs.hold(step, withBuilding(step, building), building, who);
        }
    }

    record PullDown(int building, @Nullable String who) implements CityCommand {
        @Override
        public void apply(Step step) {
            PartyActs.firebreak(step, withBuilding(step, building), building, who);
        }
    }

    record Rally(@Nullable String who) implements CityCommand {
        @Override
        public void apply(Step step) {
            PartyActs.rally(step, city(step), who);
        }
    }

    /** The {@code scene} inside the building takes the table, in the same game. The party comes with its wounds. */
    record GoIn(int building, Encounter scene) implements CityCommand {
        @Override
        public void apply(Step step) {
            City before = withBuilding(step, building);
            City city = PartyActs.spendHour(
                    before, PartyActs.whyNotGoIn(step.rules().cityMap(), before, building));
            step.log(LogEntry.of(LogKind.WENT_IN).withSubject(requireNonNullElse(city.nameOf(building), scene.name())));
            changeScene(step, scene, city.withInside(building));
        }
    }

    /** Back to the town, with who was saved and how the building stands. Putting out the only one that has caught ends the fire. */
    record ComeOut() implements CityCommand {
        @Override
        public void apply(Step step) {
            Encounter inside = step.encounter();
            City before = inside.city();
            if (before == null || before.inside() == null) {
                throw new Interruption.Refusal("The party is not in one of a town's buildings.");
            }
            Rescue.Tally tally = Rescue.tally(inside);
            City.Left left = inside.building().stage() == Structure.Stage.COLLAPSED
                    ? City.Left.COLLAPSED
                    : inside.fire().alight() ? City.Left.BURNING : City.Left.PUT_OUT;
            City city = before.withInside(null)
                    .withVisits(Lists.plus(
                            before.visits(), new City.Visit(before.inside(), left, tally.saved(), tally.all())));
            changeScene(step, Encounter.inTown(requireNonNull(inside.town()), city, "", 0, inside.settings()), city);
            CityClock.set(step, city);
            step.log(LogEntry.of(LogKind.CAME_OUT)
                    .withSubject(Names.id(left))
                    .withAmount(tally.saved())
                    .withCount(tally.all()));
            if (left == City.Left.PUT_OUT && city.caughtBy(city.hour()).size() == 1) {
                CityClock.goOut(step, city, List.of());
            }
        }
    }

    /** Refuses a command that needs squares or turns while the town is on the table. */
    static void mustSuit(Encounter encounter, Command command) {
        boolean anywhere = command instanceof CityCommand
                || command instanceof TurnCommand.Configure
                || command instanceof TableCommand.RollDice
                || command instanceof TableCommand.RollOn
                || command instanceof TableCommand.BurnCity
                || command instanceof RosterCommand
                || command instanceof HealthCommand
                || command instanceof RolledHealthCommand
                || command instanceof CarryOver
                || command instanceof Rest;
        if (command instanceof Several several) {
            several.commands().forEach(part -> mustSuit(encounter, part));
        } else if (encounter.townOnTable() && !anywhere) {
            throw new Interruption.Refusal("That needs a map of squares. Go into a building first.");
        }
    }

    private static void changeScene(Step step, Encounter scene, City city) {
        Encounter from = step.encounter();
        step.set(scene.named(from.name())
                .withSeed(from.seed())
                .withSteps(from.steps())
                .with(from.settings())
                .with(from.log())
                .with(Turn.PREP)
                .withTown(from.town())
                .withCity(city));
        // Nobody is logged as joining, since the party has been in this game all along.
        int logged = step.logged();
        new CarryOver(from, List.of()).apply(step);
        step.forgetLogSince(logged);
    }

    private static City city(Step step) {
        if (!step.encounter().townOnTable()) {
            throw new Interruption.Refusal(
                    step.encounter().city() == null
                            ? "This encounter has no town."
                            : "The party is in a building. Go back to the town first.");
        }
        return requireNonNull(step.encounter().city());
    }

    /** The city, if its town has this building. */
    private static City withBuilding(Step step, int building) {
        City city = city(step);
        int size = requireNonNull(step.encounter().town()).size();
        if (building < 0 || building >= size) {
            throw new Interruption.Refusal("The town's buildings are numbered from 0 to " + (size - 1) + ".");
        }
        return city;
    }
}
