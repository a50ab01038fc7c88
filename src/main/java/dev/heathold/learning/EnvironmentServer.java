package dev.heathold.learning;

import dev.heathold.code.agents.Actions;
import dev.heathold.code.agents.AgentState;
import dev.heathold.code.agents.Window;
import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Tactic;
import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Steps a batch of environments for the Python package, which is the only other party to this protocol.
 *
 * <p>It opens with a block of JSON that gives the shapes. A request is a letter and a body:
 *
 * <ul>
 *   <li>{@code s}: for each environment a seed and a room's number as little-endian longs, where a room of -1 steps on
 *       and -2 leaves it alone; and then each agent's action as a byte. The answer is each environment's report.
 *   <li>{@code p} and {@code e}: an environment's number as a big-endian int. The answer is a block: its picture, as
 *       its height and width and then RGB bytes, or its episode's file.
 * </ul>
 *
 * <p>A block is its length as a big-endian int, and then so many bytes.
 */
public final class EnvironmentServer {
    private static final int PROTOCOL = 1;
    private static final long STEP = -1;

    /** Threads take this many environments at a time, since one's step takes only microseconds. */
    private static final int CHUNK = 4;

    private static final long MAX_BATCH_BYTES = 1 << 30;

    /**
     * How to play.
     *
     * @param count how many environments there are
     * @param teacher the tactic whose advice goes with each observation
     * @param isFilmed whether pictures are to show each tick's shots and bites
     */
    public record Options(int count, int radius, Optional<Tactic> teacher, boolean isFilmed) {}

    private final List<Arena> arenas;
    private final Options options;
    private final Scheduler scheduler;
    private final int agents;
    private final int reportBytes;
    private final @Nullable Environment[] environments;
    private final byte[] reports;
    private final byte[] actions;
    private final ByteBuffer starts;

    /** Refuses rooms whose agents differ in number, and a batch that is too large to send. */
    public EnvironmentServer(List<Arena> arenas, Options options, Workers workers) {
        this.arenas = arenas;
        this.options = options;
        scheduler = Scheduler.of(workers);
        agents = arenas.get(0).agents.size();
        for (Arena arena : arenas) {
            if (arena.agents.size() != agents) {
                throw new IllegalArgumentException(
                        arenas.get(0).name + " has " + Figures.count(agents, "agent") + " and " + arena.name + " has "
                                + arena.agents.size() + ". Give a size, so that every room has as many");
            }
        }
        reportBytes = Environment.bytesFor(agents, options.radius);
        if ((long) reportBytes * options.count > MAX_BATCH_BYTES) {
            throw new IllegalArgumentException(
                    "one step's observations would pass 1 GB. Ask for fewer environments, or a smaller radius");
        }
        environments = new Environment[options.count];
        reports = new byte[reportBytes * options.count];
        actions = new byte[agents * options.count];
        starts = ByteBuffer.allocate(2 * Long.BYTES * options.count).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Answers requests until they end. It waits for each for as long as it takes. */
    public void serve(InputStream requests, OutputStream out) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(requests));
        writeBlock(JsonPrinter.document(shapes()), out);
        for (int letter = in.read(); letter >= 0; letter = in.read()) {
            switch (letter) {
                case 's' -> {
                    in.readFully(starts.array());
                    in.readFully(actions);
                    scheduler.forEach((options.count + CHUNK - 1) / CHUNK, (worker, chunk) -> stepChunk(chunk));
                    out.write(reports);
                    out.flush();
                }
                case 'p' -> writeBlock(rgbOf(started(in.readInt()).picture()), out);
                case 'e' -> writeBlock(started(in.readInt()).saved(), out);
                default ->
                    throw new IllegalArgumentException(
                            "this is no request of the Python package's, for which this command is meant");
            }
        }
    }

    private Json shapes() {
        return Json.object()
                .with("protocol", PROTOCOL)
                .with("agents", arenas.get(0).agents)
                .with("state", AgentState.NAMES)
                .with("channels", Window.CHANNELS)
                .with("actions", Actions.NAMES);
    }

    private void stepChunk(int chunk) {
        for (int number = chunk * CHUNK; number < Math.min(options.count, (chunk + 1) * CHUNK); number++) {
            long room = starts.getLong((2 * number + 1) * Long.BYTES);
            if (room >= 0) {
                Optional.ofNullable(environments[number]).ifPresent(Environment::close);
                environments[number] = new Environment(
                        arenas.get((int) room),
                        starts.getLong(2 * number * Long.BYTES),
                        options.teacher,
                        options.isFilmed);
            } else if (room == STEP) {
                started(number).step(actions, number * agents);
            }
            if (room >= STEP) {
                started(number).report(options.radius, reports, number * reportBytes);
            }
        }
    }

    private Environment started(int number) {
        return Objects.requireNonNull(environments[number], "an environment that hasn't been reset");
    }

    private static Content rgbOf(BufferedImage image) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Integer.BYTES + 3 * image.getWidth() * image.getHeight())
                .putInt(image.getHeight())
                .putInt(image.getWidth());
        for (int pixel : image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth())) {
            bytes.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel);
        }
        return out -> out.write(bytes.array());
    }

    private static void writeBlock(Content content, OutputStream out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.writeTo(bytes);
        new DataOutputStream(out).writeInt(bytes.size());
        bytes.writeTo(out);
        out.flush();
    }
}
