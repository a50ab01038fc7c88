package dev.heathold.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A step of the Python package's {@code vector_env}, in the room and under the rules of {@link Tactics}, on all cores. */
@State(Scope.Benchmark)
public class Learning {
    private static final int STEPS_PER_LINE = 200 * 64;
    private static final int LINES_TO_WARM_UP = 80;

    private Process python;
    private BufferedReader answers;

    static boolean canRun() throws IOException, InterruptedException {
        return new ProcessBuilder("python3", "-c", "import gymnasium").start().waitFor() == 0;
    }

    @Setup
    public void start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder("python3", "-B", "src/bench/python/step.py")
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("PYTHONPATH", "src/main/python");
        builder.environment().merge("PATH", Path.of("").toAbsolutePath().toString(), (old, clone) -> clone + ":" + old);
        python = builder.start();
        answers = python.inputReader(StandardCharsets.UTF_8);
        for (int line = 0; line < LINES_TO_WARM_UP; line++) {
            step();
        }
    }

    @TearDown
    public void stop() throws IOException {
        python.getOutputStream().close();
    }

    @Benchmark
    @OperationsPerInvocation(STEPS_PER_LINE)
    public void step() throws IOException {
        python.getOutputStream().write('\n');
        python.getOutputStream().flush();
        if (answers.readLine() == null) {
            throw new IOException("Python has ended.");
        }
    }
}
