package dev.heathold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProgressBarTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final CountDownLatch shown = new CountDownLatch(1);
    private final AtomicLong nanos = new AtomicLong();
    private ProgressBar bar;

    private void start(boolean screen) {
        PrintStream messages = new PrintStream(err, true, UTF_8) {
            @Override
            public void print(String text) {
                super.print(text);
                shown.countDown();
            }
        };
        bar = new ProgressBar(
                new Terminal(
                        InputStream.nullInputStream(), OutputStream.nullOutputStream(), messages, false, screen, 120),
                nanos::get);
    }

    @AfterEach
    void close() {
        bar.close();
    }

    /** Moves the clock, and returns what shows then. The lock keeps the bar's own timer out. */
    private String shownAt(double seconds) {
        ProgressBar lock = bar;
        synchronized (lock) {
            err.reset();
            nanos.set((long) (seconds * 1e9));
            bar.showIfDue();
            return err.toString(UTF_8).replace(ProgressBar.ERASE_LINE, "").strip();
        }
    }

    private void reportAt(double seconds, String stage, long done, long total) {
        nanos.set((long) (seconds * 1e9));
        bar.report(stage, done, total);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSilentStageShowsItsNameUnasked(boolean screen) throws InterruptedException {
        start(screen);
        bar.report("Besieging", 0, 20);
        assertThat(shownAt(0.2)).as("a quick job").isEmpty();
        nanos.set(1_500_000_000);
        assertThat(shown.await(2, TimeUnit.MINUTES)).isTrue();
        assertThat(err.toString(UTF_8)).contains("Besieging: working, 2 s so far");
    }

    @Test
    void aLogGetsALineSoonAndThenSeldom() {
        start(false);
        bar.report("Searching", 7, 0);
        assertThat(shownAt(1)).isEqualTo("Searching: working, 1 s so far");
        assertThat(shownAt(5.9)).isEmpty();
        assertThat(shownAt(6)).isEqualTo("Searching: working, 6 s so far");
    }

    @Test
    void aSlowStartAndAPauseBetweenStagesAreNoNews() {
        start(false);
        reportAt(3, "Spreading", 1, 2);
        assertThat(shownAt(3.1)).isEmpty();
        reportAt(3.2, "Spreading", 2, 2);
        assertThat(shownAt(4)).isEmpty();
        assertThat(shownAt(4.5)).startsWith("Heathold: working");
        assertThat(shownAt(4.6)).isEmpty();
        reportAt(4.7, "Besieging", 0, 20);
        assertThat(shownAt(4.8)).startsWith("Besieging: working");
    }

    @Test
    void theEstimateNeedsARateAndGrowsInASilence() {
        start(true);
        bar.report("Spreading", 1, 1);
        reportAt(30, "Besieging", 1, 20);
        assertThat(shownAt(30)).endsWith("░ 5%");
        reportAt(30.01, "Besieging", 2, 20);
        assertThat(shownAt(30.02)).as("two threads that end together").endsWith("░ 10%");
        reportAt(40, "Besieging", 3, 20);
        assertThat(shownAt(40)).endsWith("15%, about 85 s left");
        assertThat(shownAt(42)).endsWith("15%, about 102 s left");
    }

    @Test
    void aStageKeepsItsRateAcrossAnotherButNotIntoItsNextRound() {
        start(true);
        reportAt(0, "Besieging", 0, 10);
        reportAt(1, "Diffusing", 1, 2);
        reportAt(5, "Besieging", 5, 10);
        assertThat(shownAt(5)).startsWith("Besieging").endsWith("50%, about 5 s left");
        reportAt(10, "Besieging", 10, 10);
        assertThat(shownAt(11)).doesNotContain("Besieging", "left").contains("working");
        reportAt(100, "Besieging", 1, 10);
        reportAt(101, "Besieging", 2, 10);
        assertThat(shownAt(101)).endsWith("20%, about 8 s left");
    }

    @Test
    void nothingShowsOverAResultOrAfterTheEnd() {
        start(true);
        bar.report("Filming", 1, 2);
        bar.erase();
        assertThat(shownAt(1)).isEmpty();
        bar.close();
        bar.report("Filming", 1, 2);
        assertThat(shownAt(2)).isEmpty();
    }
}
