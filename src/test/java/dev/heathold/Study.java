package dev.heathold;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Trial;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.WaveGroup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures the score on rooms that it was not tuned on, and prints the tables of docs/scoring.md. */
public final class Study {
    private static final Sampling CALIBRATING = new Sampling(1, 12, 150);

    private final Workers workers = Workers.allCores();
    private final Map<String, List<Double>> figures = new LinkedHashMap<>();

    private Study() {}

    /** Takes the folder of public maps, and perhaps one part to measure: rules, or picks. */
    public static void main(String[] arguments) {
        List<Scenario> rooms = StudyRooms.all(Stream.of(arguments)
                .findFirst()
                .filter(folder -> !folder.isBlank())
                .map(Path::of));
        Predicate<String> wanted = part -> arguments.length < 2 || arguments[1].equals(part);
        Study study = new Study();
        if (wanted.test("rules")) {
            System.out.println(
                    "| Rules | As it comes | lowest | After `calibrate` | lowest |\n| --- | --- | --- | --- | --- |");
            rules().forEach((name, change) ->
                    study.printCorrelations(name, rooms.stream().map(change).toList()));
        }
        for (Scenario room : rooms) {
            if (wanted.test("picks")) {
                study.measurePicks("", room);
                study.measurePicks("cluttered, ", StudyRooms.cluttered(room));
            }
        }
        System.out.println("\n| Figure | Lowest | Median | Mean | Highest |\n| --- | --- | --- | --- | --- |");
        study.figures.forEach((figure, values) -> System.out.println(row(
                figure,
                3,
                Collections.min(values),
                medianOf(values),
                values.stream().mapToDouble(value -> value).average().orElseThrow(),
                Collections.max(values))));
    }

    private static Map<String, UnaryOperator<Scenario>> rules() {
        Map<String, UnaryOperator<Scenario>> rules = new LinkedHashMap<>();
        BiConsumer<String, String> set = (name, changes) -> rules.put(name, room -> Drawn.set(room, changes));
        rules.put("The defaults", room -> room);
        set.accept("Each door's zombies delayed on their own", "waves.spread=1");
        rules.put(
                "A steady trickle",
                room -> Drawn.set(
                        room.toBuilder()
                                .groups(List.of(WaveGroup.of("", WaveGroup.GROWTH.is(0.03))))
                                .build(),
                        "waves.every=12 waves.toughen=0"));
        set.accept("Zombie speed 1", "zombie.speed=1");
        set.accept("Speed 0.2, health 8", "zombie.speed=0.2 zombie.health=8");
        set.accept("Range 3", "defender.range=3");
        set.accept("Melee: range 1.5, reload 1, health 40", "defender.range=1.5 defender.reload=1 defender.health=40");
        set.accept("A wave every 10 ticks", "waves.every=10");
        set.accept("Big waves: 20, growing by 5", "waves.first=20 waves.growth=5");
        rules.put("Much cover and rough ground", StudyRooms::cluttered);
        rules.put("One entrance", room -> room.withEntrances(room.entrances().subList(0, 1)));
        RuleFile.BUNDLED.forEach(name -> rules.put("`" + name + "`", RuleFile.bundled(name)::applyTo));
        return rules;
    }

    private void printCorrelations(String name, List<Scenario> rooms) {

        List<Double> before = new ArrayList<>();
        List<Double> after = new ArrayList<>();
        for (Scenario room : rooms) {
            Analysis analysis = Analysis.of(room);
            Calibration calibration = Calibration.of(List.of(analysis), CALIBRATING, workers);
            before.add(calibration.before());
            after.add(calibration.after());
        }
        System.out.println(
                row(name, 2, medianOf(before), Collections.min(before), medianOf(after), Collections.min(after)));
    }

    private void measurePicks(String kind, Scenario room) {
        Analysis analysis = Analysis.of(room);
        Sampling sampling = Sampling.ofRuns(6);
        for (Trial.Predictor predictor : Trial.of(
                        analysis, Survival.of(analysis, sampling, workers), sampling, false, workers)
                .predictors()) {
            if (kind.isEmpty() || predictor.name().equals("score")) {
                note(
                        "Spearman, " + kind + predictor.name(),
                        predictor.pick() == null ? Double.NaN : predictor.spearman());
                note("Pick over best cell, " + kind + predictor.name(), predictor.ofBest());
            }
        }
    }

    private void note(String figure, double value) {
        if (!Double.isNaN(value)) {
            figures.computeIfAbsent(figure, absent -> new ArrayList<>()).add(value);
        }
    }

    private static double medianOf(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    private static String row(String name, int decimals, double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> Figures.fixed(value, decimals))
                .collect(Collectors.joining(" | ", "| " + name + " | ", " |"));
    }
}
