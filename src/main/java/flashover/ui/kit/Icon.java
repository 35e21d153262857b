package flashover.ui.kit;

import flashover.encounter.LogKind;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.fontawesome5.FontAwesomeSolid;

/** Every icon in the app. They are drawn as plain text, in the scene and on the canvas alike. */
public enum Icon {
    FIRE(FontAwesomeSolid.FIRE),
    WATER(FontAwesomeSolid.TINT),
    WIND(FontAwesomeSolid.WIND),
    DAY(FontAwesomeSolid.SUN),
    DUSK(FontAwesomeSolid.CLOUD_SUN),
    NIGHT(FontAwesomeSolid.MOON),
    SMOKE(FontAwesomeSolid.SMOG),
    LUNGS(FontAwesomeSolid.LUNGS),
    POINTER(FontAwesomeSolid.MOUSE_POINTER),
    UNDO(FontAwesomeSolid.UNDO_ALT),
    REDO(FontAwesomeSolid.REDO_ALT),
    PLAY(FontAwesomeSolid.PLAY),
    PAUSE(FontAwesomeSolid.PAUSE),
    STEP_BACK(FontAwesomeSolid.STEP_BACKWARD),
    STEP_ON(FontAwesomeSolid.STEP_FORWARD),
    DICE(FontAwesomeSolid.DICE_D20),
    WALK(FontAwesomeSolid.WALKING),
    DOOR(FontAwesomeSolid.DOOR_OPEN),
    HIT(FontAwesomeSolid.FIST_RAISED),
    HEART(FontAwesomeSolid.HEART),
    SKULL(FontAwesomeSolid.SKULL),
    TAG(FontAwesomeSolid.TAG),
    PERSON(FontAwesomeSolid.USER),
    FLAG(FontAwesomeSolid.FLAG),
    DOWN(FontAwesomeSolid.ARROW_DOWN),
    UP(FontAwesomeSolid.ARROW_UP),
    ADD(FontAwesomeSolid.PLUS),
    MINUS(FontAwesomeSolid.MINUS),
    FIT(FontAwesomeSolid.EXPAND),
    EDIT(FontAwesomeSolid.PEN),
    CLOSE(FontAwesomeSolid.TIMES),
    MORE(FontAwesomeSolid.CHEVRON_DOWN),
    CLOCK(FontAwesomeSolid.HOURGLASS_HALF),
    COLLAPSE(FontAwesomeSolid.HOUSE_DAMAGE),
    RESCUE(FontAwesomeSolid.HANDS_HELPING),
    HAMMER(FontAwesomeSolid.HAMMER),
    MONSTER(FontAwesomeSolid.DRAGON),
    SPELL(FontAwesomeSolid.MAGIC),
    MAP(FontAwesomeSolid.DRAFTING_COMPASS),
    LOCK(FontAwesomeSolid.LOCK),
    HIDDEN(FontAwesomeSolid.EYE_SLASH),
    ROOM(FontAwesomeSolid.VECTOR_SQUARE),
    IMPORT(FontAwesomeSolid.FILE_IMPORT),
    MENU(FontAwesomeSolid.ELLIPSIS_H),
    BACK(FontAwesomeSolid.ARROW_LEFT),
    SAFE(FontAwesomeSolid.CHECK),
    WAVES(FontAwesomeSolid.WATER),
    BLAST(FontAwesomeSolid.BOMB),
    BOULDER(FontAwesomeSolid.CIRCLE),
    BEAST(FontAwesomeSolid.HORSE),
    SNOW(FontAwesomeSolid.SNOWFLAKE),
    MIND(FontAwesomeSolid.BRAIN),
    EVENT(FontAwesomeSolid.BOLT),
    FORECAST(FontAwesomeSolid.CHART_LINE),
    SCREEN(FontAwesomeSolid.TV),
    EYE(FontAwesomeSolid.EYE),
    NOTE(FontAwesomeSolid.STICKY_NOTE),
    PICTURE(FontAwesomeSolid.IMAGE),
    WHOLE(FontAwesomeSolid.CHECK_CIRCLE),
    HALF(FontAwesomeSolid.ADJUST),
    BOOK(FontAwesomeSolid.BOOK_OPEN),
    SPLIT(FontAwesomeSolid.CODE_BRANCH),
    RULING(FontAwesomeSolid.GAVEL),
    RUN(FontAwesomeSolid.RUNNING);

