package flashover.ui.session;

import flashover.rules.Edition;
import flashover.storage.KeptParty;
import flashover.storage.Parties;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which kept party is in use. At the table it is always the open encounter's own, so that nothing goes to another table's party. */
public final class PartyChoice {
    private final Session session;
    private final Parties parties;

    PartyChoice(Session session) {
        this.session = session;
        parties = session.home().parties();
    }

    /** For new encounters or, at the table, for the open one. */
    public void choose(@Nullable String id) {
        if (session.saving().holdsAGame()) {
            session.configure(it -> it.withParty(id));
        } else {
            use(id);
        }
    }

    /** An encounter that has party members in it stays with their party. */
    public boolean mayChoose() {
        return !session.saving().holdsAGame()
                || session.encounter().wholeParty().isEmpty();
    }

    /** The edition of the party in use, for its later encounters. */
    public void playBy(Edition edition) {
        if (Objects.equals(parties.idInUse(), session.preferences().get().party())) {
            session.preferences().set(session.preferences().get().withEdition(edition));
        }
        if (parties.inUse().exists()) {
            session.notices().attempt(() -> parties.inUse().playBy(edition));
        }
    }

    /** Takes up the party of the encounter on the table, if that has changed. */
    void follow() {
        String id = session.game().encounter().settings().party();
        if (session.atTable() && !Objects.equals(id, parties.idInUse())) {
            use(id);
        }
    }

    /** Goes back to the party that was last chosen, since an encounter from another GM has one that is not in this folder. */
    void resume() {
        String id = session.preferences().get().party();
        parties.use(id);
        use(parties.get(id).exists() ? id : null);
    }

    private void use(@Nullable String id) {
        KeptParty left = parties.get(session.preferences().get().party());
        KeptParty taken = parties.get(id);
        Edition usual = session.preferences().get().newSettings().playsBy();
        parties.use(id);
        if (id == null || taken.exists()) {
            session.preferences().set(session.preferences().get().withParty(id));
            session.notices().attempt(() -> {
                // Until it is left for another, the first party's edition may be only in the preferences.
                if (!left.equals(taken) && left.equals(parties.get(null)) && left.edition() == null) {
                    left.playBy(usual);
                }
            });
            session.notices().attempt(() -> {
                Edition own = taken.edition();
                if (own != null) {
                    session.preferences().set(session.preferences().get().withEdition(own));
                }
            });
        }
    }
}
