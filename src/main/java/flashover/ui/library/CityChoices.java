package flashover.ui.library;

import flashover.cityfire.CityFire;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.encounter.Settings;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.prep.CityPlan;
import flashover.rules.CityFireRules;
import flashover.rules.CityMapRules;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.storage.Scenes;
import flashover.town.TownGenerator;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.scene.SceneForms;
import flashover.ui.tables.CityFireView;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** A generated town, its wind, and what the GM weighs into the first die. */
final class CityChoices implements SceneChoices {
    private final LibraryActions libraryActions;
    private final Rules rules;
    private final Runnable changed;
    private final ComboBox<CityMapRules.TownSize> size;
    private final ComboBox<City.Wind> wind =
            Form.choice("Wind", List.of(City.Wind.values()), City.Wind.MODERATE, Names::title);
    private final ComboBox<Direction> towards = Form.choice("Towards", Direction.ALL, Direction.EAST, Names::title);
    private final List<ComboBox<CityFireRules.Choice>> factors;
    private final long seed = SceneForms.freshSeed();
    private final AtomicInteger request = new AtomicInteger();
    private long plan = SceneForms.freshSeed();
    private TownGenerator.@Nullable Generated drawn;

    CityChoices(LibraryActions libraryActions, Rules rules, Runnable changed) {
        this.libraryActions = libraryActions;
        this.rules = rules;
        this.changed = changed;
        List<CityMapRules.TownSize> sizes = rules.cityMap().sizes();
        size = Form.choice("Size", sizes, sizes.get(sizes.size() / 2), CityMapRules.TownSize::name);
        factors = CityFireView.factors(rules);
        size.valueProperty().addListener(value -> drawn = null);
        Stream.concat(Stream.of(size, wind, towards), factors.stream())
                .forEach(choice -> choice.valueProperty().addListener(value -> changed.run()));
    }

    @Override
    public Form form() {
        Form form = new Form()
                .row(Form.captioned(size), Ui.button("Import a Watabou town…", libraryActions::importFiles))
                .fields(List.of(wind, towards));
        factors.forEach(factor -> form.fields(List.of(factor)));
        return form;
    }

    @Override
    public List<Action> rerolls() {
        return List.of(Action.of("Another town", () -> {
            plan = SceneForms.freshSeed();
            drawn = null;
            changed.run();
        }));
    }

    @Override
    public void make(List<Sheet> party, Settings settings, Consumer<Preview> show) {
        if (drawn != null) {
            show.accept(preview(drawn, party, settings));
            return;
        }
        show.accept(new Preview(
                Scenes.quickRoom(Square.FEET, Square.FEET, 1, seed)
                        .with(settings)
                        .named("A new town"),
                "",
                "Drawing the town…",
                false));
        int mine = request.incrementAndGet();
        CityMapRules.TownSize wanted = size.getValue();
        long from = plan;
        BackgroundWork.run(
                () -> Optional.of(mine)
                        .filter(it -> it == request.get())
                        .map(it -> TownGenerator.draw(rules.cityMap().names(), wanted, from)),
                town -> town.filter(it -> mine == request.get()).ifPresent(it -> {
                    drawn = it;
                    show.accept(preview(it, party, settings));
                }),
                unusable -> {});
    }

    @Override
    public void cancel() {
        request.incrementAndGet();
    }

    private Preview preview(TownGenerator.Generated town, List<Sheet> party, Settings settings) {
        int modifier = CityFire.capped(
                        rules,
                        factors.stream()
                                .mapToInt(box -> box.getValue().modifier())
                                .sum(),
                        false)
                .modifier();
        City city = City.UNLIT
                .withWind(wind.getValue())
                .withTowards(towards.getValue())
                .withModifier(modifier);
        return new Preview(
                CityPlan.generated(rules, town, city, seed, party, settings),
                Words.joinWithDots(List.of(
                        Words.count(town.town().size(), "building"),
                        modifier == 0 ? "" : "Modifier " + Words.signed(modifier))),
                "At the table, click the building where it starts. The dice say how bad it gets, and each hour the party can hold a street, pull down a firebreak, rally the townsfolk or go in.",
                true);
    }
}
