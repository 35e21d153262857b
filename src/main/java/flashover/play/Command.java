package flashover.play;

import flashover.encounter.Step;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Something that the GM does. Every record under this type is also a script step, named as the record is. */
public sealed interface Command
        permits TableCommand,
                RolledHealthCommand,
                FogCommand,
                HazardCommand,
                BuildingCommand,
                RescueCommand,
                TurnCommand,
                RosterCommand,
                HealthCommand,
                ActionCommand,
                FireCommand,
                MapCommand {

    /** A script name other than the record's own. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Named {
        String value();
    }

    void apply(Step step);
}
