package dev.heathold.cli;

import dev.heathold.grid.Progress;
import dev.heathold.render.Figures;
import java.util.concurrent.TimeUnit;

/** Shows a long job's progress: as a bar on a screen, and as a line now and then in a log. A quick job shows none. */
final class ProgressBar implements Progress {
    static final String ERASE_LINE = "\r\033[K";

    private static final int WIDTH = 24;
    private static final long SCREEN_DELAY = TimeUnit.MILLISECONDS.toNanos(300);
    private static final long SCREEN_PAUSE = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LOG_PAUSE = TimeUnit.SECONDS.toNanos(5);

    private final Terminal terminal;
    private String stage = "";
    private long stageStart;
    private long nextShowing;
    private boolean onScreen;

    ProgressBar(Terminal terminal) {
        this.terminal = terminal;
        nextShowing = System.nanoTime() + (terminal.errIsScreen() ? SCREEN_DELAY : LOG_PAUSE);
    }

    @Override
    public synchronized void report(String currentStage, long done, long total) {
        long now = System.nanoTime();
        if (!currentStage.equals(stage)) {
            stage = currentStage;
            stageStart = now;
        }
        if (now - nextShowing < 0 || done == 0 || done >= total) {
            return;
        }
        double share = (double) done / total;
        String figures = Figures.percent(share) + ", about "
                + Figures.duration((now - stageStart) / 1e9 * (1 - share) / share) + " left";
        if (terminal.errIsScreen()) {
            int filled = (int) (share * WIDTH);
            terminal.err()
                    .print(ERASE_LINE + stage + " " + "█".repeat(filled) + "░".repeat(WIDTH - filled) + " " + figures);
            onScreen = true;
        } else {
            terminal.say(stage + ": " + figures);
        }
        nextShowing = now + (terminal.errIsScreen() ? SCREEN_PAUSE : LOG_PAUSE);
    }

    synchronized void erase() {
        if (onScreen) {
            terminal.err().print(ERASE_LINE);
            onScreen = false;
        }
    }
}
