package flashover.ui.forecast;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Turn;
import flashover.forecast.EscapeOdds;
import flashover.forecast.Forecast;
import flashover.forecast.Forecaster;
import flashover.forecast.HazardSetting;
import flashover.forecast.HeatMap;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the forecast in step with the game while it is wanted. It forecasts the last whole step: one that is waiting for dice is only
 * half made.
 */
final class ForecastUpdater {
    private final Session session;
    private final Forecaster forecaster = new Forecaster(Platform::runLater);
    private final List<Runnable> listeners = new ArrayList<>();

    /** Lets a command be drawn before the cores are taken, and a run of commands go by. */
    private final PauseTransition lull = new PauseTransition(Ui.LULL);

    private List<Object> subject = List.of();
    private @Nullable Forecast latest;
    private boolean started;
    private boolean current;
    private boolean wanted;
    private int tunedId;
    private HazardSetting setting = HazardSetting.SPEED;

    ForecastUpdater(Session session) {
        this.session = session;
        lull.setOnFinished(event -> carryOn());
        session.beforeCommands(this::giveWay);
        session.navigation().onOpen(() -> latest = null);
        session.watch(this::follow);
        session.navigation().page().subscribe(this::follow);
    }

    void watch(Runnable listener) {
        listeners.add(listener);
    }

    boolean wanted() {
        return wanted;
    }

    void want(boolean on) {
        wanted = on;
        latest = null;
        subject = List.of(on);
        follow();
        announce();
    }

    Encounter encounter() {
        return session.game().encounter();
    }

    boolean inPrep() {
        return encounter().turn().phase() == Turn.Phase.PREP;
    }

    /** For a moment after a change it is the heat from before, so that the map doesn't blink. */
    @Nullable
    HeatMap heat() {
        return latest == null ? null : latest.heat();
    }

    /** Only ever of the game as it stands. */
    @Nullable
    Forecast forecast() {
        return current ? latest : null;
    }

    @Nullable
    EscapeOdds odds() {
        Forecast forecast = forecast();
        return forecast == null ? null : forecast.odds();
    }

    /** The hazards that the GM can tune. */
    List<Hazard> tunable() {
        return Lists.minus(encounter().hazards(), it -> !inPrep() || it.stage() == Hazard.Stage.ENDED);
    }

    @Nullable
    Hazard tuned() {
        List<Hazard> hazards = tunable();
        return hazards.stream()
                .filter(it -> it.id() == tunedId)
                .findFirst()
                .orElse(hazards.isEmpty() ? null : hazards.get(0));
    }

    void tune(Hazard hazard) {
        tunedId = hazard.id();
        follow();
    }

    /** What the odds are worked out for at other values. */
    Forecast.@Nullable Tuned varied() {
        Hazard hazard = tuned();
        return hazard == null
                ? null
                : new Forecast.Tuned(hazard, setting.appliesTo(hazard) ? setting : HazardSetting.SPEED);
    }

    void vary(HazardSetting other) {
        setting = other;
        follow();
    }

    private void follow() {
        List<Object> now =
                wanted && session.atTable() ? List.of(encounter(), session.rules(), tunedId, setting) : List.of();
        if (!now.equals(subject)) {
            subject = now;
            current = false;
            started = false;
            forecaster.cancel();
        }
        giveWay();
        if (wanted) {
            announce();
        }
    }

    /** Even a change that leaves the forecast standing, such as a roll being asked for, has to be drawn. */
    private void giveWay() {
        if (!subject.isEmpty()) {
            forecaster.pause();
            lull.playFromStart();
        }
    }

    private void carryOn() {
        if (started || subject.isEmpty()) {
            forecaster.resume();
        } else {
            started = true;
            forecaster.start(session.rules(), encounter(), varied(), this::received, session.notices()::reportFault);
        }
    }

    private void received(Forecast forecast) {
        latest = forecast;
        current = true;
        announce();
    }

    private void announce() {
        listeners.forEach(Runnable::run);
    }
}
