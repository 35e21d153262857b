package flashover.rules;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The name that a record goes by in files, where that is not its own. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Named {
    String value();
}
