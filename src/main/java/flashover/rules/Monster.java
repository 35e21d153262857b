package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;

/** An entry of the bestiary. */
public record Monster(String id, double challenge, Sheet sheet) {
    public Monster {
        id = Names.id(id);
        Bounds.check("challenge", (int) Math.floor(challenge), 0, 30);
    }

    /** "1/4" or "5". */
    public static String rating(double challenge) {
        return challenge > 0 && challenge < 1 ? "1/" + Math.round(1 / challenge) : Long.toString(Math.round(challenge));
    }
}
