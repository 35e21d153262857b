package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.battlefield.BattlefieldEvents;
import flashover.cityfire.CityFire;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.effect.TableRolls;
import flashover.effect.Zones;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.encounter.Zone;
import flashover.grid.Square;
import flashover.rules.Event;
import flashover.rules.Named;
import flashover.rules.RollTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Going to the tables: events, a city fire, and any roll that the GM wants in the log. */
public sealed interface TableCommand extends Command {
    /** By its face or its id or, with neither, by a roll. {@code at} is the square south-east of a circle's centre, or a block's top left. */
    @Named("event")
    record CallEvent(
            @Nullable Integer number,
            @Nullable String id,
            @Nullable Square at) implements TableCommand {
        @Override
        public void apply(Step step) {
            List<Event> table = step.rules().events();
            Event event = null;
            if (id != null) {
                event = step.lookUp(rules -> Names.pick(id, "event", table, Event::id));
            } else if (number != null) {
                event = step.lookUp(
                        rules -> Names.pick(number.toString(), "event number", table, it -> String.valueOf(it.face())));
            }
            BattlefieldEvents.call(step, event, at);
        }
    }

    /** Ends whatever an event or a spell has left in force under this name or, of several, the one that covers {@code at}. */
    record Dismiss(String name, @Nullable Square at) implements TableCommand {
        @Override
        public void apply(Step step) {
            Zones.end(step, find(step, name, at)::equals);
        }

        static Zone find(Step step, String name, @Nullable Square at) {
            return step.lookUp(rules -> Names.pick(
                    name,
                    "effect",
                    Lists.minus(
                            step.encounter().zones(),
                            it -> at != null && !it.squares().contains(at)),
                    Zone::name));
        }
    }

    @Named("city-fire")
    record BurnCity(@Nullable Integer modifier, boolean onlyEscalates) implements TableCommand {
        @Override
        public void apply(Step step) {
            int added = requireNonNullElse(modifier, 0);
            if (added > 0 || added < step.rules().cityFire().leastModifier()) {
                throw new Interruption.Refusal(
                        "The modifier is from " + step.rules().cityFire().leastModifier() + " to 0.");
            }
            CityFire fire = new CityFire(step.rules(), added, onlyEscalates);
            LogEntry entry = LogEntry.of(LogKind.CITY_FIRE);
            List<Integer> faces = new ArrayList<>();
            while (fire.goesOn(faces)) {
                Roll roll = step.roll(RollRequest.of(
                        RollPurpose.CITY_FIRE, new Dice(fire.die().pools(), faces.isEmpty() ? added : 0)));
                if (roll.skipped()) {
                    return;
                }
                faces.add(roll.natural());
                entry = entry.plus(roll);
            }
            int result = fire.result(faces);
            step.log(entry.withAmount(result)
                    .withTitle(step.rules().cityResults().get(result - 1).name()));
        }
    }

    @Named("roll")
    record RollDice(Dice expression) implements TableCommand {
        @Override
        public void apply(Step step) {
            Roll roll = step.roll(RollRequest.of(RollPurpose.TABLE, expression).unaskedIf(true));
            step.log(LogEntry.of(LogKind.ROLLED).withAmount(roll.total()).plus(roll));
        }
    }

    /** Only looks a result up: nothing is carried out. */
    record RollOn(String table) implements TableCommand {
        @Override
        public void apply(Step step) {
            TableRolls.roll(step, step.lookUp(rules -> Names.pick(table, "table", rules.dieTables(), RollTable::id)));
        }
    }
}
