package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.files.MapFiles;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A siege plays to its end, a limit is never taken for a measurement, and an interval means what it says. */
class LimitsAndStatisticsTest {
    private static final String FAULTS = "src/test/resources/faults/";
    private static final String OFFICE = "scenarios/office.json";
    private static final String BEST = " --defender 34,23 --defender 36,23 --defender 34,24 --defender 35,24";

    private static Call call(String line) {
        return Call.of((Object[]) line.split(" ", -1));
    }

    @Test
    void aReviewPlaysPastTheHundredthWave() {
        Call review = call("review " + OFFICE + " --runs 4 --format json");

        assertThat(review.number("timeouts")).isZero();
        assertThat(review.number("meanWaves")).isBetween(100.5, 125.0);
    }

    @Test
    void aGateMeasuresTheWholeSiege() {
        Call waves = call("check " + FAULTS + "slow-waves.json --expect waves=8..12 --format json");
        Call wins = call("check " + FAULTS + "finite-timeout.json --expect winRate=..0.5 --format json");

        assertThat(waves.number("files.0.expectations.0.value")).isCloseTo(19.9, within(0.3));
        assertThat(wins.number("files.0.expectations.0.value")).isEqualTo(1);
        assertThat(List.of(waves.exit(), wins.exit())).containsOnly(1);
    }

    @Test
    void aLimitThatIsSpelledOutDecidesNothingThatAHigherOneCouldChange() {
        String limited = FAULTS + "slow-waves.json --set simulation.maxTicks=6000";
        Call open = call("check " + limited + " --expect waves=8..12");

        assertThat(open.exit()).isEqualTo(1);
        assertThat(open.out()).contains("at least 10.00", "can't be held to");
        assertThat(call("check " + limited + " --expect waves=8..").exit()).isZero();
        assertThat(call("balance " + limited
                                + " --vary simulation.waves.every=200..1200 --target waves=10 --format json")
                        .json("reached")
                        .asText(""))
                .isEqualTo("false");
    }

    @ParameterizedTest
    @CsvSource({
        "table, at least 10.00",
        "html, at least 10.00",
        "json, '\"wavesBound\": \"atLeast\"'",
        "csv, wavesBound"
    })
    void aFigureFromSiegesCutShortSaysSoInEveryFormat(String format, String words) {
        assertThat(call("sweep " + FAULTS
                                + "slow-waves.json --set simulation.maxTicks=6000 --vary simulation.waves.first=1,2 --runs 2 --format "
                                + format)
                        .out())
                .contains(words);
    }

    @Test
    void aBalanceThatEveryValueBeatsSaysSo() {
        assertThat(call("balance " + FAULTS
                                + "slow-waves.json --vary simulation.waves.every=200..1200 --target waves=10 --format json")
                        .json("finding")
                        .asText(""))
                .isEqualTo("all-above");
    }

    @Test
    void aSweepTellsLongSiegesApart() {
        Call sweep = call(
                "sweep " + OFFICE + BEST + " --vary simulation.defender.accuracy=0.8,0.9,1 --runs 6 --format json");

        assertThat(sweep.number("timeouts")).isZero();
        assertThat(sweep.number("rows.1.meanWaves"))
                .isCloseTo(172, within(25.0))
                .isGreaterThan(sweep.number("rows.0.wavesCi95.1"));
        assertThat(sweep.number("rows.2.meanWaves")).isCloseTo(244, within(25.0));
    }

    @Test
    void aSiegeThatCanNotEndIsNeverOverrun() {
        Call endless = call(
                "simulate " + FAULTS
                        + "slow-waves.json --set simulation.waves.growth=0 --set simulation.waves.toughen=0 --runs 1 --format json");

        assertThat(endless.number("neverOverrun")).isEqualTo(1);
        assertThat(endless.json("summary").asText("")).startsWith("Held at least");
        assertThat(endless.err()).contains("never overrun");
    }

    @Test
    void aRatiosIntervalAllowsForItsBaseline() {
        Call match = call("tournament scenarios/teamwork.json --rules classic --tactics hold,fallback --format json");

        Scenario room = RuleFile.bundled("classic")
                .applyTo(MapFiles.open(Path.of("scenarios/teamwork.json")).scenario());
        Batch hold = Batch.play(room.with(Settings.TACTIC, Tactic.HOLD), 1, 20, Workers.allCores());
        Batch fallback = Batch.play(room.with(Settings.TACTIC, Tactic.FALLBACK), 1, 20, Workers.allCores());
        double ratio = fallback.waves().mean() / hold.waves().mean();
        double squares = IntStream.range(0, 20)
                .mapToDouble(run -> fallback.wavesOf(run) - ratio * hold.wavesOf(run))
                .map(miss -> miss * miss)
                .sum();
        // Student's t for 19 degrees of freedom, times the delta method's error.
        double margin = 2.093 * Math.sqrt(squares / 19 / 20) / hold.waves().mean();

        assertThat(match.number("matches.1.ratioCi95.0")).isCloseTo(ratio - margin, within(0.001));
        assertThat(match.number("matches.1.ratioCi95.1")).isCloseTo(ratio + margin, within(0.001));
    }

