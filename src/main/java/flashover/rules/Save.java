package flashover.rules;

import flashover.common.Bounds;

public record Save(Ability ability, int dc) {
    public Save {
        Bounds.check("dc", dc, 1, 40);
    }
}
