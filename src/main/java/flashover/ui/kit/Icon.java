package flashover.ui.kit;

import flashover.encounter.Happening;
import javafx.scene.text.Text;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** Every icon in the app. They are drawn as plain text, which spares loading Ikonli's font once for each letter. */
public enum Icon {
    FIRE(MaterialDesignF.FIRE),
    WATER(MaterialDesignW.WATER),
    WIND(MaterialDesignW.WEATHER_WINDY),
    SMOKE(MaterialDesignW.WEATHER_FOG),
    LUNGS(MaterialDesignL.LUNGS),
    POINTER(MaterialDesignC.CURSOR_DEFAULT),
    UNDO(MaterialDesignU.UNDO),
    REDO(MaterialDesignR.REDO),
    DICE(MaterialDesignD.DICE_D20),
    WALK(MaterialDesignW.WALK),
    DOOR(MaterialDesignD.DOOR_OPEN),
    SWORD(MaterialDesignS.SWORD),
    HEART(MaterialDesignH.HEART),
    SKULL(MaterialDesignS.SKULL),
    TAG(MaterialDesignT.TAG),
    PERSON(MaterialDesignA.ACCOUNT),
    FLAG(MaterialDesignF.FLAG),
    DOWN(MaterialDesignA.ARROW_DOWN_BOLD),
    UP(MaterialDesignA.ARROW_UP_BOLD),
    ADD(MaterialDesignP.PLUS),
    MINUS(MaterialDesignM.MINUS),
    FIT(MaterialDesignF.FIT_TO_SCREEN_OUTLINE),
    EDIT(MaterialDesignP.PENCIL),
    CLOSE(MaterialDesignC.CLOSE),
    MORE(MaterialDesignC.CHEVRON_DOWN),
    WARNING(MaterialDesignA.ALERT);

    private final String glyph;

    Icon(Ikon ikon) {
        glyph = Character.toString(ikon.getCode());
    }

    public static Icon of(Happening what) {
        return switch (what) {
            case STARTED, ENDED -> FLAG;
            case INITIATIVES, INITIATIVE, CONCENTRATION -> DICE;
            case JOINED, LEFT -> PERSON;
            case MOVED, STOOD, DASHED, ROSE -> WALK;
            case OPENED, SHUT -> DOOR;
            case DAMAGED -> SWORD;
            case HEALED, SHIELDED, STABILIZED, WOKE, DEATH_SAVE, HURT_WHILE_DOWN, FELL -> HEART;
            case GAINED, LOST -> TAG;
            case DIED -> SKULL;
            case LIT, SPREAD, GREW, CLIMBED, SWAPPED, ENGULFED, RELIT, BURNED -> FIRE;
            case DOUSED, FIRE_OUT -> WATER;
            case SMOKE_FILLED, SMOKE_CLEARED, VISIBILITY -> SMOKE;
            case WIND -> WIND;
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
