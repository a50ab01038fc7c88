package dev.heathold.bench;

import dev.heathold.render.Figures;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Statistics;

/** Runs the benchmarks that a pattern picks, and prints the table of docs/performance.md. */
public final class Ratios {
    /** The benchmarks whose own annotations say how often to call them. */
    private static final String SINGLE_CALLS = "(WholeProcess|Repairing)";

    /** How the name of a benchmark of someone else's code begins. */
    private static final Pattern PEER = Pattern.compile("\\.(squidLib|mason)");

    private final List<RunResult> results = new ArrayList<>();

    private Ratios() {}

    public static void main(String[] arguments) throws RunnerException, java.io.IOException, InterruptedException {
        Ratios ratios = new Ratios();
        ratios.run(options(arguments[0])
                .exclude(SINGLE_CALLS + (Learning.canRun() ? "" : "|Learning"))
                .forks(Integer.parseInt(arguments[1]))
                .mode(Mode.AverageTime)
                .jvmArgs("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch")
                .warmupIterations(3)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(400)));
        ratios.run(options(arguments[0]).exclude("^(?!.*" + SINGLE_CALLS + ")"));
        ratios.print();
    }

    private static ChainedOptionsBuilder options(String pattern) {
        return new OptionsBuilder()
                .include(pattern)
                .forks(1)
                .timeUnit(TimeUnit.MILLISECONDS)
                .shouldFailOnError(true);
    }

    private void run(ChainedOptionsBuilder options) throws RunnerException {
        try {
            Collection<RunResult> finished = new Runner(options.build()).run();
            results.addAll(finished);
        } catch (NoBenchmarksException nonePicked) {
            System.out.println("The pattern picks no benchmark of this group.");
        }
    }

    private void print() {
        System.out.println("\n| Work | Figure | Rooms | Open | Pillars |\n| --- | --- | --- | --- | --- |");
        byTerrain("Walking distance, 1024²", "SquidLib's time over ours", "Walking.squidLib", "Walking.heathold", 1);
        byTerrain("A diffusion step, 1024²", "MASON's time over ours", "Diffusing.mason", "Diffusing.heathold", 1);
        byTerrain(
                "Scoring 256², 8 entrances",
                "SquidLib's sight alone over ours",
                "Scoring.squidLib",
                "Scoring.heathold",
                1);
        byTerrain("A diffusion step, 1024²", "One thread over two", "Diffusing.heathold", "Diffusing.twoThreads", 1);
        byTerrain(
                "Scoring 1024², 8 entrances",
                "One thread over two",
                "ScoringThreads.oneThread",
                "ScoringThreads.twoThreads",
                1);
        byTerrain(
                "`conserved` danger of 200 monsters, 256²",
                "Afresh over a fifth moved",
                "Playing.dangerAfresh",
                "Playing.dangerAfterMoves",
                1);
        byTerrain("A position query of radius 8", "Time", "Playing.query", "", 1);
        byTerrain("The same, amid all 200 monsters", "Time", "Playing.queryInAHorde", "", 1);
        byTerrain("A terrain edit", "Time", "Playing.edit", "", 1);
        byTerrain("A step uphill for 200 monsters", "Time", "Playing.steps", "", 1);
        byTerrain("A path across 256²", "Time", "Playing.path", "", 1);
        byTerrain("The cells in view, range 10", "Time", "Playing.view", "", 1);
        byTerrain("A distance map, reach 30", "Time", "Playing.distanceMap", "", 1);
        byTerrain("A flee map, reach 30", "Time", "Playing.fleeMap", "", 1);
        byTerrain("A scent step, 256²", "Time", "Scenting.heathold256", "", 1);
        byTerrain("A scent step, 1024²", "Time", "Scenting.heathold1024", "", 1);
        byTerrain(
                "A brush stroke to a ranking, 1024²",
                "Afresh over the median of 100",
                "Repairing.afresh",
                "Repairing.stroke",
                1);
        row(
                "The slowest of those strokes",
                "Its time over afresh",
                terrain -> ratio(slowest("Repairing.stroke", terrain), time("Repairing.afresh", terrain), 1));
        byTerrain("A weight to a ranking, 1024²", "Time", "Repairing.slider", "", 1);
        byTerrain("Ranking 1024²", "The whole map over 32² of it", "Repairing.afresh", "Repairing.within", 1);
        byTerrain("A brush stroke to two maps and a ranking, 128²", "Time", "Brushing.mapsAndRanking", "", 1);
        byTerrain("A brush stroke to two maps, 1024²", "Time", "Brushing.largeMaps", "", 1);
        byTerrain("Zones and chokepoints, 128²", "Time", "Zoning.side128", "", 1);
        byTerrain("Zones and chokepoints", "Time a cell, 1024² over 128²", "Zoning.side1024", "Zoning.side128", 64);
        byTerrain("Scoring 256²", "80 entrances over 8", "Growth.entrances80", "Growth.entrances8", 1);
        byTerrain("A siege on 256²", "3,000 zombies over 300", "Growth.zombies3000", "Growth.zombies300", 1);
        byTerrain(
                "`rank --quick`, 64 entrances, 2 GB",
                "Time a cell, 4096² over 1024²",
                "WholeProcess.rank4096",
                "WholeProcess.rank1024",
                16);
        System.out.println("\n| Work | Figure |\n| --- | --- |");

        single(
                "`rank --quick` on a small room, a whole process over a served one",
                figure("WholeProcess.rankRoom", "Serving.rank", "", 1));
        for (String rules : List.of("classic", "rounds", "horde", "shamblers")) {
            single("A siege of four under `" + rules + "`", figure("Besieging." + rules, "", "", 1));
        }
        single("Sieges a second, one defender", Figures.fixed(1000 / time("SmallRoom.siegeOfOne", ""), 0));
        single("Sieges a second, three defenders", Figures.fixed(1000 / time("SmallRoom.siegeOfThree", ""), 0));
        single("A `squad` siege over a `hold` one", figure("Tactics.squad", "Tactics.hold", "", 1));
        single("A tick of the `planner`, for four", figure("Tactics.plannerTick", "", "", 1));
        single(
                "A siege by `Kiter.java`, built in over `--bot`",
                figure("Tactics.botBuiltIn", "Tactics.botFromSource", "", 1));
        single("Ticks a second, `kiter.py`", Figures.fixed(1000 / time("Tactics.pythonTick", ""), 0));
        single(
                "Steps a second, 64 learning environments on all cores",
                Figures.fixed(1000 / time("Learning.step", ""), 0));
        single("A tick of `kiter.py` over a step of those", figure("Tactics.pythonTick", "Learning.step", "", 1));
        single(
                "Diffusion and scoring, one thread over two",
                figure("SmallRoom.oneThread", "SmallRoom.twoThreads", "", 1));
        single(
                "`rank --quick` over `--version`, whole process",
                figure("WholeProcess.rankRoom", "WholeProcess.version", "", 1));
        single("`team --size 3` on a 64 × 64 office, whole process", figure("WholeProcess.placeTeam", "", "", 1));
    }

    private void byTerrain(String work, String meaning, String over, String under, int divisor) {
        row(work, meaning, terrain -> figure(over, under, terrain, divisor));
    }

    private static void row(String work, String meaning, UnaryOperator<String> figureOnTerrain) {
        StringBuilder row = new StringBuilder("| " + work + " | " + meaning);
        for (Terrain terrain : Terrain.values()) {
            row.append(" | ").append(figureOnTerrain.apply(terrain.name()));
        }
        System.out.println(row + " |");
    }

    private static void single(String work, String figure) {
        System.out.println("| " + work + " | " + figure + " |");
    }

    private String figure(String over, String under, String terrain, int divisor) {
        double first = time(over, terrain);
        return under.isEmpty() ? Figures.brief(first) + " ms" : ratio(first, time(under, terrain), divisor);
    }

    private static String ratio(double first, double second, int divisor) {
        return Figures.fixed(first / second / divisor, 2) + "× (" + Figures.brief(first) + " / " + Figures.brief(second)
                + " ms)";
    }

    private double slowest(String benchmark, String terrain) {
        return forksOf(benchmark, terrain).mapToDouble(Statistics::getMax).max().orElse(Double.NaN);
    }

    private Stream<Statistics> forksOf(String benchmark, String terrain) {
        return results.stream()
                .filter(result -> result.getParams().getBenchmark().endsWith("." + benchmark))
                .filter(result ->
                        terrain.isEmpty() || terrain.equals(result.getParams().getParam("terrain")))
                .flatMap(result -> result.getBenchmarkResults().stream())
                .map(fork -> fork.getPrimaryResult().getStatistics());
    }

    /**
     * Returns a benchmark's time in milliseconds, or NaN if it wasn't run. A fork's time is its median iteration, which
     * a moment's noise doesn't move. Forks can differ twofold, so a peer gets its quickest, and we get our median.
     */
    private double time(String benchmark, String terrain) {
        double[] forks = forksOf(benchmark, terrain)
                .mapToDouble(fork -> fork.getPercentile(50))
                .sorted()
                .toArray();
        return forks.length == 0 ? Double.NaN : forks[PEER.matcher(benchmark).find() ? 0 : forks.length / 2];
    }
}
