package flashover.ui.creature;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.narration.StatBlockWords;
import flashover.narration.Words;
import flashover.rules.Ability;
import flashover.rules.Feature;
import flashover.rules.Monster;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.StatBlock;
import flashover.ui.kit.Icon;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A creature's whole stat block, with a mark beside each part for how much of it the app carries out. Its nodes are used again from one creature to the next. */
public final class StatBlockView extends HBox {
    /** In letters, counting the head and each part's spare line. */
    private static final int LONGEST_COLUMN = 1900;

    private static final int HEAD_LENGTH = 900;
    private static final int SPARE_LINE = 80;

    private final Label name = Ui.paragraph("", "creature-name");
    private final Label kind = Ui.paragraph("", "muted");
    private final Figure armorClass = new Figure("ARMOR CLASS");
    private final Figure hitPoints = new Figure("HIT POINTS");
    private final Figure speed = new Figure("SPEED");
    private final Figure challenge = new Figure("CHALLENGE");
    private final Map<Ability, Figure> abilities = new EnumMap<>(Ability.class);
    private final VBox lineList = Ui.column("stat-lines");
    private final VBox leftParts = Ui.column("stat-parts");
    private final VBox right = Ui.grown(Ui.styled(Ui.column("stat-parts"), "stat-column"));
    private final NodePool<Paragraph> lines = new NodePool<>(lineList, Paragraph::new);
    private final NodePool<Part> first = new NodePool<>(leftParts, Part::new);
    private final NodePool<Part> second = new NodePool<>(right, Part::new);
    private final HBox legend = Ui.row("stat-legend");

    /** A number under its caption, with a remark below. */
    private static final class Figure extends VBox {
        final Label value = Ui.label("", "value");
        final Label remark = Ui.paragraph("", "caption");

        Figure(String caption) {
            Ui.styled(Ui.grown(this), "stat-figure");
            setPrefWidth(0);
            getChildren().addAll(Ui.label(caption, "title"), value, remark);
        }

        void show(String number, String below) {
            value.setText(number);
            Ui.fill(remark, below);
            Ui.show(this, !number.isEmpty());
        }
    }

    private static final class Paragraph extends TextFlow {
        final Text lead = Ui.styled(new Text(), "lead");
        final Text words = Ui.styled(new Text(), "words");

        List<String> headings = List.of();

        Paragraph() {
            Ui.styled(this, "stat-paragraph");
            getChildren().addAll(lead, words);
        }

        void show(String bold, String rest) {
            lead.setText(Names.isolated(bold) + " ");
            words.setText(rest);
            headings = List.of(bold);
        }
    }

    /** A feature, under its section's heading if it is the first there. */
    private static final class Part extends VBox {
        final Label heading = Ui.grown(Ui.label("", "stat-heading"));
        final Text mark = Ui.styled(Icon.SAFE.node(), "coverage");
        final Paragraph paragraph = Ui.grown(new Paragraph());

        Part() {
            Ui.styled(this, "stat-part");
            getChildren().addAll(heading, Ui.styled(new HBox(mark, paragraph), "stat-feature"));
        }

        void show(Feature feature, String section) {
            Ui.fill(heading, section);
            markAs(mark, feature.coverage());
            paragraph.show(requireNonNullElse(feature.label(), feature.name()) + ".", feature.text());
            paragraph.headings = List.of(feature.name(), requireNonNullElse(feature.label(), feature.name()));
        }
    }

    StatBlockView() {
        Ui.styled(this, "stat-block");
        HBox scores = Ui.styled(new HBox(), "stat-abilities");
        for (Ability ability : Ability.values()) {
            Figure figure = new Figure(ability.name());

            abilities.put(ability, figure);
            scores.getChildren().add(figure);
        }
        for (Feature.Coverage coverage : List.of(Feature.Coverage.ALL, Feature.Coverage.PART, Feature.Coverage.NONE)) {
            Text mark = Ui.styled(Icon.SAFE.node(), "coverage");
            Label meaning = Ui.label(markAs(mark, coverage), "caption");
            meaning.setGraphic(mark);
            legend.getChildren().add(meaning);
        }
        getChildren()
                .addAll(
                        Ui.grown(Ui.column(
                                "stat-column",
                                new VBox(Ui.row("stat-name", name, Ui.spacer(), Ui.whole(legend)), kind),
                                Ui.styled(new HBox(armorClass, hitPoints, speed, challenge), "stat-figures"),
                                scores,
                                lineList,
                                leftParts)),
                        right);
    }

    /** In the panel, in two columns if it is long. */
    public static void open(Session session, Creature creature) {
        StatBlockView view = new StatBlockView();
        Rules rules = session.rules();
        view.show(creature.sheet(), true);
        view.armorClass.value.setText(Objects.toString(creature.armorClass(rules), "–"));
        if (creature.tracksHitPoints()) {
            view.hitPoints.value.setText(creature.health().hp() + " / " + creature.maxHitPoints(rules));
        }
        view.setFocusTraversable(true);
        session.panels().show("Stat block", view);
    }

