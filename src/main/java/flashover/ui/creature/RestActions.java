package flashover.ui.creature;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.play.Command;
import flashover.play.HealthCommand;
import flashover.play.Rest;
import flashover.play.Several;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.TextField;

/** Short and long rests, for the party in the open encounter. */
public record RestActions(Session session) {
    public List<Action> all() {
        return Stream.of(Action.of("Short rest…", this::shortRest), Action.of("Long rest", this::longRest))
                .map(it -> it.when(() -> !session.encounter().turn().playing() && !living().isEmpty())
                        .offeredIf(this::needed))
                .toList();
    }

    private List<Creature> living() {
        return Lists.minus(session.encounter().wholeParty(), Creature::dead);
    }

    private boolean needed() {
        return living().stream()
                .anyMatch(
                        it -> it.exhaustion() > 0 || it.down() || it.health().hp() < it.maxHitPoints(session.rules()));
    }

    private void longRest() {
        if (session.play(new Rest(Rest.Length.LONG))) {
            session.notices()
                    .say("The party has had a long rest: all hit points are back, and a level of exhaustion is gone.");
        }
    }

    private void shortRest() {
        Map<String, TextField> regained = new LinkedHashMap<>();
        Form form = new Form().note("The players roll their hit dice. Type the hit points that each regains.");
        for (Creature member : Lists.minus(living(), it -> !it.tracksHitPoints())) {
            TextField field = Form.number(member.name() + " regains", null, "0");
            regained.put(member.name(), field);
            form.getChildren()
                    .add(Ui.row(
                            "member",
                            Ui.label(member.name()),
                            Ui.spacer(),
                            Ui.whole(Ui.label(
                                    member.health().hp() + " of " + member.maxHitPoints(session.rules()) + " hp",
                                    "muted")),
                            field));
        }
        session.offer("Short rest", form.submit("Rest", () -> {
            List<Command> commands = new ArrayList<>(List.of(new Rest(Rest.Length.SHORT)));
            regained.forEach((name, field) -> {
                int amount = requireNonNullElse(Form.optional(field), 0);
                Bounds.check("the hit points regained", amount, 0, HealthCommand.MOST_POINTS);
                if (amount > 0) {
                    commands.add(new HealthCommand.Heal(name, amount, false));
                }
            });
            session.playAndClose(new Several(commands));
        }));
    }
}
