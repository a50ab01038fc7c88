package dev.heathold.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A request to the launcher's {@code serve} and its answer, through real pipes, after a thousand others. */
@State(Scope.Benchmark)
public class Serving {
    private Process server;
    private BufferedReader answers;

    @Setup
    public void start() throws IOException {
        server = new ProcessBuilder("./heathold", "serve")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = server.inputReader(StandardCharsets.UTF_8);
        for (int request = 0; request < 1000; request++) {
            rank();
        }
    }

    @TearDown
    public void stop() throws IOException {
        server.getOutputStream().close();
    }

    @Benchmark
    public String rank() throws IOException {
        server.getOutputStream()
                .write("{\"args\": [\"rank\", \"scenarios/two-entrances.json\", \"--quick\"]}\n"
                        .getBytes(StandardCharsets.UTF_8));
        server.getOutputStream().flush();
        String answer = answers.readLine();
        if (answer == null || !answer.contains("\"exit\":0,")) {
            throw new IOException("The request failed: " + answer);
        }
        return answer;
    }
}
