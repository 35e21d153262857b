package flashover.forecast;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ForecasterTest {
    private final BlockingQueue<Runnable> mail = new LinkedBlockingQueue<>();
    private final Forecaster forecaster = new Forecaster(mail::add);
    private final List<Forecast> reports = new ArrayList<>();

    private static Table burning(int seed) {
        return Table.room("'seed': " + seed)
                .play("exits", "'squares': 'G7'")
                .add("Ayla", "A1", 25, "'hp': 4")
                .play("ignite", "'at': 'D4'");
    }

    private void start(Encounter encounter, List<Forecast> into) {
        forecaster.start(Table.RULES, encounter, null, into::add, fault -> {
            throw fault;
        });
    }

    private Forecast finish() throws InterruptedException {
        while (reports.isEmpty() || !reports.get(reports.size() - 1).finished()) {
            requireNonNull(mail.poll(2, TimeUnit.MINUTES), "no report came").run();
        }
        return reports.get(reports.size() - 1);
    }

    @Test
    void itRefinesAsItGoesOnDaemonThreads() throws InterruptedException {
        start(burning(1).encounter(), reports);
        finish();

        assertThat(reports.stream().map(it -> it.heat().futures()).distinct())
                .isSorted()
                .hasSizeGreaterThan(3)
                .endsWith(Forecast.FUTURES);
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(it -> it.getName().equals("forecast"))
                .isNotEmpty()
                .allMatch(Thread::isDaemon);
    }

    @Test
    void roughOddsComeBeforeTheRoutesAreTriedAndLeaveNoTraceInTheLast() throws InterruptedException {
        Encounter encounter = burning(1).encounter();
        start(encounter, reports);
        Forecast last = finish();

        HeatMap heat = new HeatMapSampler(Table.RULES, encounter, () -> false).refinedTo(100);
        assertThat(reports.get(1).heat().futures()).isEqualTo(10);
        assertThat(requireNonNull(reports.get(1).odds()).futures()).isEqualTo(10);
        assertThat(last.odds())
                .isEqualTo(new EscapeSampler(Table.RULES, encounter, heat, () -> false).refinedTo(Forecast.FUTURES));
    }

    @Test
    void nothingArrivesFromOneThatWasReplaced() throws InterruptedException {
        List<Forecast> stale = new ArrayList<>();
        start(burning(1).encounter(), stale);
        Runnable alreadyPosted = mail.take();
        start(burning(2).encounter(), reports);
        alreadyPosted.run();
        finish();

        assertThat(stale).isEmpty();
    }

    @Test
    void pausedWorkWaitsAtItsNextCheckAndCarriesOnWhenResumed() throws InterruptedException {
        Semaphore paused = new Semaphore(0);
        List<Boolean> answers = new ArrayList<>();
        forecaster.<Boolean>start(
                (cancelled, report) -> {
                    paused.acquireUninterruptibly();
                    report.accept(cancelled.getAsBoolean());
                },
                answers::add,
                fault -> {
                    throw fault;
                });
        forecaster.pause();
        paused.release();
        assertThat(mail.poll(100, TimeUnit.MILLISECONDS)).isNull();

        forecaster.resume();
        mail.take().run();
        assertThat(answers).containsExactly(false);
    }

    @Test
    void cancellingStopsTheWorkBeforeItsNextReport() {
        assertThatThrownBy(() -> Forecast.make(
                        Table.RULES, burning(1).encounter(), null, () -> !reports.isEmpty(), reports::add))
                .isInstanceOf(CancellationException.class);
        assertThat(reports).hasSize(1);
    }

    /** One future is the most telling forecast that there is, and it is the same whatever the game's dice are about to do. */
    @Test
    void itKnowsNothingOfTheGamesDice() {
        Set<Area> foretold = new HashSet<>();
        Set<Area> played = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Table table = burning(seed).play("start");
            foretold.add(CoverageForecast.after(Table.RULES, table.encounter(), 1, 1)
                    .fire()
                    .above(0));
            played.add(table.play("next").encounter().fire().burning());
        }

        assertThat(foretold).hasSize(1);
        assertThat(played).hasSizeGreaterThan(4);
    }

    @Test
    void theGameGoesOnAsIfThereHadBeenNone() throws InterruptedException {
        Table watched = burning(7).play("start");
        start(watched.encounter(), reports);
        finish();

        assertThat(watched.rounds(2).encounter())
                .isEqualTo(burning(7).play("start").rounds(2).encounter());
    }
}
