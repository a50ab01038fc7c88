package dev.heathold;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Playtest;
import dev.heathold.analysis.RuleFit;
import dev.heathold.analysis.Sampling;
import dev.heathold.files.MapFiles;
import dev.heathold.files.PlayLog;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.grid.WorldUnits;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the sieges to survival that was measured in two other people's games, and prints the table of docs/playtests.md. */
public final class GamesStudy {
    private static final Sampling SAMPLING = new Sampling(1, 64, Sampling.ALL_CELLS);
    private static final int LIVES_TO_FIT_ON = 300;

    /** A map of a game, and the log whose name it has. One was played with zombies that act only within 400 pixels. */
    record Level(Path folder, String name) {
        Scenario under(RuleFile rules) {
            Scenario room = rules.applyTo(MapFiles.open(folder.resolve(name.replace("-aggro", "") + ".json"))
                    .scenario());
            return name.endsWith("-aggro") ? room.with(Settings.ZOMBIE_NOTICE, 6.25) : room;
        }

        PlayLog log(String sort, Scenario room) {
            Map<PlayLog.Column, String> columns = sort.equals("survival")
                    ? Map.of(PlayLog.Column.TICKS, "mean", PlayLog.Column.DIED, "runs")
                    : Map.of();
            try {
                // A cell's mean stands for one life that ended in death.
                Path log = Files.createTempFile("heathold-", ".csv");
                log.toFile().deleteOnExit();
                Files.write(
                        log,
                        Files.readAllLines(folder.resolve(name + "." + sort + ".csv")).stream()
                                .limit(LIVES_TO_FIT_ON + 1)
                                .map(line -> sort.equals("survival")
                                        ? line.replaceFirst("^(\\d+,\\d+),\\d+,", "$1,1,")
                                        : line)
                                .toList());
                return PlayLog.read(
                        List.of(log), room, new PlayLog.Options(columns, name, Optional.of(WorldUnits.CELLS), true));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }

        Playtest test(Scenario room, Sampling sampling) {
            return Playtest.of(Analysis.of(room), log("survival", room), sampling, Workers.allCores());
        }
    }

    private GamesStudy() {}

    static List<Level> levelsOf(Path game) {
        try (Stream<Path> files = Files.list(game)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".survival.csv"))
                    .sorted()
                    .map(name -> new Level(game, name.replace(".survival.csv", "")))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Takes the folder of public maps, beside which is that of the games. */
    public static void main(String[] arguments) {
        System.out.println(
                "| Game | Map | Rank correlation | Lifetime over the game's | With rough rules | After `--fit` on each other map |\n| --- | --- | --- | --- | --- | --- |");
        for (String game : List.of("zombsole", "kidscancode")) {
            Path folder = Path.of(arguments[0]).resolveSibling("games").resolve(game);
            RuleFile best = RuleFile.open(Path.of("scenarios/games", game + ".json"));
            RuleFile rough = RuleFile.open(folder.resolve("rules.json"));
            Map<Level, RuleFit> fits = new LinkedHashMap<>();
            levelsOf(folder)
                    .forEach(level -> fits.put(
                            level,
                            RuleFit.of(
                                    Analysis.of(level.under(rough)),
                                    level.log("lives", level.under(rough)),
                                    Sampling.DEFAULT,
                                    Workers.allCores())));
            for (Level level : levelsOf(folder)) {
                Playtest test = level.test(level.under(best), SAMPLING);
                DoubleSummaryStatistics fitted = fits.keySet().stream()
                        .filter(other -> !other.equals(level))
                        .mapToDouble(other -> level.test(fits.get(other).applyTo(level.under(rough)), Sampling.DEFAULT)
                                .ratio()
                                .mean())
                        .summaryStatistics();
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %s | %.2f | %.2f | %.2f | %.2f to %.2f |%n",
                        game,
                        level.name,
                        test.agreement().mean(),
                        test.ratio().mean(),
                        level.test(level.under(rough), Sampling.DEFAULT).ratio().mean(),
                        fitted.getMin(),
                        fitted.getMax());
            }
        }
    }
}
