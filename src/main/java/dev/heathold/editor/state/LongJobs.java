package dev.heathold.editor.state;

import dev.heathold.grid.Progress;
import dev.heathold.grid.Workers;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs that a person starts and waits for. Each shows its progress, and can be cancelled. */
public final class LongJobs {
    public final Value<List<Running>> running = new Value<>(List.of());

    private final Jobs jobs;
    private final Workers workers;

    /** A job under way. */
    public static final class Running {
        public final Value<String> label;

        /** From 0 to 1, or below 0 while that isn't known. */
        public final Value<Double> share = new Value<>(-1.0);

        private final String title;
        private Jobs.@Nullable Job job;

        private Running(String title) {
            this.title = title;
            label = new Value<>(title);
        }

        public void cancel() {
            if (job != null) {
                job.cancel();
            }
        }
    }

    public LongJobs(Jobs jobs, Workers workers) {
        this.jobs = jobs;
        this.workers = workers;
    }

    /** Starts a job, in place of any with the same title. */
    public <T> void start(String title, Function<Workers, T> work, Consumer<T> done) {
        start(title, work, done, () -> {});
    }

    /** The same, with something to run last, whether the job is done, is cancelled or fails. */
    public <T> void start(String title, Function<Workers, T> work, Consumer<T> done, Runnable ended) {
        running.get().stream().filter(other -> other.title.equals(title)).forEach(Running::cancel);
        Running started = new Running(title);
        Workers reporting = workers.reportingTo(progressOf(started));
        started.job = jobs.start(
                () -> work.apply(reporting),
                result -> {
                    forget(started);
                    done.accept(result);
                },
                () -> {
                    forget(started);
                    ended.run();
                });
        running.set(Stream.concat(running.get().stream(), Stream.of(started)).toList());
    }

    public void cancelAll() {
        running.get().forEach(Running::cancel);
    }

    private void forget(Running job) {
        running.set(running.get().stream().filter(other -> other != job).toList());
    }

    private Progress progressOf(Running job) {
        AtomicReference<String> shown = new AtomicReference<>("");
        return (stage, done, total) -> {
            long percent = done > 0 && total > 0 ? 100 * done / total : -100;
            String state = stage + percent;
            if (!state.equals(shown.getAndSet(state))) {
                jobs.onUi(() -> {
                    job.label.set(job.title + ": " + stage);
                    job.share.set(percent / 100.0);
                });
            }
        };
    }
}
