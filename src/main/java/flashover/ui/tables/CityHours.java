package flashover.ui.tables;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.LogEntry;
import flashover.rules.CityFireRules;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** Steps through a city fire on a drawn town. It climbs one result an hour, and is out after as many hours as its result. */
final class CityHours {
    private final List<CityFireRules.Result> results;
    private final LogEntry fire;
    private final int last;
    private final TownPicture town;
    private final Label heading = Ui.label("", "headline");
    private final Label text = Ui.paragraph("", "brief", "city-text");
    private final Label aside = Ui.paragraph("", "muted");
    private final IntegerProperty hour = new SimpleIntegerProperty(1);

    CityHours(Session session, LogEntry fire) {
        this.fire = fire;
        results = session.rules().cityResults();
        last = fire.amount();
        town = new TownPicture(51.5 * session.preferences().get().textSize());
    }

    Form form(Runnable another, Runnable done) {
        Button back = Ui.button("Back", () -> hour.set(hour.get() - 1));
        Button end = Ui.button("To the end", () -> hour.set(last + 1));
        Form form = Ui.styled(new Form(), "wider")
                .row(heading)
                .row(town)
                .row(text)
                .row(aside)
                .submit(
                        "Next hour",
                        () -> {
                            if (over()) {
                                done.run();
                            } else {
                                hour.set(hour.get() + 1);
                            }
                        },
                        back,
                        end,
                        Ui.button("Another fire", another));
        hour.subscribe(now -> {
            show(now.intValue());
            form.submitAs(over() ? "Close" : hour.get() == last ? "How it ends" : "Next hour");
            if (hour.get() == 1 || over()) {
                form.focusSubmit();
            }
            back.setDisable(hour.get() == 1);
            end.setDisable(over());
        });
        return form;
    }

    private boolean over() {
        return hour.get() > last;
    }

    private void show(int now) {
        CityFireRules.Result stage = results.get(Math.min(last, now) - 1);
        if (over()) {
            town.show(stage.buildings(), stage.buildings());
            heading.setText("It is out. Result " + last + ": " + Names.isolated(stage.name()));
            text.setText((stage.arson() == null ? "At its height: " : "") + stage.text());
            aside.setText(requireNonNullElse(stage.arson(), "No sign is left of how it began."));
        } else {
            town.show(
                    Math.min(
                            stage.buildings() - 1,
                            now < 3 ? 0 : results.get(now - 3).buildings()),
                    stage.buildings());
            heading.setText("Hour " + now + " of " + last);
            text.setText(now == last ? stage.text() : requireNonNullElse(stage.during(), stage.text()));
            aside.setText(
                    now > fire.rolls().size()
                            ? ""
                            : "Its ferocity this hour: "
                                    + Math.max(1, fire.rolls().get(now - 1).total()));
        }
    }
}
