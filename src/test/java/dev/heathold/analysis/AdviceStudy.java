package dev.heathold.analysis;

import dev.heathold.Rooms;
import dev.heathold.StudyRooms;
import dev.heathold.analysis.balance.BalanceSearch;
import dev.heathold.analysis.fortify.BuildingSite;
import dev.heathold.analysis.fortify.MinimumCut;
import dev.heathold.analysis.places.Manning;
import dev.heathold.analysis.search.Search;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the figures in docs/advice.md and docs/balancing.md. */
public final class AdviceStudy {
    private static final Sampling SAMPLING = Sampling.DEFAULT;
    private static final int TEAM = 3;
    private static final int BUDGET = 6;

    /** Apart from the seeds of a search, and from those that it reports on. */
    private static final long JUDGING_SEED = 7_000_000_000L;

    private static final int JUDGING_RUNS = 100;

    private final Workers workers = Workers.single();
    private final Map<String, Map<String, Double>> figures = new LinkedHashMap<>();

    private AdviceStudy() {}

    /** Takes the folder of public maps, or "tuning" for generated rooms; and perhaps a pattern for the parts to measure. */
    public static void main(String[] arguments) {
        Optional<String> folder = Stream.of(arguments).findFirst().filter(name -> !name.isBlank());
        List<Scenario> rooms = folder.equals(Optional.of("tuning"))
                ? IntStream.range(0, 4)
                        .mapToObj(Rooms::level)
                        .map(room ->
                                room.toBuilder().settings(Settings.DEFAULTS).build())
                        .toList()
                : StudyRooms.all(folder.map(Path::of));
        AdviceStudy study = new AdviceStudy();
        Map<String, Consumer<Scenario>> parts = new LinkedHashMap<>();
        Stream.of(1, 3, BUDGET)
                .forEach(budget -> parts.put("wall" + budget, room -> study.fortify(room, Material.WALL, budget)));
        parts.put("cover", room -> study.fortify(room, Material.COVER, BUDGET));
        parts.put("nerf", study::nerf);
        parts.put("balance", study::balance);
        Stream.of("rounds", "horde", "shamblers")
                .forEach(rules -> parts.put(rules, room -> study.barricade(room, rules)));
        parts.forEach((name, part) -> {
            if (arguments.length < 2 || name.matches(arguments[1])) {
                rooms.forEach(part);
                study.print();
            }
        });
        if (arguments.length < 2 || "small".matches(arguments[1])) {
            IntStream.range(100, 104).forEach(seed -> study.tryEveryCell(Rooms.level(seed, 14, 11)));
            study.print();
        }
    }

    private void note(String figure, Scenario room, double value) {
        figures.computeIfAbsent(figure, name -> new LinkedHashMap<>()).put(room.name(), value);
    }

    private void print() {
        figures.forEach((figure, rooms) -> System.out.printf(
                Locale.ROOT,
                "%s: mean %.1f; %s%n",
                figure,
                rooms.values().stream().mapToDouble(value -> value).average().orElseThrow(),
                rooms.entrySet().stream()
                        .map(room -> String.format(Locale.ROOT, "%s %.1f", room.getKey(), room.getValue()))
                        .collect(Collectors.joining(", "))));
        figures.clear();
    }

    private Analysis manned(Scenario room) {
        return Manning.manned(
                Analysis.of(room.withTeam(List.of())), OptionalInt.of(TEAM), Sampling.Effort.QUICK, workers);
    }

    private Batch judged(Scenario room, int runs) {
        return Batch.play(room, JUDGING_SEED, runs, workers);
    }

    private static double percentOver(Batch before, Batch after) {
        return 100 * after.wavesOver(before).mean() / before.waves().mean();
    }

