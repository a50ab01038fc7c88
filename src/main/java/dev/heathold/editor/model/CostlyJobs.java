package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Workload;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import java.util.function.Consumer;
import java.util.function.Function;

/** Starts a job after saying what it will cost, and asks first if that is much. */
record CostlyJobs(Experiments experiments, Dialogs dialogs, Value<String> notice) {
    private static final double LONG_SECONDS = 60;
    private static final String GO = "Go ahead";

    private record Cost(long sieges, double seconds) {}

    <T> void start(
            String title,
            Analysis room,
            Function<Workers, Workload> workload,
            Function<Workers, T> job,
            Consumer<T> done) {
        experiments.start(
                title,
                room,
                0,
                workers -> {
                    Workload load = workload.apply(workers);
                    return new Cost(load.sieges(), load.seconds(System::nanoTime, workers));
                },
                cost -> {
                    String words = title + " takes about " + Figures.count(cost.sieges, "siege") + ": up to about "
                            + Figures.duration(cost.seconds);
                    if (cost.seconds < LONG_SECONDS
                            || dialogs.ask(
                                            words,
                                            "You can edit meanwhile, or cancel it. Fewer runs take less time.",
                                            GO)
                                    .isPresent()) {
                        notice.set(words + ".");
                        experiments.start(title, room, 0, job, done, () -> withdraw(words + "."));
                    }
                });
    }

    /** A notice that has taken its place stays. */
    private void withdraw(String words) {
        if (notice.get().equals(words)) {
            notice.set("");
        }
    }
}
