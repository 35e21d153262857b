package flashover.ui.manual;

import flashover.ui.kit.KeyNames;
import flashover.ui.kit.Ui;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** Markdown as controls. Pictures are left out, since the real thing is behind the panel. {@code links} gives what a link does, if anything. */
record MarkdownView(Function<String, Optional<Runnable>> links) {
    static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    List<Region> set(String markdown) {
        return children(PARSER.parse(KeyNames.inText(markdown)))
                .filter(block -> !(block.getFirstChild() instanceof Image))
                .map(this::block)
                .toList();
    }

    private Region block(Node block) {
        if (block instanceof TableBlock) {
            return table(children(block).flatMap(MarkdownView::children).toList());
        }
        if (block instanceof ListBlock) {
            VBox list = Ui.column("manual-list");
            children(block).forEach(item -> {
                String mark = block instanceof OrderedList ? (list.getChildren().size() + 1) + "." : "•";
                list.getChildren()
                        .add(Ui.styled(new HBox(Ui.whole(Ui.label(mark)), Ui.grown(flow(item))), "manual-item"));
            });
            return list;
        }
        if (block instanceof FencedCodeBlock code) {
            return Ui.paragraph(code.getLiteral().strip(), "code");
        }
        TextFlow flow = flow(block);
        if (block instanceof Heading heading) {
            Ui.styled(flow, "heading-" + heading.getLevel()).setUserData(anchor(heading));
        }
        return flow;
    }

    /** What follows the # in a link to this heading, as GitHub makes it. A heading's control has it as its user data. */
    static String anchor(Heading heading) {
        return TextContentRenderer.builder()
                .build()
                .render(heading)
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }

    /** Each column's share of the width goes by the square root of its longest cell, so that short ones are not crushed. */
    private Region table(List<Node> rows) {
        GridPane grid = Ui.styled(new GridPane(), "manual-table");
        double[] weights = new double[(int) children(rows.get(0)).count()];
        for (int y = 0; y < rows.size(); y++) {
            List<Node> cells = children(rows.get(y)).toList();
            for (int x = 0; x < cells.size(); x++) {
                weights[x] = Math.max(
                        weights[x],
                        Math.sqrt(words(cells.get(x))
                                        .mapToInt(text -> text.getText().length())
                                        .sum()
                                + 1));
                grid.add(Ui.styled(flow(cells.get(x)), y == 0 ? "head" : "body"), x, y);
            }
        }
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / Arrays.stream(weights).sum());
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private TextFlow flow(Node parent) {
        return new TextFlow(words(parent).toArray(Text[]::new));
    }

    private Stream<Text> words(Node node) {
        if (node instanceof org.commonmark.node.Text text) {
            return Stream.of(Ui.styled(new Text(text.getLiteral()), "words"));
        }
        if (node instanceof Code || node instanceof SoftLineBreak) {
            return Stream.of(
                    node instanceof Code code
                            ? Ui.styled(new Text(code.getLiteral()), "words", "literal")
                            : new Text(" "));
        }
        List<Text> inner = children(node).flatMap(this::words).toList();
        if (node instanceof StrongEmphasis) {
            inner.forEach(text -> Ui.styled(text, "strong"));
        } else if (node instanceof Link link) {
            links.apply(link.getDestination())
                    .ifPresent(follow ->
                            inner.forEach(text -> Ui.styled(text, "link").setOnMouseClicked(click -> follow.run())));
        }
        return inner.stream();
    }

    static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
