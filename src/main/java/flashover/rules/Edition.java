package flashover.rules;

import flashover.common.Names;
import java.util.List;

/** Which fifth edition an encounter plays by: SRD 5.1 or SRD 5.2.1. */
public enum Edition {
    E2014,
    E2024;

    /** Throws IllegalArgumentException for any other text than its year. */
    public static Edition parse(String year) {
        return Names.pick(year, "edition", List.of(values()), Edition::toString);
    }

    @Override
    public String toString() {
        return name().substring(1);
    }
}
