package dev.heathold.bench;

import dev.heathold.bots.Bot;
import dev.heathold.bots.NamedBot;
import dev.heathold.code.BotHost;
import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What tactics and users' bots cost: four defenders in the two-entrance room, under the horde rules, on one thread. */
@State(Scope.Benchmark)
public class Tactics {
    private static final int RUNS = 20;

    /** The sieges that are timed by the tick are cut off here, well before a team falls. */
    private static final int TICKS = 1000;

    private final Scenario room = manned(RuleFile.bundled("horde").applyTo(Examples.read(Examples.DEFAULT)));
    private final BotHost host = new BotHost(Duration.ofMinutes(1));
    private final Path source = Path.of("scenarios/bots/Kiter.java");
    private final NamedBot compiled = host.compile(source);
    private final NamedBot program = host.launch("python3 scenarios/bots/kiter.py");
    private final Supplier<Bot> builtIn = plainlyCompiled(source);

    private static Scenario manned(Scenario empty) {
        return empty.withDefenders(
                Defender.standingOnEach(Team.choose(Scores.of(empty), 4).cells()));
    }

    /** Returns the example as it would be inside Heathold: with no checks in its loops, and no time limit. */
    private static Supplier<Bot> plainlyCompiled(Path source) {
        try {
            Path folder = Files.createDirectories(Path.of("target/bench-bot"));
            javax.tools.ToolProvider.getSystemJavaCompiler()
                    .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString());
            var maker = new java.net.URLClassLoader(
                            new java.net.URL[] {folder.toUri().toURL()})
                    .loadClass("Kiter")
                    .asSubclass(Bot.class)
                    .getConstructor();
            // It keeps nothing between ticks, so one serves every run.
            Bot bot = maker.newInstance();
            return () -> bot;
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @org.openjdk.jmh.annotations.TearDown
    public void close() {
        host.close();
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch hold() {
        return Batch.play(room, 1, RUNS, Workers.single());
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch squad() {
        return Batch.play(room.with(Settings.TACTIC, Tactic.SQUAD), 1, RUNS, Workers.single());
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch botBuiltIn() {
        return Batch.play(room, builtIn, 1, RUNS, Workers.single());
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch botFromSource() {
        return Batch.play(room, compiled, 1, RUNS, Workers.single());
    }

    /** The planner works hardest under the classic rules, where it is nearly always threatened. */
    @Benchmark
    @OperationsPerInvocation(2 * TICKS)
    public Batch plannerTick() {
        return cutOff(RuleFile.bundled("classic").applyTo(room).with(Settings.TACTIC, Tactic.PLANNER), null, 2 * TICKS);
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public Batch pythonTick() {
        return cutOff(room, program, TICKS);
    }

    private static Batch cutOff(Scenario played, @Nullable NamedBot bot, int ticks) {
        Batch batch = Batch.play(played.with(Settings.MAX_TICKS, ticks), bot, 1, 1, Workers.single());
        if (batch.runs().get(0).ticks() != ticks) {
            throw new IllegalStateException("The siege ended early, so its time isn't that of " + ticks + " ticks.");
        }
        return batch;
    }
}
