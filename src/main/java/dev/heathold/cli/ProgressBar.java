package dev.heathold.cli;

import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Progress;
import dev.heathold.render.Figures;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows a long job's progress: as a bar on a screen, and as a line now and then in a log. A quick job shows none. It
 * keeps its own time, since a stage may be silent for long.
 */
final class ProgressBar implements Progress, AutoCloseable {
    static final String ERASE_LINE = "\r\033[K";

    private static final int WIDTH = 24;
    private static final long TICK_MILLIS = 100;
    private static final long SCREEN_DELAY = TimeUnit.MILLISECONDS.toNanos(300);
    private static final long LOG_DELAY = TimeUnit.SECONDS.toNanos(1);
    private static final long SILENCE = TimeUnit.SECONDS.toNanos(1);
    private static final long LOG_PAUSE = TimeUnit.SECONDS.toNanos(5);

    private final Terminal terminal;
    private final LongSupplier nanos;

    /** By name, since a stage inside another takes turns with it. */
    private final Map<String, StageProgress> stages = new HashMap<>();

    private @Nullable StageProgress current;
    private @Nullable Timer timer;
    private long nextShowing;
    private long nextBetweenStages;
    private boolean onScreen;
    private boolean closed;

    ProgressBar(Terminal terminal, LongSupplier nanos) {
        this.terminal = terminal;
        this.nanos = nanos;
        nextShowing = nanos.getAsLong() + delay();
    }

    private long delay() {
        return terminal.errIsScreen() ? SCREEN_DELAY : LOG_DELAY;
    }

    @Override
    public synchronized void report(String stage, long done, long total) {
        if (closed) {
            return;
        }
        long now = nanos.getAsLong();
        StageProgress known = stages.get(stage);
        current = known == null ? StageProgress.first(stage, done, total, now) : known.then(done, total, now);
        stages.put(stage, current);
        nextBetweenStages = now + SILENCE;
        if (timer == null) {
            // A slow start doesn't make a quick job a long one.
            nextShowing = now + Math.max(nextShowing - now, delay() / 2);
            timer = new Timer("progress", true);
            timer.schedule(
                    new TimerTask() {
                        @Override
                        public void run() {
                            showIfDue();
                        }
                    },
                    TICK_MILLIS,
                    TICK_MILLIS);
        }
    }

    synchronized void showIfDue() {
        long now = nanos.getAsLong();
        if (current == null || now - nextShowing < 0 || (current.isFinished() && now - nextBetweenStages < 0)) {
            return;
        }
        // Between stages the job goes on, under no name.
        String name = current.isFinished() ? "Heathold" : current.name();
        if (terminal.errIsScreen()) {
            String line = SafeText.forTerminal(name) + bar(current) + " " + figures(current, now);
            // A line that wraps can't be erased.
            terminal.err().print(ERASE_LINE + line.substring(0, Math.min(line.length(), terminal.columns() - 1)));
            onScreen = true;
        } else {
            terminal.say(name + ": " + figures(current, now));
            nextBetweenStages = now + LOG_PAUSE;
            // A line with no name doesn't hold back the next stage's.
            nextShowing = current.isFinished() ? nextShowing : now + LOG_PAUSE;
        }
    }

    private static String bar(StageProgress stage) {
        int filled = (int) (stage.share().orElse(0) * WIDTH);
        return stage.share().isEmpty() ? ":" : " " + "█".repeat(filled) + "░".repeat(WIDTH - filled);
    }

    private static String figures(StageProgress stage, long now) {
        if (stage.share().isEmpty()) {
            return "working, " + Figures.duration(Math.max(1, now - stage.firstNanos()) / 1e9) + " so far";
        }
        OptionalDouble left = stage.secondsLeft(now);
        return 100 * stage.done() / stage.total() + "%"
                + (left.isPresent() ? ", about " + Figures.duration(left.getAsDouble()) + " left" : "");
    }

    /** Clears the line, and shows nothing until the next report. */
    synchronized void erase() {
        current = null;
        if (onScreen) {
            terminal.err().print(ERASE_LINE);
            onScreen = false;
        }
    }

    @Override
    public synchronized void close() {
        erase();
        closed = true;
        if (timer != null) {
            timer.cancel();
        }
    }
}
