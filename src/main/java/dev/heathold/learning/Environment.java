package dev.heathold.learning;

import dev.heathold.bots.Bot;
import dev.heathold.bots.Bots;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.code.agents.Agents;
import dev.heathold.files.io.Content;
import dev.heathold.files.scenario.Episode;
import dev.heathold.render.SiegeScene;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One episode, stepped from outside. After each step it reports: the reward and the waves held as doubles, the tick and
 * how it stands as ints, each agent's observation, and each agent's advice as a byte. All is little-endian.
 */
final class Environment {
    private static final int HEAD_BYTES = 24;

    private static final int GOING_ON = 0;
    private static final int TERMINATED = 1;
    private static final int TRUNCATED = 2;

    private final Arena arena;
    private final long seed;
    private final Siege siege;
    private final Agents agents;
    private final @Nullable Bot teacher;
    private final ByteArrayOutputStream played = new ByteArrayOutputStream();
    private SiegeView view;
    private double rewarded;

    /** The last tick with its shots and bites, if it is being filmed. */
    private @Nullable Frame frame;

    private @Nullable SiegeScene scene;

    Environment(Arena arena, long seed, Optional<Tactic> teacher, boolean isFilmed) {
        this.arena = arena;
        this.seed = seed;
        this.teacher = teacher.map(Bots::of).orElse(null);
        siege = arena.lend(seed);
        view = siege.view();
        agents = new Agents(view);
        frame = isFilmed ? siege.frame() : null;
    }

    /** Returns the length of a report, which is a multiple of eight. */
    static int bytesFor(int agents, int radius) {
        return (HEAD_BYTES + agents * (Agents.bytesFor(radius) + 1) + 7) & ~7;
    }

    void step(byte[] actions, int start) {
        if (siege.isOver()) {
            return;
        }
        played.write(actions, start, agents.count());
        List<Order> orders = agents.ordersFor(view, actions, start);
        if (frame == null) {
            siege.advance(orders);
        } else {
            frame = siege.step(orders);
        }
        view = siege.view();
    }

    /** The reward is the waves gained since the last report, so that an episode's add up to the waves that it held. */
    void report(int radius, byte[] bytes, int start) {
        double waves = siege.wavesHeld();
        ByteBuffer.wrap(bytes, start, HEAD_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putDouble(played.size() == 0 ? 0 : waves - rewarded)
                .putDouble(waves)
                .putInt(view.tick())
                .putInt(!siege.isOver() ? GOING_ON : siege.finish().outcome().isCutShort() ? TRUNCATED : TERMINATED);
        rewarded = played.size() == 0 ? 0 : waves;
        agents.observe(view, arena.window, bytes, start + HEAD_BYTES);
        if (teacher != null) {
            agents.actionsFor(
                    view,
                    siege.isOver() || view.mine().isEmpty() ? List.of() : teacher.play(view),
                    bytes,
                    start + HEAD_BYTES + agents.count() * Agents.bytesFor(radius));
        }
    }

    BufferedImage picture() {
        scene = scene == null ? new SiegeScene(arena.room, Words.title(arena.room, "seed " + seed), siege) : scene;
        Frame shown = frame == null ? siege.frame() : frame;
        return scene.draw(shown, shown.events(), siege.isOver() ? Optional.of(siege.finish()) : Optional.empty());
    }

    /** Returns the file of what has been played. A replay of one that is unfinished stops where it has got to. */
    Content saved() {
        byte[] all = played.toByteArray();
        int ticks = all.length / agents.count();
        List<String> actions = IntStream.range(0, agents.count())
                .mapToObj(agent -> IntStream.range(0, ticks)
                        .mapToObj(tick -> Integer.toHexString(all[tick * agents.count() + agent]))
                        .collect(Collectors.joining()))
                .toList();
        Scenario room = arena.room.toBuilder().link(null).build();
        room = siege.isOver() ? room : room.with(Settings.MAX_TICKS, Math.max(1, ticks));
        Episode draft = new Episode(seed, actions, 0);
        return new Episode(seed, actions, EpisodeBot.wavesOf(room, draft)).with(room);
    }

    void close() {
        arena.takeBack(siege);
    }
}
