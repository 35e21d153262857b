package flashover.storage.creatures;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** One element and all that is in it. Its {@code tag} is in lower case, and {@code category} is the one attribute that matters here. */
record XmlElement(String tag, String category, String text, List<XmlElement> children) {
    private static final int DEEPEST = 100;
    private static final int MOST_PARTS = 200_000;

    /** Reads from the start of an element to its end. */
    static XmlElement read(XMLStreamReader reader) throws XMLStreamException {
        return read(reader, 1, new int[] {0});
    }

    private static XmlElement read(XMLStreamReader reader, int depth, int[] parts) throws XMLStreamException {
        if (depth > DEEPEST || ++parts[0] > MOST_PARTS) {
            throw new IllegalArgumentException(
                    "line %d: past the limits for one entry: XML nested %d deep, or with %d parts"
                            .formatted(reader.getLocation().getLineNumber(), DEEPEST, MOST_PARTS));
        }
        String tag = tag(reader);
        String category = requireNonNullElse(reader.getAttributeValue(null, "category"), "");
        StringBuilder text = new StringBuilder();
        List<XmlElement> children = new ArrayList<>();
        for (int event = reader.next(); event != XMLStreamConstants.END_ELEMENT; event = reader.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                XmlElement child = read(reader, depth + 1, parts);
                // Some files mark up their text, as in <text><i>Hit:</i> 5</text>.
                if (tag.equals("text")) {
                    text.append(child.tag.equals("br") ? "\n" : child.text + " ");
                } else {
                    children.add(child);
                }
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(reader.getText());
            }
        }
        return new XmlElement(tag, category, text.toString().strip(), children);
    }

    static String tag(XMLStreamReader reader) {
        return reader.getLocalName().toLowerCase(Locale.ROOT);
    }

    List<XmlElement> all(String wanted) {
        return children.stream().filter(it -> it.tag.equals(wanted)).toList();
    }

    /** The text of the first such child, or empty. */
    String text(String wanted) {
        for (XmlElement child : children) {
            if (child.tag.equals(wanted)) {
                return child.text;
            }
        }
        return "";
    }

    String joined(String wanted, String between) {
        return all(wanted).stream()
                .map(XmlElement::text)
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining(between));
    }

    /** For the GM to read, without the elements that have these tags. */
    String shown(List<String> omitted) {
        StringBuilder shown = new StringBuilder();
        show(shown, "", omitted);
        return shown.toString();
    }

    private void show(StringBuilder shown, String indent, List<String> omitted) {
        if (!omitted.contains(tag) && !(text.isEmpty() && children.isEmpty())) {
            shown.append(indent).append(tag).append(": ").append(text).append('\n');
            children.forEach(it -> it.show(shown, indent + "  ", omitted));
        }
    }
}
