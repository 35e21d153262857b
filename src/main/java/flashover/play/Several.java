package flashover.play;

import flashover.encounter.Step;
import java.util.List;

/** Commands played one after another as one step, so that one undo takes them all back. */
public record Several(List<Command> commands) implements Command {
    public Several {
        commands = List.copyOf(commands);
    }

    @Override
    public void apply(Step step) {
        for (Command command : commands) {
            command.apply(step);
            Rounds.settle(step);
        }
    }
}
