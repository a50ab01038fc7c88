package dev.heathold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tests, lints and type-checks the Python package, against the jar that was just built. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class PythonIT {
    private static final String CONFIG = "src/main/python/pyproject.toml";
    private static final String ALL = "src/main/python/heathold src/test/python src/bench/python scenarios/bots";

    /** One that is named must have every package, so that a build can insist on these tests. */
    private static final String NAMED = System.getProperty("heathold.python", "");

    @TempDir
    Path scratch;

    @Test
    void pytest() throws Exception {
        run("pytest, gymnasium", "pytest -q -rs -p no:cacheprovider src/test/python");
    }

    @Test
    void ruff() throws Exception {
        run("ruff", "ruff check --no-cache --config " + CONFIG + " " + ALL);
        run("ruff", "ruff format --check --no-cache --config " + CONFIG + " " + ALL);
    }

    @Test
    void mypy() throws Exception {
        run("mypy, gymnasium", "mypy --cache-dir target/mypy --config-file " + CONFIG + " src/main/python/heathold");
    }

    private void run(String needs, String call) throws Exception {
        if (NAMED.isEmpty() && !has(needs)) {
            String reason =
                    "Skipped the Python package's " + call.split(" ", 2)[0] + ": it needs python3 with " + needs + ".";
            System.out.println(reason);
            abort(reason);
        }
        int exit = python(("-m " + call).split(" ", -1));
        System.out.print(Files.readString(scratch.resolve("log")));
        assertThat(exit).as(Files.readString(scratch.resolve("log"))).isZero();
    }

    private boolean has(String modules) throws InterruptedException {
        try {
            return python("-c", "import " + modules) == 0;
        } catch (IOException noPython) {
            return false;
        }
    }

    private int python(String... words) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of(NAMED.isEmpty() ? "python3" : NAMED), Stream.of(words))
                                .toList())
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("log").toFile());
        builder.environment()
                .put(
                        "HEATHOLD_JAR",
                        Path.of("target/heathold.jar").toAbsolutePath().toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("PYTHONDONTWRITEBYTECODE", "1");
        builder.environment()
                .merge(
                        "PYTHONPATH",
                        Path.of("src/main/python").toAbsolutePath().toString(),
                        (old, own) -> own + File.pathSeparator + old);
        Process process = builder.start();
        try {
            return process.waitFor();
        } finally {
            process.destroyForcibly();
        }
    }
}
