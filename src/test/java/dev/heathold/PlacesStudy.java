package dev.heathold;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.runs.Runs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the searches for where to stand on rooms that they weren't tuned on, and prints the tables of docs/positions.md. */
public final class PlacesStudy {
    private static final int SEEDS = 3;
    private static final Sampling TRUTH = new Sampling(500_000_000, 10, Sampling.ALL_CELLS);

    private final Workers workers = Workers.allCores();

    private PlacesStudy() {}

    /** Takes the folder of public maps, and perhaps one part to measure: cells, or office. */
    public static void main(String[] arguments) {
        PlacesStudy study = new PlacesStudy();
        Predicate<String> wanted = part -> arguments.length < 2 || arguments[1].equals(part);
        if (wanted.test("cells")) {
            study.firstPositions(StudyRooms.all(Stream.of(arguments)
                    .findFirst()
                    .filter(folder -> !folder.isBlank())
                    .map(Path::of)));
        }
        if (wanted.test("office")) {
            study.office();
        }
    }

    /** Each room gets the next of these. Stuck zombies make endless sieges, so the straight chase has a time limit. */
    static List<Map.Entry<String, UnaryOperator<Scenario>>> variants() {
        UnaryOperator<Scenario> straight =
                room -> room.with(Settings.CHASE, Chase.DIRECT).with(Settings.MAX_TICKS, 6000);
        return List.of(
                Map.entry("straight chase", straight),
                Map.entry("`rounds`", RuleFile.bundled("rounds")::applyTo),
                Map.entry("clutter", StudyRooms::cluttered),
                Map.entry("`classic`", room -> room),
                Map.entry("`horde`", RuleFile.bundled("horde")::applyTo),
                Map.entry("`shamblers`", RuleFile.bundled("shamblers")::applyTo),
                Map.entry("clutter", StudyRooms::cluttered),
                Map.entry("straight chase", straight),
                Map.entry("clutter, `horde`", room -> RuleFile.bundled("horde").applyTo(StudyRooms.cluttered(room))),
                Map.entry("`classic`", room -> room));
    }

    private void firstPositions(List<Scenario> rooms) {
        System.out.println(
                "| Room | With | The score's first | `rank`'s first: mean | worst |\n| --- | --- | --- | --- | --- |");
        for (int index = 0; index < rooms.size(); index++) {
            Analysis room = Analysis.of(variants().get(index).getValue().apply(rooms.get(index)));
            List<Cell> picks = Stream.concat(
                            Stream.of(room.scores(workers).ranking(1).get(0).cell()),
                            IntStream.rangeClosed(1, SEEDS)
                                    .mapToObj(seed -> RefinedRanking.of(
                                                    room, 1, new Sampling(seed, 20, Sampling.ALL_CELLS), workers)
                                            .positions()
                                            .get(0)
                                            .cell()))
                    .toList();
            Map<Cell, Double> held = truth(room, picks, workers);
            double best = Collections.max(held.values());
            DoubleSummaryStatistics shares = picks.stream()
                    .skip(1)
                    .mapToDouble(pick -> held.get(pick) / best)
                    .summaryStatistics();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %.1f%% | %.1f%% | %.1f%% |%n",
                    rooms.get(index).name(),
                    variants().get(index).getKey(),
                    100 * held.get(picks.get(0)) / best,
                    100 * shares.getAverage(),
                    100 * shares.getMin());
        }
    }

    /** Plays every cell, races the best, and measures the winners and some picks on seeds that nothing was chosen by. */
    static Map<Cell, Double> truth(Analysis room, List<Cell> picks, Workers workers) {
        boolean isSlow = room.scenario().get(Settings.CHASE) == Chase.DIRECT;
        Field survival = Survival.of(
                        room, new Sampling(TRUTH.seed(), isSlow ? 1 : TRUTH.runs(), Sampling.ALL_CELLS), workers)
                .field();
        Contest<Cell> contest = new Search(TRUTH, workers).ofCells(room);
        List<Cell> longest = Rooms.walkable(room.scenario().grid()).stream()
                .filter(cell -> survival.get(cell) >= 0)
                .sorted(Comparator.comparingDouble(cell -> -survival.get(cell)))
                .limit(64)
                .toList();
        List<Cell> finalists = Stream.concat(
                        contest.race("", 4).run(longest, isSlow ? 2 : 20).stream()
                                .limit(4),
                        picks.stream())
                .distinct()
                .toList();
        List<Runs> runs = contest.runs("", finalists, 2 * TRUTH.seed(), isSlow ? 60 : 1000);
        return IntStream.range(0, finalists.size())
                .boxed()
                .collect(Collectors.toMap(
                        finalists::get, index -> runs.get(index).meanWaves()));
    }

    private void office() {
        System.out.println("| Seed | Office | Team | Waves |\n| --- | --- | --- | --- |");
        for (int seed = 1; seed <= 20; seed++) {
            Scenario office = Examples.read("office");
            List<Entrance> doors = new ArrayList<>(office.entrances());
            Collections.shuffle(doors, new Random(seed));
            Scenario room = Rooms.mirrored(office.withEntrances(doors), seed % 2 == 0, seed % 4 >= 2);
            RefinedTeam found =
                    RefinedTeam.of(Analysis.of(room), 4, new Sampling(seed, 20, Sampling.ALL_CELLS), workers);
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %s | %s | %.1f |%n",
                    seed,
                    List.of("mirrored", "as it is", "turned", "upside down").get(seed % 4),
                    found.team().cells(),
                    found.held().waves().mean());
        }
    }
}
