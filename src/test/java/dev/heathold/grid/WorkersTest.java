package dev.heathold.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.grid.work.Scheduler;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void stripsCoverEachRowOnceEvenInsideAnotherJob() {
        Workers workers = Workers.of(3);
        int[][] visits = new int[5][101];
        Scheduler.of(workers)
                .forEach(
                        5,
                        (outer, job) -> Scheduler.of(workers).forStrips(0, 101, 100_000, (worker, top, bottom) -> {
                            for (int y = top; y < bottom; y++) {
                                visits[job][y]++;
                            }
                        }));
        for (int[] rows : visits) {
            assertThat(rows).containsOnly(1);
        }
    }

    @Test
    void aPartsFailureReachesTheCaller() {
        assertThatThrownBy(() -> Scheduler.of(Workers.of(4)).forEach(50, (worker, part) -> {
                    if (part == 37) {
                        throw new IllegalStateException("part 37");
                    }
                }))
                .hasMessage("part 37");
    }

    @Test
    void anInterruptCancelsTheJob() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Scheduler.of(Workers.single()).forEach(3, (worker, part) -> {}))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void anInterruptReachesAHelperInTheMiddleOfItsPart() {
        Thread caller = Thread.currentThread();
        CountDownLatch begun = new CountDownLatch(1);
        AtomicBoolean told = new AtomicBoolean();

        assertThatThrownBy(() -> Scheduler.of(Workers.of(2)).forEach(2, (worker, part) -> {
                    try {
                        if (worker == 0) {
                            begun.await();
                            caller.interrupt();
                        } else {
                            begun.countDown();
                            new CountDownLatch(1).await(1, TimeUnit.MINUTES);
                        }
                    } catch (InterruptedException cancelled) {
                        told.set(true);
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(told).isTrue();
    }
}
