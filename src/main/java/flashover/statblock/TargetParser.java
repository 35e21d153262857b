package flashover.statblock;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Square;
import flashover.rules.AreaShape;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Size;
import flashover.rules.TargetEffect;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Reads whom a feature falls on: its area or its range, and any limit of type, size or condition. */
final class TargetParser {
    private static final int SEVERAL = 4;

    private TargetParser() {}

    /** {@code who} is the phrase that names those affected, and {@code before} the text that leads up to it. */
    static Feature aim(Feature feature, String before, String who) {
        String text = before + " " + who;
        Feature aimed = feature.withFoesOnly(Wording.has("\\benemy\\b|hostile|of (?:its|{user}'s) choice", who));
        Integer toPoint = Wording.number("point[^.]*? within (\\d+) feet", text);
        boolean many = Wording.has("\\b(?:each|every|any|all|creatures)\\b", who);
        // Where the save comes only as a creature enters the area or spends a turn there, the GM names who makes it.
        AreaShape area = many
                        && !(feature.section() != Feature.Section.TRAIT
                                && Wording.has("(?:starts|ends) its turn|enters", who))
                ? area(text, toPoint != null)
                : null;
        if (area != null) {
            return aimed.withArea(area).withRange(area.shape().aimed() ? null : toPoint);
        }
        Integer count = Wording.number("(?:up to|creates) ({number}) (?!feet|creatures swallowed)", text);
        return aimed.withRange(requireNonNullElse(
                        Wording.number("(?:within |(?=\\d+-foot[- ]radius))(\\d+)(?: feet|-foot)", text),
                        Wording.has("grappled", text) ? 10 : Square.FEET))
                .withTargets(count != null ? count : many ? Integer.valueOf(SEVERAL) : null);
    }

    private static @Nullable AreaShape area(String text, boolean onPoint) {
        Integer cone = Wording.number("(\\d+)[- ](?:foot|ft\\.?) cone", text);
        Integer line = Wording.number(
                "(\\d+)(?:-foot(?:-long)?,?(?: \\d+-foot-wide)? line| feet long and \\d+ feet wide)", text);
        Integer cube = Wording.number("(\\d+)-foot cube", text);
        Integer radius = Wording.number("(\\d+)-foot[- ](?:radius|emanation)", text);
        Integer height = Wording.number("(\\d+)-foot-(?:high|tall) cylinder", text);
        Integer within = Wording.number("\\b(?:each|every|any|all)\\b(?! of which)[^.]*? within (\\d+) feet", text);
        if (cone != null) {
            return AreaShape.of(AreaShape.Kind.CONE, cone);
        } else if (line != null) {
            return new AreaShape(AreaShape.Kind.LINE, line, Wording.number("(\\d+)(?:-foot-| feet )wide", text), null);
        } else if (cube != null) {
            return AreaShape.of(AreaShape.Kind.CUBE, cube);
        }
        Integer feet = radius != null ? radius : within;
        return feet == null
                ? null
                : new AreaShape(
                        height != null
                                ? AreaShape.Kind.CYLINDER
                                : onPoint || Wording.has("sphere", text)
                                        ? AreaShape.Kind.SPHERE
                                        : AreaShape.Kind.EMANATION,
                        feet,
                        null,
                        height);
    }

    /** The limits in a phrase such as "each non-undead creature" or "one Large or smaller creature Grappled by it". */
    static List<Effect> limits(String phrase) {
        String own = Wording.without("\\([^)]*\\)|(?:while|unless|if) {user} .*|while it .*", phrase);
        Matcher except = Wording.find("(?:non-|isn't |other than )(?:(?:an? )?(?:{kind}|elf)(?: or )?){1,4}", own);
        Matcher types =
                Wording.find("(?:^|\\b(?:one|each|every|any|is an?) )(?:{kind}\\b(?:,? or |,? and |, )?){1,4}", own);
        Matcher size = Wording.find("({size}) or smaller", own);
        TargetEffect.Only only = new TargetEffect.Only(
                types == null ? List.of() : Wording.all("{kind}", types.group()),
                except == null ? List.of() : Wording.all("{kind}", except.group()),
                size == null ? null : Wording.constant(Size.class, size.group(1)),
                Wording.conditions(own),
                List.of());
        return types == null
                        && only.exceptTypes().isEmpty()
                        && size == null
                        && only.with().isEmpty()
                ? List.of()
                : List.of(only);
    }

    /** The limits of a rider's "If the target is ...", or null if it asks something that the app can't tell. */
    static @Nullable List<Effect> test(String clause) {
        return Wording.is(
                        "(?:the target|target|it) is (?:an? )?(?:{size} or smaller ?|non-{kind} |{kind} ?)?(?:creature)?"
                                + "(?: or a flammable object(?: that isn't being worn or carried)?| (?:other than|that isn't) (?:(?:an? )?(?:{kind}|elf)(?: or )?){1,4})?",
                        clause)
                ? limits(clause)
                : null;
    }
}
