package flashover.ui.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Set<String> NOT_FOR_THE_TABLE =
            Set.of("architecture.md", "installing.md", "performance.md", "scripts.md", "testing.md");

    @Test
    void everyLinkLeadsToAFileAndAHeading() throws IOException {
        List<Path> pages = new ArrayList<>(pages());
        pages.addAll(List.of(Path.of("README.md"), Path.of("CHANGELOG.md")));
        List<String> dead = new ArrayList<>();
        for (Path page : pages) {
            for (String link : links(page)) {
                if (!resolves(page, URI.create(link))) {
                    dead.add(page + ": " + link);
                }
            }
        }
        assertThat(links(Path.of("README.md"))).contains("docs/first-scene.md");
        assertThat(dead).isEmpty();
    }

    @Test
    void everyPageForAGmIsInTheHelpMenu() throws IOException {
        assertThat(Manual.CHAPTERS.stream().map(Manual.Chapter::file))
                .containsExactlyInAnyOrderElementsOf(pages().stream()
                        .map(page -> page.getFileName().toString())
                        .filter(name -> !NOT_FOR_THE_TABLE.contains(name))
                        .toList());
    }

    private static boolean resolves(Path page, URI link) throws IOException {
        if (link.isAbsolute()) {
            return true;
        }
        Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
        return Files.exists(target)
                && (link.getFragment() == null
                        || nodes(target)
                                .anyMatch(node -> node instanceof Heading heading
                                        && MarkdownView.anchor(heading).equals(link.getFragment())));
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    private static List<String> links(Path page) throws IOException {
        return nodes(page)
                .flatMap(node -> node instanceof Link link
                        ? Stream.of(link.getDestination())
                        : node instanceof Image image ? Stream.of(image.getDestination()) : Stream.empty())
                .toList();
    }

    private static Stream<Node> nodes(Path page) throws IOException {
        return within(MarkdownView.PARSER.parse(Files.readString(page)));
    }

    private static Stream<Node> within(Node node) {
        return Stream.concat(Stream.of(node), MarkdownView.children(node).flatMap(ManualTest::within));
    }
}
