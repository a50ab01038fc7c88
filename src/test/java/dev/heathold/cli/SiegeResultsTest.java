package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.files.MapFiles;
import dev.heathold.scenario.Defender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** That what a command says of its sieges is what was played. */
class SiegeResultsTest {
    private static final String FAULTS = "src/test/resources/faults/";
    private static final String ROOM = "scenarios/two-entrances.json";

    @Test
    void aTeamKeepsItsNamesAndWeaponsAndIsMeasuredWithThem(@TempDir Path folder) {
        Path manned = folder.resolve("manned.json");
        Call.of(
                "team",
                FAULTS + "roles.json",
                "--size",
                3,
                "--refine",
                "--runs",
                1,
                "--format",
                "scenario",
                "-o",
                manned);
        Call measured =
                Call.of("team", FAULTS + "roles.json", "--size", 3, "--refine", "--runs", 1, "--format", "json");
        Call placed = Call.of(
                "simulate", manned, "--seed", (long) measured.number("freshSeed"), "--runs", 10, "--format", "json");

        assertThat(MapFiles.open(manned).scenario().defenders())
                .extracting(Defender::name, Defender::overrides)
                .isEqualTo(MapFiles.open(Path.of(FAULTS, "roles.json")).scenario().defenders().stream()
                        .map(own -> tuple(own.name(), own.overrides()))
                        .toList());
        assertThat(placed.number("meanWaves")).isEqualTo(measured.number("meanWaves"));
    }

    @Test
    void rolesMakeATeam() {
        Call call =
                Call.of("team", ROOM, "--rules", "horde", "--roles", "sniper,shotgun", "--size", 3, "--format", "csv");

        int column = List.of(call.out().lines().findFirst().orElseThrow().split(",", -1))
                .indexOf("role");
        assertThat(call.out().lines().map(line -> line.split(",", -1)[column]))
                .containsExactly("role", "sniper", "shotgun", "");
        assertThat(Call.of("team", ROOM, "--rules", "horde", "--roles", "snyper"))
                .extracting(Call::exit, Call::err)
                .containsExactly(2, "heathold: --roles: there is no role \"snyper\". Did you mean \"sniper\"?\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "simulate",
                "compare",
                "trial --sample 5",
                "heat --layer survival --sample 5",
                "rank --refine",
                "team --size 2 --refine"
            })
    void everyResultOfSiegesCountsItsTimeOutsAndWarns(String command) {
        Call call = Call.of((Object[])
                (command + " " + ROOM + " --runs 2 --set simulation.maxTicks=10 --format json").split(" ", -1));

        assertThat(call.number("timeouts")).isGreaterThanOrEqualTo(2);
        assertThat(call.err()).contains("warning: " + (int) call.number("timeouts") + " of ", "simulation.maxTicks");
    }

    @Test
    void withNoTimeOutThereIsNoWarning() {
        Call call = Call.of("simulate", ROOM, "--defender", "5,5", "--format", "json");

        assertThat(call.number("timeouts")).isZero();
        assertThat(call.err()).isEmpty();
        assertThat(call.number("runs.3.waves")).isCloseTo(call.number("runs.3.held") / 60, within(1e-9));
    }

    @Test
    void theTeamThatWinsIsAheadAndEachFileHasItsDifference() {
        Object[] line = {"compare", FAULTS + "weak.json", FAULTS + "strong.json", FAULTS + "weak.json", "--runs", 200};
        Call json = Call.of(
                Stream.concat(Stream.of(line), Stream.of("--format", "json")).toArray());

        assertThat(json.number("files.1.winRate")).isEqualTo(1);
        assertThat(json.number("files.1.difference.wavesCi95.0")).isPositive();
        assertThat(json.number("files.2.difference.meanWaves")).isZero();
        assertThat(Call.of(line).out().lines().filter(text -> text.contains(" minus ")))
                .hasSize(2)
                .first()
                .asString()
                .contains("seeds: +");
    }

    @Test
    void anEntranceAloneHasNoSiegeFigures() {
        List<String> rows = Call.of("compare", ROOM, "--models", "linear", "--runs", 2, "--format", "csv")
                .out()
                .lines()
                .toList();

        assertThat(rows.get(0))
                .startsWith("model,from,cells,total,max,farthest,meanWaves,wavesLow,wavesHigh,wavesDifference");
        assertThat(rows.get(1)).doesNotContain(",,");
        assertThat(rows.subList(2, 4)).allMatch(row -> row.contains("alone") && row.endsWith(",".repeat(14)));
    }

    @Test
    void aScaleShowsMetresAndSeconds() {
        assertThat(Call.of("simulate", ROOM, "--rules", "horde", "--runs", 2).out())
                .containsPattern("Held +[\\d.]+ waves .*, [\\d.]+ s, in");
        assertThat(Call.of("explain", ROOM, "5,8", "--set", "scale.metresPerCell=2")
                        .out())
                .contains("the first zombie walks 10.0 m");
    }

    @Test
    void aPictureWithNoPositionsRanksNothing(@TempDir Path folder) throws IOException {
        Call.of("heat", ROOM, "--top", 0, "-o", folder.resolve("bare.png"));
        Call.of("heat", ROOM, "--top", 0, "--set", "scoring.weights.lane=0", "-o", folder.resolve("other.png"));
        Call.of("heat", ROOM, "-o", folder.resolve("numbered.png"));

        assertThat(folder.resolve("bare.png")).hasSameBinaryContentAs(folder.resolve("other.png"));
        assertThat(Files.mismatch(folder.resolve("bare.png"), folder.resolve("numbered.png")))
                .isNotNegative();
    }
}
