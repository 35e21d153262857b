package flashover.rules;

import flashover.grid.Light;

/** The tables of light. */
public final class LightRules {
    private LightRules() {}

    /** What is shed by a burning square, by a hazard that glows, such as lava, and by the day into a dark room. */
    public record Rule(Light fire, Light hazard, Light daylight) {}

    /** A kind of light that can be fixed on the map. */
    public record LampKind(String id, String name, Light light) {}
}