    void show(Sheet sheet, boolean mayTakeTwoColumns) {
        StatBlockWords words = new StatBlockWords(sheet);
        StatBlock block = sheet.statBlock();
        name.setText(sheet.name());
        kind.setText(words.kind());
        armorClass.show(Objects.toString(sheet.ac(), "–"), words.armor());
        hitPoints.show(Objects.toString(sheet.hp(), "–"), words.hitDice());
        speed.show(sheet.speed() + " ft", "");
        challenge.show(
                block == null ? "" : Monster.rating(block.challenge()),
                block == null ? "" : String.format(Locale.ENGLISH, "%,d XP", block.xp()));
        abilities.forEach((ability, figure) -> figure.show(
                sheet.score(ability) + " (" + Words.signed(sheet.modifier(ability)) + ")",
                "save " + Words.signed(sheet.saveBonus(ability))));
        Map<String, String> printed = words.lines();
        Iterator<Paragraph> line = lines.show(printed.size()).iterator();
        printed.forEach((heading, text) -> line.next().show(heading, text));
        List<Feature> features =
                sheet.features().stream().sorted(comparing(Feature::section)).toList();
        int split = mayTakeTwoColumns ? split(features) : features.size();
        List<Part> parts = Lists.concat(first.show(split), second.show(features.size() - split));
        for (int i = 0; i < features.size(); i++) {
            Feature.Section section = features.get(i).section();
            parts.get(i)
                    .show(
                            features.get(i),
                            i > 0 && features.get(i - 1).section() == section
                                    ? ""
                                    : heading(section, requireNonNull(block)));
        }
        Ui.show(right, split < features.size());
        Ui.show(legend, !features.isEmpty());
    }

    /** Marks the parts with these headings or names, after {@link #show}. */
    void markDoubts(List<String> about) {
        List<String> doubted =
                Lists.minus(about, String::isEmpty).stream().map(Names::id).toList();
        Predicate<String> inDoubt = heading ->
                doubted.stream().anyMatch(it -> it.equals(Names.id(heading)) || it.endsWith("-" + Names.id(heading)));
        Map.of(
                        name,
                        "Name",
                        kind,
                        "Type",
                        armorClass,
                        "Armor Class",
                        hitPoints,
                        "Hit Points",
                        speed,
                        "Speed",
                        challenge,
                        "Challenge")
                .forEach((node, heading) -> Ui.mark(node, "doubted", inDoubt.test(heading)));
        abilities.forEach((ability, figure) -> Ui.mark(
                figure,
                "doubted",
                Stream.of(ability.fullName(), ability.name(), "Abilities", "Ability Scores", "Saving Throws")
                        .anyMatch(inDoubt)));
        for (Node node : lookupAll(".stat-paragraph")) {
            Ui.mark(node, "doubted", ((Paragraph) node).headings.stream().anyMatch(inDoubt));
        }
    }

    /** How many of the features go in the first column. */
    private static int split(List<Feature> features) {
        int total = HEAD_LENGTH
                + features.stream()
                        .mapToInt(it -> it.text().length() + SPARE_LINE)
                        .sum();
        int length = HEAD_LENGTH;
        for (int i = 0; total > LONGEST_COLUMN && i < features.size(); i++) {
            int more = features.get(i).text().length() + SPARE_LINE;
            if (length + more / 2 > total / 2) {
                return i;
            }
            length += more;
        }
        return features.size();
    }

    private static String heading(Feature.Section section, StatBlock block) {
        return switch (section) {
            case TRAIT -> "Traits";
            case ACTION -> "Actions";
            case BONUS_ACTION -> "Bonus actions";
            case REACTION -> "Reactions";
            case LEGENDARY ->
                "Legendary actions"
                        + (block.legendaryUses() == null ? "" : Words.DOT + block.legendaryUses() + " a round");
        };
    }

    /** Returns what the mark means. */
    private static String markAs(Text mark, Feature.Coverage coverage) {
        String meaning = switch (coverage) {
            case ALL -> "carried out";
            case PART -> "in part";
            case NONE -> "yours";
        };
        Icon icon = switch (coverage) {
            case ALL -> Icon.WHOLE;
            case PART -> Icon.HALF;
            case NONE -> Icon.BOOK;
        };
        mark.setText(icon.glyph());
        mark.setAccessibleText(meaning);
        Ui.mark(mark, "all", coverage == Feature.Coverage.ALL);
        Ui.mark(mark, "part", coverage == Feature.Coverage.PART);
        return meaning;
    }
}
