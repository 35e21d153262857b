package flashover.storage.creatures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.Feature.Section;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.MissingResourceException;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;

/** The XML of Fight Club 5, Game Master 5 and Encounter+. Only one entry is held at a time. */
public final class FightClub {
    private static final Set<String> LISTS = Set.of("compendium", "characters", "campaign", "data");
    private static final Set<String> CREATURES = Set.of("monster", "npc", "pc", "player");
    private static final Pattern BONUS_ACTION =
            Pattern.compile("(?i) ?\\(bonus action\\)|(?<=\\()bonus action[,;] ?|[,;] ?bonus action(?=\\))");
    private static final Pattern UNSIGNED = Pattern.compile("(?<=\\p{L}) (?=\\d)");
    private static final Pattern CURRENT_HP = Pattern.compile("^-?\\d+ ?/ ?(?=\\d)");
    private static final Pattern DIE = Pattern.compile("(?i)D([2-6])");
    private static final Pattern SAYS_USES = Pattern.compile("(?i)recharge|/ ?day");
    private static final Pattern LAIR = Pattern.compile("(?i)lair actions?|regional effects?");

    /** XML allows nothing before its declaration, but a file edited by hand may start with a blank line. */
    private static final Pattern BEFORE_DECLARATION = Pattern.compile("[\\xEF\\xBB\\xBF\\s]+(?=<\\?xml)");

    private FightClub() {}

    /** Whether a file with this root element, in lower case, may hold creatures. */
    public static boolean recognises(String root) {
        return LISTS.contains(root) || CREATURES.contains(root);
    }

    public static List<ImportedCreature> read(byte[] bytes, DoubleConsumer progress) {
        Matcher blank = BEFORE_DECLARATION.matcher(new String(bytes, 0, Math.min(bytes.length, 1000), ISO_8859_1));
        String skipped = blank.lookingAt() ? blank.group() : "";
        ByteArrayInputStream in = new ByteArrayInputStream(bytes, skipped.length(), bytes.length);
        Batch batch = new Batch();
        Set<String> others = new TreeSet<>();
        try {
            XMLStreamReader reader = factory().createXMLStreamReader(in);
            int lists = 0;
            while (reader.hasNext()) {
                int event = reader.next();
                if (event == XMLStreamConstants.END_ELEMENT) {
                    lists--;
                } else if (event == XMLStreamConstants.START_ELEMENT
                        && lists < 2
                        && LISTS.contains(XmlElement.tag(reader))) {
                    lists++;
                } else if (event == XMLStreamConstants.START_ELEMENT) {
                    XmlElement entry = XmlElement.read(reader);
                    if (CREATURES.contains(entry.tag())) {
                        add(batch, entry);
                    } else if (others.size() < 8) {
                        others.add(entry.tag());
                    }
                    progress.accept(1 - (double) in.available() / bytes.length);
                }
            }
        } catch (XMLStreamException malformed) {
            Location at = malformed.getLocation();
            int line = StringUtils.countMatches(skipped, '\n') + (at == null ? 1 : Math.max(1, at.getLineNumber()));
            String cause = StringUtils.substringAfter(requireNonNullElse(malformed.getMessage(), ""), "Message: ");
            throw new IllegalArgumentException("line " + line + ": not valid XML. " + cause, malformed);
        } catch (MissingResourceException noWording) {
            // The JDK has no message for some mistakes in a DTD.
            throw new IllegalArgumentException("not valid XML: its DOCTYPE is damaged", noWording);
        }
        return batch.creatures("it seems to be a Fight Club file with no monsters or characters"
                + (others.isEmpty() ? "" : ", only: " + String.join(", ", others)));
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // With no DTD nothing can expand, but later JDKs count every "&amp;" of a large file against these limits.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        // XmlElement limits the depth, in the same words on every JDK.
        factory.setProperty("jdk.xml.maxElementDepth", "0");
        return factory;
    }

    private static void add(Batch batch, XmlElement entry) {
        List<XmlElement> whole = entry.all("character");
        whole.forEach(it -> batch.add(it.text("name"), () -> FightClubCharacter.read(it)));
        if (whole.isEmpty()) {
            String name = entry.text(entry.text("label").isEmpty() ? "name" : "label");
            batch.add(name, () -> creature(name, entry));
        }
    }

