package dev.heathold;

import dev.heathold.bots.Bots;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Tally;
import dev.heathold.tactics.Loop;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures companions and {@code train} on rooms that neither was tuned on. It prints those figures of docs/tactics.md. */
public final class MovingStudy {
    private static final int FIRST_SEED = 5001;
    private static final int TOURS = 10;
    private static final int RUNS = 20;

    private MovingStudy() {}

    /** Takes the folder of public maps, without which three of the ten rooms are left out. */
    public static void main(String[] arguments) {
        List<Scenario> rooms = TacticRooms.forReporting(Stream.of(arguments)
                .filter(folder -> !folder.isBlank())
                .findFirst()
                .map(Path::of));
        System.out.println("| Room with a loop | kite | train | Ratio | Ratio of kills | Longest lull | Time-outs |");
        List<Scenario> more = IntStream.range(4006, 4018).mapToObj(Rooms::level).toList();
        System.out.println(summary(
                "train over kite",
                Stream.concat(rooms.stream(), more.stream())
                        .map(room -> RuleFile.bundled("rounds").applyTo(room.withDefenders(List.of())))
                        .map(room -> room.withDefenders(Defender.standingOnEach(
                                Team.choose(Scores.of(room), 1).cells())))
                        .filter(room -> !Loop.in(room).isEmpty())
                        .mapToDouble(MovingStudy::trainOverKite)
                        .toArray()));
        for (String rules : List.of("classic", "horde", "rounds", "shamblers")) {
            List<Escorts.Tour> led = toursOf(rooms, rules, true);
            List<Escorts.Tour> left = toursOf(rooms, rules, false);
            System.out.println(summary(
                    rules + ", near",
                    led.stream().mapToDouble(Escorts.Tour::near).toArray()));
            System.out.println(summary(
                    rules + ", near with no leader",
                    left.stream().mapToDouble(Escorts.Tour::near).toArray()));
            System.out.println(summary(
                    rules + ", leader's time",
                    IntStream.range(0, rooms.size())
                            .mapToDouble(room ->
                                    led.get(room).ticks() / left.get(room).ticks())
                            .toArray()));
        }
    }

    private static List<Escorts.Tour> toursOf(List<Scenario> rooms, String rules, boolean leads) {
        return rooms.parallelStream()
                .map(room -> Escorts.play(Escorts.toured(room, rules, leads), FIRST_SEED, TOURS))
                .toList();
    }

    private static double trainOverKite(Scenario room) {
        AtomicInteger lull = new AtomicInteger();
        Batch kite = Batch.play(room.with(Settings.TACTIC, Tactic.KITE), FIRST_SEED, RUNS, Workers.allCores());
        Batch train = Batch.play(
                room, () -> new TacticStudy.Timed(Bots.of(Tactic.TRAIN), lull), FIRST_SEED, RUNS, Workers.allCores());
        double ratio = train.waves().mean() / kite.waves().mean();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f | %.2f | %.2f | %d | %d |%n",
                room.name(),
                kite.waves().mean(),
                train.waves().mean(),
                ratio,
                (double) train.total(0, Tally.KILLS) / kite.total(0, Tally.KILLS),
                lull.get(),
                train.measure().timeouts());
        return ratio;
    }

    private static String summary(String what, double[] figures) {
        double[] sorted = DoubleStream.of(figures).sorted().toArray();
        return String.format(
                Locale.ROOT,
                "%s: mean %.3f, median %.3f, worst %.3f, of %d rooms",
                what,
                DoubleStream.of(figures).average().orElseThrow(),
                (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2,
                sorted[0],
                sorted.length);
    }
}
