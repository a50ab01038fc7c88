package dev.heathold.bench;

import dev.heathold.Rooms;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The launcher from start to exit, in a 2 GB heap. A call that fails, as for lack of memory, fails the benchmark. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class WholeProcess {
    /** The files to rank, with 64 entrances each. */
    @State(Scope.Benchmark)
    public static class Maps {
        @Param
        public Terrain terrain;

        String large;
        String huge;

        @Setup
        public void write() throws IOException, InterruptedException {
            large = saved(terrain.room(1024, 64));
            huge = saved(terrain.room(4096, 64));
        }
    }

    /** A 64 × 64 office. */
    @State(Scope.Benchmark)
    public static class Office {
        String file;

        @Setup
        public void write() throws IOException, InterruptedException {
            file = saved(Rooms.level(2001, 64, 64));
        }
    }

    private static String saved(Scenario room) throws IOException, InterruptedException {
        // Lets the launcher build first, if it has to.
        run("--version");
        Path file = Files.createTempFile("heathold-bench", ".json");
        file.toFile().deleteOnExit();
        AtomicFile.write(file, ScenarioWriter.write(room));
        return file.toString();
    }

    private static void run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("./heathold"));
        command.addAll(List.of(arguments));
        ProcessBuilder process =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        process.environment().put("HEATHOLD_OPTS", "-Xmx2g");
        if (process.start().waitFor() != 0) {
            throw new IOException(command + " failed");
        }
    }

    @Benchmark
    @Warmup(iterations = 2)
    @Measurement(iterations = 10)
    public void version() throws IOException, InterruptedException {
        run("--version");
    }

    @Benchmark
    @Warmup(iterations = 2)
    @Measurement(iterations = 10)
    public void rankRoom() throws IOException, InterruptedException {
        run("rank", "scenarios/two-entrances.json", "--quick");
    }

    @Benchmark
    public void placeTeam(Office office) throws IOException, InterruptedException {
        run("team", office.file, "--size", "3");
    }

    @Benchmark
    public void rank1024(Maps maps) throws IOException, InterruptedException {
        run("rank", maps.large, "--quick");
    }

    @Benchmark
    public void rank4096(Maps maps) throws IOException, InterruptedException {
        run("rank", maps.huge, "--quick");
    }
}