    private static ImportedCreature creature(String name, XmlElement entry) {
        boolean character = entry.tag().equals("pc") || entry.tag().equals("player");
        PrintedCreature creature = new PrintedCreature(name, character);
        String alignment = entry.text("alignment");
        creature.line(
                "Type",
                PrintedCreature.size(entry.text("size")) + " " + entry.text("type")
                        + (alignment.isEmpty() ? "" : ", " + alignment));
        creature.line(
                "Armor Class",
                entry.text("ac") + (entry.text("armor").isEmpty() ? "" : " (" + entry.text("armor") + ")"));
        creature.line("Hit Points", CURRENT_HP.matcher(entry.text("hp")).replaceFirst(""));
        creature.line("Speed", entry.text("speed"));
        for (Ability ability : Ability.values()) {
            creature.score(ability, entry.text(Names.id(ability)));
        }
        creature.line(
                "Saving Throws", UNSIGNED.matcher(entry.joined("save", ", ")).replaceAll(" +"));
        creature.line("Skills", UNSIGNED.matcher(entry.joined("skill", ", ")).replaceAll(" +"));
        creature.line("Damage Vulnerabilities", entry.joined("vulnerable", "; "));
        creature.line("Damage Resistances", entry.joined("resist", "; "));
        creature.line("Damage Immunities", entry.joined("immune", "; "));
        creature.line("Condition Immunities", entry.joined("conditionimmune", ", "));
        creature.line("Senses", entry.joined("senses", ", "));
        creature.line("Passive Perception", entry.text("passive"));
        creature.line("Languages", entry.joined("languages", ", "));
        creature.line(character ? "Level" : "Challenge", entry.text(character ? "level" : "cr"));
        String initiative = entry.text(entry.tag().equals("player") ? "initiative" : "init");
        // The apps write 0 where none was typed.
        if (initiative.matches("[+-]?[1-9]\\d?")) {
            creature.initiative(Integer.parseInt(initiative));
        }
        if (!features(creature, entry)) {
            creature.line("Spells", entry.text("spells"));
        }
        return creature.imported(entry.shown(List.of("description", "descr", "environment", "imagedata")));
    }

    /** Returns whether any of them tells of spells. */
    private static boolean features(PrintedCreature creature, XmlElement entry) {
        boolean casts = false;
        boolean inLair = false;
        for (XmlElement feature : entry.children()) {
            String name = feature.text("name") + uses(feature);
            String text = feature.joined("text", "\n");
            casts |= name.contains("Spellcasting");
            Matcher bonus = BONUS_ACTION.matcher(name);
            switch (feature.tag()) {
                case "trait" -> {
                    if (!name.equals("Source") && !name.equals("Proficiency Bonus")) {
                        creature.feature(Section.TRAIT, name, text);
                    }
                }
                case "action" ->
                    creature.feature(bonus.find() ? Section.BONUS_ACTION : Section.ACTION, bonus.replaceAll(""), text);
                case "bonus" -> creature.feature(Section.BONUS_ACTION, name, text);
                case "reaction" -> creature.feature(Section.REACTION, name, text);
                case "mythic" -> creature.mythicAction(name, text);
                case "legendary" -> {
                    // A lair's actions are listed after the legendary ones, and cost none of their uses.
                    inLair |= LAIR.matcher(name).lookingAt();
                    if (feature.category().equals("mythic")) {
                        creature.mythicAction(name, text);
                    } else {
                        creature.feature(
                                inLair || feature.category().equals("lair") ? Section.TRAIT : Section.LEGENDARY,
                                name,
                                text);
                    }
                }
                default -> {}
            }
        }
        return casts;
    }

    /** What its {@code recharge} adds to a name that doesn't say it already. */
    private static String uses(XmlElement feature) {
        String recharge = feature.text("recharge");
        if (recharge.isEmpty() || SAYS_USES.matcher(feature.text("name")).find()) {
            return "";
        }
        Matcher die = DIE.matcher(recharge);
        if (die.matches()) {
            return die.group(1).equals("6") ? " (Recharge 6)" : " (Recharge " + die.group(1) + "-6)";
        }
        return switch (Names.id(recharge)) {
            case "short" -> " (Recharges after a Short or Long Rest)";
            case "long" -> " (Recharges after a Long Rest)";
            default ->
                feature.text("name").contains("(")
                        ? ""
                        : " (" + recharge.replace("DAY", "Day").replace("TURN", "Turn") + ")";
        };
    }
}
