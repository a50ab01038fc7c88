package dev.heathold.editor.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class RecomputeTest {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final List<Throwable> failures = new ArrayList<>();
    private final Jobs jobs = new Jobs(events::add, failures::add);

    @Test
    void aSlowJobGivesWayAndOnlyTheNewestRequestRuns() throws InterruptedException {
        Recompute<String> recompute = new Recompute<>(jobs);
        List<String> shown = new ArrayList<>();
        recompute.result.watch(result -> result.ifPresent(shown::add));
        recompute.request(RecomputeTest::untilCancelled);
        recompute.request(() -> "overtaken");
        recompute.request(() -> "newest");
        assertThat(recompute.stale.get()).isTrue();
        settle();
        assertThat(shown).containsExactly("newest");
        assertThat(recompute.stale.get()).isFalse();
        assertThat(failures).isEmpty();
    }

    @Test
    void aFailureIsReportedAndTheNextRequestStillRuns() throws InterruptedException {
        Recompute<String> recompute = new Recompute<>(jobs);
        recompute.request(() -> {
            throw new IllegalStateException("broken");
        });
        settle();
        recompute.request(() -> "mended");
        settle();
        assertThat(failures).singleElement().asString().contains("broken");
        assertThat(recompute.result.get()).contains("mended");
    }

    @Test
    void aLongJobShowsProgressAndCanBeCancelled() throws InterruptedException {
        LongJobs longJobs = new LongJobs(jobs, Workers.single());
        List<String> results = new ArrayList<>();
        longJobs.start(
                "Counting",
                workers -> {
                    Scheduler.of(workers).report("sheep", 1, 4);
                    return untilCancelled();
                },
                results::add);
        events.take().run();
        LongJobs.Running running = longJobs.running.get().get(0);
        assertThat(running.label.get()).isEqualTo("Counting: sheep");
        assertThat(running.share.get()).isEqualTo(0.25);
        running.cancel();
        settle();
        assertThat(longJobs.running.get()).isEmpty();
        assertThat(results).isEmpty();
        assertThat(failures).isEmpty();
    }

    private static String untilCancelled() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException cancelled) {
            return "cancelled";
        }
        return "finished";
    }

    private void settle() throws InterruptedException {
        while (!jobs.isIdle()) {
            events.take().run();
        }
    }
}
