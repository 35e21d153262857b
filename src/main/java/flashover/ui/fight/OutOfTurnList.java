package flashover.ui.fight;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.narration.FeatureWords;
import flashover.rules.ConditionEffect;
import flashover.rules.Feature;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;

/** A panel of what monsters can do on others' turns: legendary actions, reactions, and anything at all of the selected one's. */
final class OutOfTurnList {
    private static final int MOST_CREATURES = 12;

    private OutOfTurnList() {}

    /** Those whose turn it is not, and who are able to act. */
    static Stream<Creature> waiting(Session session) {
        Encounter encounter = session.encounter();
        return session.game().question() != null
                ? Stream.empty()
                : encounter.creatures().stream()
                        .filter(it -> it.sheet().statBlock() != null
                                && !encounter.turn().belongsTo(it)
                                && !it.hasEffect(ConditionEffect.NO_ACTIONS, session.rules()));
    }

    static List<Creature> creatures(Session session) {
        return Stream.concat(Stream.ofNullable(session.selection().last()), waiting(session))
                .filter(it -> !features(session, it).isEmpty())
                .distinct()
                .limit(MOST_CREATURES)
                .toList();
    }

    static void open(Session session, FightActions fight) {
        Form form = new Form();
        for (Creature creature : creatures(session)) {
            VBox rows =
                    Ui.grown(Ui.column("feature-rows", Ui.label(creature.name().toUpperCase(Locale.ROOT), "title")));
            for (Feature feature : features(session, creature)) {
                FeatureButton button = Ui.styled(new FeatureButton(), "list-item");
                button.show(new FeatureWords(session.rules(), creature), feature, "", () -> {
                    session.panels().close();
                    Stream.ofNullable(session.encounter().find(creature.id())).forEach(now -> fight.use(now, feature));
                });
                rows.getChildren().add(button);
            }
            form.row(rows);
        }
        session.offer("Out of turn", form);
    }

    private static List<Feature> features(Session session, Creature creature) {
        return creature.equals(session.selection().last())
                ? FightActions.usable(creature, false)
                : Lists.minus(
                        creature.sheet().features(),
                        it -> it.section() != Feature.Section.LEGENDARY && it.section() != Feature.Section.REACTION);
    }
}
