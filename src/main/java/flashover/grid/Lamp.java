package flashover.grid;

/** A light that is fixed on the map. */
public record Lamp(Square at, Light light) {}
