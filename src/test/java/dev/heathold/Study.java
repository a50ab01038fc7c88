package dev.heathold;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Trial;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Team;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Measures the score, the teams and the fallback tactic on rooms that none of them was tuned on. */
public final class Study {
    private static final Sampling SAMPLING = Sampling.DEFAULT;
    private static final int FALLBACK_RUNS = 40;

    private final Workers workers = Workers.allCores();
    private final Map<String, List<Double>> figures = new LinkedHashMap<>();

    private Study() {}

    /** Takes the folder of public maps, to add one of its mazes to the generated rooms. */
    public static void main(String[] arguments) {
        List<Scenario> rooms = new ArrayList<>(
                IntStream.range(2000, 2016).mapToObj(Rooms::level).toList());
        if (arguments.length > 0 && !arguments[0].isBlank()) {
            Grid maze = MapFiles.open(Path.of(arguments[0], "movingai/mapf/maze-32-32-2.map"))
                    .scenario()
                    .grid();
            rooms.add(Rooms.withDoors(maze, 3, new Random(1)).toBuilder()
                    .name("maze-32-32-2")
                    .build());
        }
        Study study = new Study();
        for (Scenario room : rooms) {
            System.out.println("Measuring " + room.name() + ", " + room.grid() + ", "
                    + room.entrances().size() + " entrances");
            study.measure(room);
        }
        System.out.println("\n| Figure | Lowest | Median | Mean | Highest |\n| --- | --- | --- | --- | --- |");
        study.figures.forEach(Study::print);
    }

    private void measure(Scenario room) {
        Analysis analysis = Analysis.of(room);
        for (Trial.Predictor predictor : Trial.of(
                        analysis, Survival.of(analysis, SAMPLING, workers), SAMPLING, true, workers)
                .predictors()) {
            note("Spearman, " + predictor.name(), predictor.pick() == null ? Double.NaN : predictor.spearman());
            note("Pick over best cell, " + predictor.name(), predictor.ofBest());
        }
        List<Cell> topThree =
                analysis.scores(workers).ranking(3).stream().map(Position::cell).toList();
        Cell top = topThree.get(0);
        List<Cell> topAndNearest = Rooms.walkable(room.grid()).stream()
                .filter(cell -> analysis.scores(workers).field().get(cell) >= 0)
                .sorted(Comparator.comparingDouble(cell -> Math.hypot(cell.x() - top.x(), cell.y() - top.y())))
                .limit(3)
                .toList();
        RefinedTeam refined = RefinedTeam.of(analysis, 3, SAMPLING, workers);
        double topThreeHeld = held(room, topThree, SAMPLING.finalRuns());
        note("Team over top three", refined.unrefinedHeld().ticks().mean() / topThreeHeld);
        note("Refined team over top three", refined.held().ticks().mean() / topThreeHeld);
        note(
                "Refined team over top cell and its two nearest",
                refined.held().ticks().mean() / held(room, topAndNearest, SAMPLING.finalRuns()));
        note("Fallback over hold, from the top three", fallbackGain(room, topThree));
        note(
                "Fallback over hold, from the team",
                fallbackGain(room, Team.choose(analysis.scores(workers), 3).cells()));
        note(
                "Fallback over hold, from the refined team",
                fallbackGain(room, refined.team().cells()));
    }

    private double fallbackGain(Scenario room, List<Cell> team) {
        return held(room.with(Settings.TACTIC, Tactic.FALLBACK), team, FALLBACK_RUNS) / held(room, team, FALLBACK_RUNS);
    }

    private double held(Scenario room, List<Cell> team, int runs) {
        Scenario manned =
                room.withDefenders(team.stream().map(Defender::standingOn).toList());
        return Batch.play(manned, SAMPLING.freshSeed(), runs, workers).held().mean();
    }

    private void note(String figure, double value) {
        if (!Double.isNaN(value)) {
            figures.computeIfAbsent(figure, absent -> new ArrayList<>()).add(value);
        }
    }

    private static void print(String figure, List<Double> values) {
        double[] sorted =
                values.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        double median = (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
        StringBuilder row = new StringBuilder("| " + figure);
        for (double value : new double[] {
            sorted[0], median, Arrays.stream(sorted).average().orElseThrow(), sorted[sorted.length - 1]
        }) {
            row.append(" | ").append(Figures.fixed(value, 3));
        }
        System.out.println(row + " |");
    }
}
