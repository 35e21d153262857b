package flashover.encounter;

/** Ends a step early. These are how rules stay straight-line code, so they carry no stack trace. */
public abstract sealed class Interruption extends RuntimeException {
    private Interruption(String message) {
        super(message, null, false, false);
    }

    /** The command makes no sense, for the reason in the message. */
    public static final class Refusal extends Interruption {
        public Refusal(String reason) {
            super(reason);
        }
    }

    /** The table has to roll first. */
    public static final class Pause extends Interruption {
        private final transient Question question;

        Pause(Question question) {
            super("waiting for dice");
            this.question = question;
        }

        public Question question() {
            return question;
        }
    }

    /** An answer that its dice can't give. */
    public static final class ImpossibleAnswer extends Interruption {
        ImpossibleAnswer(RollRequest request, String problemWith) {
            super(request.scriptName() + ": " + problemWith);
        }
    }
}