    private static double cpuSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }

    private void fortify(Scenario room, Material material, int budget) {
        Analysis manned = manned(room);
        double start = cpuSeconds();
        Fortification advice = Fortification.of(manned, Supplies.of(material, budget), SAMPLING, workers);
        String name = budget + " " + material.key();
        note(name + ", gain %", room, 100 * advice.shareOf(advice.gain()));
        note(
                name + ", the interval's top %",
                room,
                100 * advice.gain().high() / advice.before().waves().mean());
        note(name + ", cells", room, advice.cells().size());
        note(name + ", CPU s", room, cpuSeconds() - start);
    }

    private void barricade(Scenario plain, String rules) {
        Analysis manned = manned(RuleFile.bundled(rules).applyTo(plain));
        Scenario room = manned.scenario();
        Supplies supplies = Supplies.of(Material.BARRIER, BUDGET);
        double start = cpuSeconds();
        Fortification advice = Fortification.of(manned, supplies, SAMPLING, workers);
        note(rules + ", CPU s", room, cpuSeconds() - start);
        BuildingSite site = new BuildingSite(room, supplies);
        List<Cell> random = new ArrayList<>(
                Rooms.walkable(room.grid()).stream().filter(site::isFree).toList());
        Collections.shuffle(random, new Random(1));
        int runs = JUDGING_RUNS / 2;
        Batch before = judged(room, runs);
        note(rules + ", advised %", room, percentOver(before, judged(advice.fortified(), runs)));
        note(
                rules + ", minimum cuts %",
                room,
                percentOver(before, judged(supplies.builtIn(room, onMinimumCuts(site)), runs)));
        note(
                rules + ", random %",
                room,
                percentOver(before, judged(supplies.builtIn(room, random.subList(0, BUDGET)), runs)));
    }

    /** Takes one minimum cut after another, the nearest to the team first, until the budget is spent. */
    private static List<Cell> onMinimumCuts(BuildingSite site) {
        List<Cell> team = site.room.defenders().stream().map(Defender::at).toList();
        List<Cell> cells = new ArrayList<>();
        for (int layer = 0; layer < BUDGET && cells.size() < BUDGET; layer++) {
            cells.addAll(MinimumCut.between(
                    site.room.grid(),
                    team,
                    site.room.entranceCells(),
                    cell -> site.isFree(cell) && !cells.contains(cell),
                    100));
        }
        return cells.subList(0, Math.min(BUDGET, cells.size()));
    }

    private void tryEveryCell(Scenario small) {
        Analysis manned = manned(small);
        Scenario room = manned.scenario();
        Supplies one = Supplies.of(Material.WALL, 1);
        BuildingSite site = new BuildingSite(room, one);
        List<List<Cell>> cells = Rooms.walkable(room.grid()).stream()
                .map(List::of)
                .filter(site::allows)
                .toList();
        double[] merits = new Search(Sampling.DEFAULT, workers)
                .<List<Cell>>ofChanges(manned, cell -> one.builtIn(room, cell)).runs("", cells, 500_000, 60).stream()
                        .mapToDouble(Runs::meanWaves)
                        .toArray();
        List<Cell> best = cells.get(IntStream.range(0, merits.length)
                .boxed()
                .max(Comparator.comparingDouble(place -> merits[place]))
                .orElseThrow());
        Batch before = judged(room, 2 * JUDGING_RUNS);
        Batch ofAll = judged(one.builtIn(room, best), 2 * JUDGING_RUNS);
        Batch advised = judged(Fortification.of(manned, one, SAMPLING, workers).fortified(), 2 * JUDGING_RUNS);
        Estimate behind = ofAll.wavesOver(advised);
        note("small, every cell %", room, percentOver(before, ofAll));
        note("small, advised %", room, percentOver(before, advised));
        note(
                "small, noise %",
                room, 100 * (behind.high() - behind.mean()) / before.waves().mean());
    }

    private void nerf(Scenario room) {
        Analysis manned = manned(room);
        Nerf nerf = Nerf.of(
                manned,
                Nerf.lineupOf(manned.scenario()),
                Nerf.Aim.DOMINANT.at(manned.scenario().defenders().get(0).at()),
                SAMPLING,
                workers);
        List<Nerf.Step> edits = nerf.edits();
        note("nerf, first edit %", room, edits.isEmpty() ? 0 : 100 * nerf.spotShare(edits.get(0)));
        note("nerf, all edits %", room, edits.isEmpty() ? 0 : 100 * nerf.spotShare(edits.get(edits.size() - 1)));
        note("nerf, after moving %", room, edits.isEmpty() ? 0 : 100 * nerf.bestShare(edits.get(edits.size() - 1)));
        note("nerf, new entrances", room, (double) edits.stream()
                .filter(step -> step.edit().kind() == MapEdit.Kind.ENTRANCE)
                .count());
    }

    private void balance(Scenario plain) {
        Scenario room = manned(plain).scenario();
        missOf("waves=12", room, 4 * JUDGING_RUNS);
        missOf("winRate=0.6", room.with(Settings.WAVE_COUNT, 6), 100 * JUDGING_RUNS);
    }

    private void missOf(String aim, Scenario room, int runs) {
        Target target = Target.parse(aim);
        Balance balance = Balance.of(
                Analysis.of(room), Variation.parse("simulation.defender.accuracy=0.02..1"), target, SAMPLING, workers);
        note(
                "balance " + aim + ", miss %",
                room,
                100
                        * Math.abs(BalanceSearch.missOf(
                                target, judged(balance.balanced(), runs).measure())));
    }
}
