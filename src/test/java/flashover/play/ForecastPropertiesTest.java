package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.forecast.Escape;
import flashover.forecast.EscapeOdds;
import flashover.forecast.EscapeSampler;
import flashover.forecast.HeatMap;
import flashover.forecast.HeatMapSampler;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever state a GM gets a game into, a forecast of it comes to an end, with figures that make sense. */
class ForecastPropertiesTest {
    @Property(tries = 25, seed = "7")
    void anyGameCanBeForecast(@ForAll long seed) {
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        for (int command = Math.floorMod(seed, 80); command > 0; command--) {
            gm.play(gm.command());
        }
        Encounter encounter = game.encounter();

        HeatMap heat = new HeatMapSampler(game.rules(), encounter, () -> false).refinedTo(3);
        EscapeOdds odds = new EscapeSampler(game.rules(), encounter, heat, () -> false).refinedTo(3);

        assertThat(encounter.fire().burning().minus(heat.by(1).above(0.99))).isEmpty();
        assertThat(heat.by(1).above(0).minus(heat.by(HeatMap.ROUNDS).above(0))).isEmpty();
        assertThat(odds.escapes()).extracting(Escape::creature).isEqualTo(encounter.party());
        assertThat(odds.escapes())
                .filteredOn(it -> it.prospect() != Escape.Prospect.DOWN)
                .allSatisfy(it -> assertThat(it.chance()).isBetween(odds.everyone(), 1.0));
    }
}
