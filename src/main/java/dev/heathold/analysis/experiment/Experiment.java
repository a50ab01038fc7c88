package dev.heathold.analysis.experiment;

import dev.heathold.analysis.Workload;
import dev.heathold.report.Result;
import java.util.Optional;

/**
 * A question that can be put to a room. It declares its parameters, and answers with a {@link Result}. From that alone it has
 * a command, a place in the editor and every format.
 */
public interface Experiment {
    Declaration declaration();

    /**
     * Finds the answer, on any thread.
     *
     * @throws IllegalArgumentException if the room can't answer
     * @throws WrongCall if the parameters don't go together
     */
    Result run(Request request);

    /** Returns about how much {@link #run} will simulate, if a person should hear of that first. */
    default Optional<Workload> workload(Request request) {
        return Optional.empty();
    }
}
