package dev.heathold;

import dev.heathold.bots.Bot;
import dev.heathold.bots.Bots;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Result;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures each tactic against {@code hold}, on rooms that none was tuned on. It prints the tables of docs/tactics.md. */
public final class TacticStudy {
    private static final long FIRST_SEED = 5001;
    private static final int HOLD_RUNS = 200;
    private static final int RUNS = 20;
    private static final int PLANNER_RUNS = 5;

    /**
     * One tactic in one room.
     *
     * @param variance that of the mean of its waves
     * @param longestLull the most ticks for which zombies were about and none was killed
     */
    private record Played(
            String room,
            double waves,
            double variance,
            double kills,
            int timeouts,
            int longestLull,
            double millis,
            double ticks) {}

    private TacticStudy() {}

    /** Takes the folder of public maps, without which three of the ten rooms are left out. */
    public static void main(String[] arguments) {
        List<Scenario> rooms = TacticRooms.forReporting(Stream.of(arguments)
                .filter(folder -> !folder.isBlank())
                .findFirst()
                .map(Path::of));
        System.out.println("Rooms: " + rooms.stream().map(Scenario::name).toList());
        for (String rules : RuleFile.BUNDLED) {
            report(
                    rules,
                    rooms.stream()
                            .map(room -> TacticRooms.manned(room, rules, Workers.allCores()))
                            .toList(),
                    Stream.of(Tactic.values())
                            .filter(tactic -> tactic != Tactic.TRAIN)
                            .toList());
        }
    }

    /** Prints a table for some manned rooms under one rule set. */
    public static void report(String rules, List<Scenario> rooms, List<Tactic> tactics) {
        // The first pass warms the JVM up.
        rooms.forEach(room -> play(room, Tactic.HOLD));
        rooms.forEach(room -> play(room, Tactic.SQUAD, PLANNER_RUNS));
        List<Played> hold = rooms.stream().map(room -> play(room, Tactic.HOLD)).toList();
        System.out.println("\n| " + rules + ", where hold holds " + Figures.fixed(mean(hold, Played::waves), 1)
                + " | Waves | Worst room | Kills | Time-outs | Longest lull | Cost a siege | ms a tick | By room |\n|"
                + " --- |".repeat(9));
        for (Tactic tactic : tactics) {
            List<Played> own = tactic == Tactic.HOLD
                    ? hold
                    : rooms.stream().map(room -> play(room, tactic)).toList();
            double[] ratios = ratios(own, hold, Played::waves);
            int worst = IntStream.range(0, ratios.length)
                    .boxed()
                    .min(Comparator.comparingDouble(room -> ratios[room]))
                    .orElseThrow();
            System.out.println("| "
                    + String.join(
                            " | ",
                            tactic.key(),
                            Figures.fixed(Arrays.stream(ratios).average().orElseThrow(), 3) + " ± "
                                    + Figures.fixed(margin(own, hold), 3),
                            Figures.fixed(ratios[worst], 2) + ", " + own.get(worst).room,
                            Figures.fixed(
                                    Arrays.stream(ratios(own, hold, Played::kills))
                                            .average()
                                            .orElseThrow(),
                                    2),
                            own.stream().mapToInt(Played::timeouts).sum() + " of " + runsOf(tactic) * rooms.size(),
                            tactic == Tactic.HOLD || tactic == Tactic.FALLBACK
                                    ? "-"
                                    : own.stream()
                                                    .mapToInt(Played::longestLull)
                                                    .max()
                                                    .orElseThrow() + " ticks",
                            Figures.fixed(mean(own, Played::millis) / mean(hold, Played::millis), 1) + "×",
                            Figures.brief(mean(own, Played::millis) / mean(own, Played::ticks)),
                            Arrays.stream(ratios)
                                    .mapToObj(ratio -> Figures.fixed(ratio, 2))
                                    .collect(Collectors.joining(" ")))
                    + " |");
        }
    }

    /** Returns half the 95% interval of the mean ratio, for the seeds' luck in these rooms. */
    private static double margin(List<Played> own, List<Played> hold) {
        double variance = IntStream.range(0, own.size())
                .mapToDouble(room -> own.get(room).variance / Math.pow(hold.get(room).waves, 2))
                .sum();
        return 2 * Math.sqrt(variance) / own.size();
    }

    private static int runsOf(Tactic tactic) {
        return tactic == Tactic.HOLD ? HOLD_RUNS : tactic == Tactic.PLANNER ? PLANNER_RUNS : RUNS;
    }

    private static Played play(Scenario room, Tactic tactic) {
        return play(room, tactic, runsOf(tactic));
    }

    /** Plays on this thread alone, whose processor time is the cost. */
    private static Played play(Scenario room, Tactic tactic, int runs) {
        AtomicInteger longestLull = new AtomicInteger();
        Supplier<Bot> bot = tactic == Tactic.HOLD || tactic == Tactic.FALLBACK
                ? null
                : () -> new Timed(Bots.of(tactic), longestLull);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Batch batch = Batch.play(room.with(Settings.TACTIC, tactic), bot, FIRST_SEED, runs, Workers.single());
        double millis = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6 / runs;
        double waves = batch.waves().mean();
        double squares = IntStream.range(0, runs)
                .mapToDouble(run -> Math.pow(batch.wavesOf(run) - waves, 2))
                .sum();
        return new Played(
                room.name(),
                waves,
                squares / (runs - 1) / runs,
                mean(batch.runs(), Result::kills),
                batch.measure().timeouts(),
                longestLull.get(),
                millis,
                mean(batch.runs(), Result::ticks));
    }

    /** Notes the longest lull, which is what stalling would show as. */
    static final class Timed implements Bot {
        private final Bot bot;
        private final AtomicInteger longestLull;
        private int kills;
        private int since;

        Timed(Bot bot, AtomicInteger longestLull) {
            this.bot = bot;
            this.longestLull = longestLull;
        }

        @Override
        public List<Order> play(SiegeView view) {
            if (view.kills() > kills || view.zombies().isEmpty()) {
                kills = view.kills();
                since = view.tick();
            } else {
                longestLull.accumulateAndGet(view.tick() - since, Math::max);
            }
            return bot.play(view);
        }
    }

    private static <T> double mean(List<T> items, ToDoubleFunction<T> figure) {
        return items.stream().mapToDouble(figure).average().orElseThrow();
    }

    private static double[] ratios(List<Played> own, List<Played> hold, ToDoubleFunction<Played> figure) {
        return IntStream.range(0, own.size())
                .mapToDouble(room -> figure.applyAsDouble(own.get(room)) / figure.applyAsDouble(hold.get(room)))
                .toArray();
    }
}
