package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.files.MapFiles;
import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.scenario.ZombieKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringCommandsTest {
    private static final String ROOM = "scenarios/two-entrances.json";
    private static final String PLUGIN = "scenarios/plugins/Example.java";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void everyKindOfFileHasTheSameDefaults() throws IOException {
        String room = "\"map\": [\"....\"], \"entrances\": [{\"cells\": [[0, 0]]}]}";

        assertThat(MapFiles.open(file("bare.json", "{" + room)).scenario().settings())
                .isEqualTo(Settings.DEFAULTS);
        assertThat(MapFiles.open(file("second.json", "{\"version\": 2, " + room))
                        .scenario()
                        .settings())
                .isEqualTo(Settings.DEFAULTS);
        assertThat(MapFiles.open(file("level.txt", "####\n#..#\n####"))
                        .scenario()
                        .settings())
                .isEqualTo(Settings.DEFAULTS);
    }

    @Test
    void theCriteriaStandTogetherInATable() {
        assertThat(Call.of("rank", ROOM, "--runs", 1, "--top", 1, "--format", "csv")
                        .out())
                .startsWith(
                        "rank,x,y,score,danger,safety,lane,time,flank,escape,stagger,choke,forecast,meanWaves,wavesLow,wavesHigh,meanHeld,heldLow,heldHigh,timeouts,tier,runs,zone\n");
    }

    @Test
    void calibratingMendsWeightsThatDoNotFitTheRules() {
        Path fitted = folder.resolve("fitted.json");
        Call report = Call.of("calibrate", ROOM, "--set", "simulation.waves.first=20", "--runs", 6, "--format", "json");
        Call.of(
                "calibrate",
                ROOM,
                "--set",
                "simulation.waves.first=20",
                "--runs",
                6,
                "--format",
                "scenario",
                "-o",
                fitted);

        assertThat(report.number("after")).isGreaterThan(0.8).isGreaterThan(report.number("before") + 0.1);
        assertThat(Call.of("trial", fitted, "--runs", 6, "--seed", 500, "--format", "json")
                        .number("spearman"))
                .isCloseTo(report.number("after"), within(0.08));
        assertThat(Call.of("rank", fitted, "--quick", "--set", "simulation.maxTicks=99")
                        .err())
                .isEmpty();
        assertThat(Call.of("rank", fitted, "--quick", "--set", "simulation.zombie.speed=1")
                        .err())
                .contains("rules have changed");
    }

    @Test
    void severalRoomsGiveARuleFile() {
        Path rules = folder.resolve("rules.json");
        Call.of(
                "calibrate",
                ROOM,
                "scenarios/two-corners.json",
                "--rules",
                "horde",
                "--runs",
                2,
                "--sample",
                20,
                "--format",
                "scenario",
                "-o",
                rules);
        Scenario room = RuleFile.open(rules).applyTo(Examples.read("office"));

        assertThat(Weighting.of(room)).isEqualTo(Weighting.CALIBRATED);
        assertThat(room.kinds()).extracting(ZombieKind::name).containsExactly("brute");
    }

    @Test
    void withNothingToFitItSaysWhy() {
        assertThat(Call.of("calibrate", ROOM, "--runs", 1, "--set", "simulation.maxTicks=1"))
                .extracting(Call::exit, call -> call.err().contains("Are the sieges cut short"))
                .containsExactly(1, true);
    }

    @Test
    void theBundledRuleSetsComeCalibrated() {
        assertThat(RuleFile.BUNDLED)
                .allMatch(name ->
                        Weighting.of(RuleFile.bundled(name).applyTo(Examples.read("office"))) == Weighting.CALIBRATED);
    }

    @Test
    void mirroredCellsAreWithinNoiseAndAPoorOneIsNot() throws IOException {
        Path room = folder.resolve("corridor.json");
        MapFiles.write(Rooms.drawn(".".repeat(12) + "E" + ".".repeat(12)), room);
        Call ranked = Call.of(
                "rank", room, "--refine", "--runs", 4, "--set", "scoring.spacing=8", "--top", 4, "--format", "json");

        assertThat(List.of(
                        ranked.number("positions.0.tier"),
                        ranked.number("positions.1.tier"),
                        ranked.number("positions.2.tier")))
                .containsExactly(1.0, 1.0, 2.0);
        assertThat(Call.of("rank", room, "--refine", "--distinct", "--runs", 2, "--format", "csv")
                        .out()
                        .lines())
                .hasSize(3);
    }

    @Test
    void aPluginAppearsWhereverTheBuiltInOnesDo() {
        Call ranked = Call.of("rank", ROOM, "--plugin", PLUGIN, "--format", "json");

        assertThat(ranked.json("model").asText("model")).isEqualTo("halving");
        assertThat(ranked.number("positions.0.criteria.view")).isBetween(0.0, 1.0);
        assertThat(Call.of("explain", ROOM, "6,8", "--plugin", PLUGIN).out())
                .contains("halving danger is 0.500", "How many of the entrances are in sight?");
        assertThat(Call.of("heat", ROOM, "--plugin", PLUGIN, "--layer", "view", "--format", "json")
                        .number("max"))
                .isEqualTo(1);
        assertThat(Call.of("trial", ROOM, "--plugin", PLUGIN, "--model", "linear", "--runs", 1, "--sample", 9)
                        .out())
                .contains("\nhalving ", "\nview ");
        assertThat(Call.of("compare", ROOM, "--plugin", PLUGIN).out()).contains("\nhalving ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mine | return Field.of(room.grid(), cell -> 1 / (cell.x() - 5));  | threw java.lang.ArithmeticException: / by zero, in Mine.java, line 4",
                "mine | return Field.of(room.grid(), cell -> 7); | The criterion mine has 7.0 at",
                "mine | return null; | a method gave null",
                "mine | return nothing; | line 4",
                "lane | return null; | \"lane\" already"
            })
    void aFaultyPluginGetsOneMessage(String key, String body, String message) throws IOException {
        Path plugin = file(
                "Mine.java",
                "import dev.heathold.grid.*; class Mine implements dev.heathold.tactics.Rater {\n public String key() { return \""
                        + key
                        + "\"; } public String question() { return \"?\"; }\n public Field rate(dev.heathold.scenario.Scenario room, Workers workers) {\n"
                        + body + "}}");
        Call call = Call.of("rank", ROOM, "--plugin", plugin);

        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.err()).hasLineCount(1).contains(message).doesNotContain("Heathold itself");
    }
}
