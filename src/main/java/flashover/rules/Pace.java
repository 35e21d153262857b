package flashover.rules;

import flashover.common.Bounds;
import flashover.dice.Dice;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * How fast the scene runs. Whatever is left out is as published: {@code rooms} alight at the start and {@code origins}
 * in each, the rounds until it is engulfed and from then until it collapses, and the rounds that a shut door lasts beside fire.
 * The last four are the parts of a fire that builds, whose numbers are in {@link GrowingFireRules}.
 */
@RecordBuilder
public record Pace(
        @Nullable Integer rooms,
        @Nullable Integer origins,
        @Nullable Dice engulfRounds,
        @Nullable Dice collapseRounds,
        @Nullable Integer doorRounds,
        boolean enemiesIgnoreFumes,
        boolean hazardsOnceARound,
        @Nullable Integer eventOn,
        boolean grows,
        boolean flashover,
        boolean backdraft,
        boolean fireEvents)
        implements PaceBuilder.With {
    public static final Pace PUBLISHED =
            new Pace(null, null, null, null, null, false, false, null, false, false, false, false);

    public record Preset(String id, String name, Pace pace) {}

    public Pace {
        Bounds.check("rooms", rooms, 1, 1000);
        Bounds.check("origins", origins, 1, 1000);
        Bounds.check("eventOn", eventOn, 1, 1000);
        Bounds.check("doorRounds", doorRounds, 1, 1000);
    }

    public int leastForAnEvent(Rules rules) {
        return eventOn != null ? eventOn : rules.battlefield().eventOn();
    }
}