    @Test
    void theUsualIntervalHoldsTheTrueMeanAboutAsOftenAsItSays() {
        Scenario room = MapFiles.open(Path.of(FAULTS, "room.json")).scenario();
        int runs = Parameters.SIEGE_RUNS.read(List.of());
        List<Estimate> batches = IntStream.range(0, 40)
                .mapToObj(batch -> Batch.play(room, 1L + (long) batch * runs, runs, Workers.allCores())
                        .waves())
                .toList();
        double truth = batches.stream().mapToDouble(Estimate::mean).average().orElseThrow();

        assertThat(batches.stream().filter(waves -> waves.low() <= truth && truth <= waves.high()))
                .hasSizeGreaterThanOrEqualTo(36);
    }

    @Test
    void inASearchAProgramIsToldTheTeamThatItPlays() {
        String room = FAULTS + "tiny.json";
        Call found = Call.of(
                "team",
                room,
                "--size",
                1,
                "--refine",
                "--runs",
                3,
                "--format",
                "json",
                "--bot-command",
                "python3 scenarios/bots/kiter.py");
        // A program's sieges cost a search more, so the twin in Java is put on the cell that was found.
        Call twin = call(String.format(
                Locale.ROOT,
                "simulate %s --defender %.0f,%.0f --runs %.0f --bot scenarios/bots/Kiter.java --format json",
                room,
                found.number("positions.0.x"),
                found.number("positions.0.y"),
                found.number("freshRuns")));

        assertThat(found.number("meanWaves"))
                .isEqualTo(twin.number("meanWaves"))
                .isGreaterThan(4.5);
    }

    @Test
    void aRolesWeaponOutdatesTheWeights() {
        Scenario room = MapFiles.open(Path.of("scenarios/rooftop.json")).scenario();

        assertThat(Weighting.of(room)).isEqualTo(Weighting.CALIBRATED);
        assertThat(Weighting.of(room.with("roles.sniper.range", "3"))).isEqualTo(Weighting.STALE);
    }

    @Test
    void weightsThatAnEarlierVersionFittedStayCalibrated(@TempDir Path folder) throws IOException {
        String rules = Files.readString(Path.of("scenarios/rules/horde.json"))
                .replaceFirst("\"version\": \\d", "\"version\": 2")
                .replaceFirst("(\"calibratedFor\": )\\d+", "$1241262044");

        assertThat(Weighting.of(RuleFile.open(Files.writeString(folder.resolve("old.json"), rules))
                        .applyTo(Rooms.drawn("E..D"))))
                .isEqualTo(Weighting.CALIBRATED);
    }

    @Test
    void aSweepSaysWhenGroupsReplaceItsKey() {
        assertThat(call("sweep " + FAULTS + "tiny.json --rules horde --vary simulation.waves.first=1,50 --runs 1")
                        .err())
                .contains("simulation.waves.first", "groups");
    }

    @Test
    void aProgramsChildrenEndWithIt(@TempDir Path folder) throws IOException, InterruptedException {
        Path pid = folder.resolve("pid");
        Call call = Call.of(
                "simulate",
                FAULTS + "tiny.json",
                "--runs",
                1,
                "--bot-command",
                "sleep 600 >/dev/null 2>&1 & echo $! > '" + pid + "'; python3 scenarios/bots/kiter.py");

        assertThat(call.exit()).isZero();
        long child = Long.parseLong(Files.readString(pid).strip());
        // A kill takes a moment, and a killed orphan that nobody has reaped yet has no command left.
        Supplier<Optional<String>> command =
                () -> ProcessHandle.of(child).flatMap(handle -> handle.info().command());
        for (int waited = 0; waited < 500 && command.get().isPresent(); waited++) {
            Thread.sleep(10);
        }
        assertThat(command.get()).isEmpty();
    }

    @Test
    void wavesThatNeverGrowAreCalledOffSoonHoweverCheapTheyAre() {
        Call endless = call(
                "simulate " + FAULTS
                        + "slow-waves.json --set simulation.waves.growth=0 --set simulation.waves.toughen=0 --set simulation.waves.first=1 --runs 1 --format json");

        assertThat(endless.number("neverOverrun")).isEqualTo(1);
        assertThat(endless.number("meanWaves")).isBetween(120.0, 500.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "trial --sample 4 --format csv|meanWavesBound",
                "trial --sample 4|perhaps",
                "tournament --tactics hold,focus --format csv|winRateBound",
                "sweep --vary size=1,2 --vary tactic=hold,focus|moves the result by perhaps",
                "nerf --edits 1|can't be told",
                "heat --layer survival --sample 4 --format json|valuesBound",
                "review|at least 0%"
            })
    void whatRestsOnSiegesCutShortIsABoundToo(String line, String words) {
        assertThat(call(line + " " + FAULTS
                                + "slow-waves.json --runs 2 --set simulation.maxTicks=20 --set simulation.waves.count=9")
                        .out())
                .contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "compare",
                "tournament",
                "sweep --vary simulation.zombie.health=1,2",
                "balance --vary simulation.zombie.health=1..9 --target waves=3"
            })
    void aTeamThatNoZombieReachesIsNotTheWorstOfAll(String line, @TempDir Path folder) {
        MapFiles.write(Rooms.drawn("E.#.D"), folder.resolve("sealed.json"));
        Call call = Call.of(
                Stream.concat(Stream.of(line.split(" ", -1)), Stream.of(folder.resolve("sealed.json"), "--runs", 2))
                        .toArray());

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).contains("no entrance ever leads to the team");
    }
}
