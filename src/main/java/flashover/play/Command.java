package flashover.play;

import flashover.encounter.Step;

/** Something that the GM does. Every record under this type is also a script step, named as the record is. */
public sealed interface Command
        permits TableCommand,
                CityCommand,
                FightCommand,
                SpellCommand,
                Several,
                CarryOver,
                Rest,
                RolledHealthCommand,
                FogCommand,
                LightCommand,
                HazardCommand,
                BuildingCommand,
                StreetCommand,
                RescueCommand,
                TurnCommand,
                RosterCommand,
                HealthCommand,
                ActionCommand,
                FireCommand,
                MapCommand {

    void apply(Step step);
}
