package dev.heathold.editor;

import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.catalogue.Catalogue;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Press;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A workspace with no window, for which the test's own thread is the interface's. */
public final class Desk implements AutoCloseable {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    public final ScriptedDialogs dialogs = new ScriptedDialogs();
    public final Workspace work;

    public Desk(Path home) {
        work = new Workspace(Catalogue.BUILT_IN, home, Workers.single(), events::add, dialogs);
    }

    public static void setRuns(Workspace work, int runs) {
        work.choices.number(Parameters.RUNS).set(runs);
        work.choices.number(Parameters.SIEGE_RUNS).set(runs);
    }

    /** Handles events until no job is left. */
    public void settle() {
        try {
            while (!work.jobs.isIdle()) {
                Objects.requireNonNull(events.poll(2, TimeUnit.MINUTES), "a job never ended")
                        .run();
            }
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }

    public Scenario room() {
        return work.edited.committed();
    }

    public void paintWall(int x, int y) {
        work.toolbox.paintWith(Ink.WALL);
        work.toolbox.press(new Press(new Cell(x, y), false, false));
        work.toolbox.release();
    }

    @Override
    public void close() {
        settle();
        work.close();
    }
}