    private final String glyph;

    Icon(Ikon ikon) {
        glyph = Character.toString(ikon.getCode());
    }

    public static Icon of(LogKind what) {
        return switch (what) {
            case STARTED, ENDED -> FLAG;
            case INITIATIVES, INITIATIVE, CONCENTRATION -> DICE;
            case JOINED, LEFT -> PERSON;
            case MOVED, STOOD, DASHED, ROSE, CLIMBED_LEDGE, DROPPED -> WALK;
            case OPENED, SHUT -> DOOR;
            case RECHARGED, TESTED -> DICE;
            case REMINDED, SPARED_BY_TRAIT -> TAG;
            case THINNED, DAMAGED, USED, ATTACKED -> HIT;
            case HEALED, SHIELDED, STABILIZED, WOKE, DEATH_SAVE, HURT_WHILE_DOWN, FELL -> HEART;
            case GAINED, LOST, UNAFFECTED, RECOVERED, REPEATED_SAVE -> TAG;
            case DIED -> SKULL;
            case LIT, SPREAD, GREW, CLIMBED, SWAPPED, ENGULFED, RELIT, LEAPT, SPARKS, FRONT, BURNED -> FIRE;
            case DOUSED, WETTED, SOAKED, LINE_IDLE, PLUME, FIRE_OUT -> WATER;
            case BUILT_UP, BROKE_INTO, FLASHOVER_NEARS, FLASHED_OVER -> FIRE;
            case FOUGHT_BACK, FLASHOVER_AVERTED -> WATER;
            case BURNED_OUT, SMOKE_FILLED, SMOKE_CLEARED, VISIBILITY -> SMOKE;
            case WIND, WIND_CHANGED -> WIND;
            case CLOCKS, HASTENED, TIME_PASSED -> CLOCK;
            case CREAKS, COLLAPSED, CRUSHED, PINNED, FELL_IN, BEAM -> COLLAPSE;
            case ESCAPE, CARRIES, LEADS, SET_DOWN, SAVED, GOT_OUT, CAME_BACK -> RESCUE;
            case DUG, FORCED, BROKEN -> HAMMER;
            case HOT_DOOR, BURNED_THROUGH -> DOOR;
            case JUMPED, FELL_THROUGH -> DOWN;
            case SUMMONED -> MONSTER;
            case CAST, AREA_MOVED -> SPELL;
            case TRIGGERED,
                    STRUCK,
                    ATTEMPTED,
                    NEARS,
                    FLOWED,
                    SURGED,
                    WITHSTOOD,
                    SWEPT,
                    HELD,
                    CARRIED,
                    STRUGGLED,
                    RELEASED,
                    SWAM,
                    DEEPENED,
                    LEFT_BEHIND,
                    BURIED,
                    WENT_UNDER,
                    GRABBED,
                    SUBSIDED,
                    DESTROYED -> WAVES;
            case EVENT, NO_EFFECT, TO_APPLY, STRIKES, SAVED_AGAINST, FUMBLED, IN_FORCE, ROAMED -> EVENT;
            case PICKED, ROLLED, LOOKED_UP -> DICE;
            case LAID_OPEN, TARGETS -> HIT;
            case PRESSED, SHIFTED -> WALK;
            case CITY_FIRE, CITY_HOUR -> FIRE;
            case HELD_STREET -> WATER;
            case FIREBREAK -> HAMMER;
            case RALLIED -> FLAG;
            case WENT_IN, CAME_OUT -> DOOR;
            case MADDENED -> MIND;
            case CHASED -> WALK;
            case THINNING, BLOWN_AWAY -> WIND;
            case FUMES, HELD_BREATH, SPOKE, SUFFOCATING, SUFFOCATED, BREATHES -> LUNGS;
        };
    }

    public String glyph() {
        return glyph;
    }

    public Text node() {
        return Ui.styled(new Text(glyph), "icon");
    }
}
