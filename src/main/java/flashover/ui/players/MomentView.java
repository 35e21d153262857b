package flashover.ui.players;

import flashover.audience.PlayersView;
import flashover.audience.PlayersViewFilter;
import flashover.audience.WholeView;
import flashover.play.Moment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What there is to see of a past moment: a map of squares or a town. It has neither if the players' screen was blank. */
public record MomentView(
        @Nullable PlayersView squares, @Nullable TownStory town) {
    public static MomentView ofPlayers(Moment moment) {
        return moment.encounter().townOnTable()
                ? ofTown(moment)
                : new MomentView(PlayersViewFilter.of(moment.rules(), moment.encounter()), null);
    }

    /** With every secret. */
    public static MomentView whole(Moment moment) {
        return moment.encounter().townOnTable()
                ? ofTown(moment)
                : new MomentView(WholeView.of(moment.rules(), moment.encounter()), null);
    }

    public boolean blank() {
        return squares == null && town == null;
    }

    /** Whose turn it is, or which hour. */
    public String headline() {
        return town != null ? town.headline() : squares != null ? PlayersSidebar.headline(squares) : "";
    }

    private static MomentView ofTown(Moment moment) {
        return new MomentView(null, TownStory.of(moment.rules(), moment.encounter(), List.of()));
    }
}
