package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.files.MapFiles;
import dev.heathold.files.importers.Examples;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String ROOM = "scenarios/two-entrances.json";

    @TempDir
    Path folder;

    private static Call call(String line, Object... more) {
        List<Object> arguments =
                new ArrayList<>(List.of(line.replace("ROOM", ROOM).split(" ")));
        arguments.addAll(List.of(more));
        return Call.of(arguments.toArray());
    }

    @Test
    void rankGivesTheLibrarysNumbersExactlyInJsonAndCsv() {
        Position best = Scores.of(Examples.read(Examples.DEFAULT)).ranking(1).get(0);
        Call json = call("rank ROOM --format json");
        List<String> csv = call("rank ROOM --top 3 --format csv").out().lines().toList();

        assertThat(json.json("positions").asArray("")).hasSize(10);
        assertThat(json.number("positions.0.score")).isEqualTo(best.score());
        assertThat(json.number("positions.0.x")).isEqualTo(best.cell().x());
        assertThat(json.number("settings.models.conserved.area")).isEqualTo(1000);
        assertThat(csv).hasSize(4).first().asString().startsWith("rank,x,y,score,danger,safety,lane,time,flank,escape");
        assertThat(Double.parseDouble(csv.get(1).split(",", -1)[3])).isEqualTo(best.score());
    }

    @Test
    void allListsEveryCandidateInsideWithin() {
        assertThat(call("rank ROOM --all --within 1,1,3,2 --format csv").out().lines())
                .hasSize(7);
    }

    @Test
    void heatWritesNothingForAWall() {
        assertThat(call("heat ROOM --layer neighbours").out().lines().toList().get(1))
                .startsWith(",3,5,5,");
        Call json = call("heat ROOM --layer distance --entrance 1,1 --format json");
        assertThat(json.json("values.0.0").isNull()).isTrue();
        assertThat(json.number("values.1.3")).isEqualTo(2);
        assertThat(Call.onAScreen("heat", ROOM).out()).contains("\033[48;2;", "heat, log scale");
    }

    @Test
    void compareShowsTheBfsReachingUnequalAreas() {
        Call call = call("compare scenarios/hall-and-corridor.json --models openness,conserved --format json");
        assertThat(Stream.of("0.entrances.0", "0.entrances.1", "1.entrances.0", "1.entrances.1"))
                .extracting(path -> call.number("files.0.models." + path + ".cells"))
                .containsExactly(25.0, 13.0, 40.0, 40.0);
    }

    @Test
    void comparePairsTwoRoomsOnTheSameSeeds() {
        Call same = call("compare ROOM ROOM --models linear --quick --runs 10 --format json");
        assertThat(same.number("difference.ci95.0")).isZero();
        Call other = call("compare ROOM scenarios/two-corners.json --models linear --quick --runs 10 --format json");
        assertThat(other.number("difference.meanHeld"))
                .isCloseTo(other.number("files.1.meanHeld") - other.number("files.0.meanHeld"), within(1e-9));
    }

    @Test
    void explainAddsUpOrSaysWhyNot() {
        Call call = call("explain ROOM 8,8 --format json");
        double points = call.json("terms").asArray("").stream()
                .mapToDouble(term -> term.asObject("").require("points", "").asNumber(""))
                .sum();
        assertThat(points).isCloseTo(call.number("score"), within(1e-12));
        assertThat(call.number("threats.0.danger") + call.number("threats.1.danger"))
                .isCloseTo(call.number("danger"), within(1e-12));
        assertThat(call("explain ROOM 0,0").out())
                .startsWith("(0, 0) can't be held: it is a wall cell, where nobody can stand.\n");
    }

    @Test
    void simulateSaysWhereItPutsADefenderAndAnyRunReplaysAlone() {
        Call batch = call("simulate ROOM --runs 5 --seed 10 --format json");
        assertThat(batch.err()).contains("the team stands on");
        assertThat(batch.number("outcomes.overrun")).isEqualTo(5);
        assertThat(call("simulate ROOM --runs 1 --seed 13 --format json").number("meanHeld"))
                .isEqualTo(batch.number("runs.3.held"));
        assertThat(call("simulate ROOM --quick").out()).contains("95% interval", "broke at", "broken by entrance");
    }

    @Test
    void teamWritesItselfIntoACopyOfTheRoom() {
        Path copy = folder.resolve("manned.json");
        assertThat(call("team ROOM --size 4 --runs 1 --format scenario -o", copy)
                        .exit())
                .isZero();
        assertThat(MapFiles.open(copy).scenario().defenders()).hasSize(4);
        assertThat(call("team ROOM --size 2 --quick").out()).contains("west door");
    }

    @Test
    void theUsualHabitsOfACommandLineWork() {
        assertThat(call("rank ROOM --quick -o -").out())
                .isEqualTo(call("rank ROOM --quick").out());
        assertThat(call("explain ROOM", "(8, 8)").out())
                .isEqualTo(call("explain ROOM 8,8").out());
        assertThat(call("help rank").out()).contains("Usage: heathold rank", "Examples:");
        assertThat(call("rank ROOM --quick --runs 5").err()).contains("with --quick");
    }

    @Test
    void aResultGivenAsARoomIsRecognised() {
        Path result = folder.resolve("team.json");
        assertThat(call("team ROOM --size 2 --quick -o", result).exit()).isZero();
        assertThat(call("rank", result).err()).contains("a result, not a room");
    }

    @Test
    void ticksHeldAreNeverBelowZeroEvenInAWideInterval() {
        assertThat(IntStream.rangeClosed(1, 10)
                        .mapToDouble(seed ->
                                call("simulate ROOM --size 1 --quick --set simulation.waves.count=1 --runs 2 --format json --seed "
                                                + seed)
                                        .number("ci95.0"))
                        .min())
                .hasValue(0);
    }

    @Test
    void withOneCandidateARandomCellIsTheBest() {
        assertThat(call("trial ROOM --within 1,1,1,1 --runs 2 --format json").number("predictors.6.ofBest"))
                .isCloseTo(1, within(1e-12));
    }

    @Test
    void checkFailsOnAWarningOnlyWhenStrict() {
        assertThat(call("check scenarios/cage.json").exit()).isZero();
        assertThat(call("check --strict scenarios/cage.json").exit()).isEqualTo(1);
        Call mixed = call("check missing.json ROOM");
        assertThat(mixed.exit()).isEqualTo(1);
        assertThat(mixed.out()).contains(ROOM + ": ok");
    }

    @Test
    void everyBundledScenarioIsListedAndSavedAsTheWriterWouldSaveIt() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenarios")).filter(Files::isRegularFile)) {
            assertThat(files.map(file -> file.getFileName().toString().replace(".json", "")))
                    .containsExactlyInAnyOrderElementsOf(Examples.NAMES);
        }
        for (String name : Examples.NAMES) {
            Path file = Path.of("scenarios", name + ".json");
            assertThat(call("convert", file).out()).isEqualTo(Files.readString(file));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "heat ROOM",
                "rank ROOM --runs 1",
                "compare ROOM",
                "team ROOM --size 2 --runs 1",
                "trial ROOM --runs 2 --sample 40"
            })
    void picturesAreWritten(String line) throws IOException {
        Path picture = folder.resolve("out.PNG");
        assertThat(call(line + " -o", picture).exit()).isZero();
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(600);
    }

    @Test
    void aFilmHasAFrameForEachTick() throws IOException {
        Path film = folder.resolve("chase.gif");
        assertThat(call("simulate scenarios/u-trap.json --runs 1 --set simulation.maxTicks=12 -o", film)
                        .exit())
                .isZero();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(film.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(12);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rank ROOM",
                "explain ROOM 8,8",
                "simulate ROOM --quick --format json",
                "rank ROOM --refine --runs 2 --top 2"
            })
    void theBytesDependOnNeitherLocaleNorThreads(String line) {
        String expected = call(line, "--threads", 1).out();
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(call(line, "--threads", 7).out()).isNotEmpty().isEqualTo(expected);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rank missing.json | 1 | missing.json: can't read it: there is no such file",
                "rank ROOM -o no/such/folder.csv | 1 | doesn't exist",
                "team ROOM --size 9 --within 1,1,2,2 | 1 | reach 4 free cells",
                "edit | 1 | needs a display",
                "rnak ROOM | 2 | Did you mean",
                "rank ROOM --set models.openness.shareing=1 | 2 | Did you mean models.openness.sharing?",
                "rank ROOM --set models.conserved.area=0 | 2 | from 1 to 16777216, not 0",
                "rank ROOM --entrance 0,0 | 2 | (0, 0) is in a wall",
                "rank ROOM --entrance 3 | 2 | X,Y",
                "rank ROOM --top 0 | 2 | --top must be",
                "rank ROOM --threads 0 | 2 | --threads must be",
                "rank ROOM --format gif | 2 | can't write gif",
                "rank ROOM -o out.xlsx | 2 | can't write a .xlsx",
                "heat ROOM --layer heta | 2 | openness, conserved",
                "convert ROOM -o ROOM | 2 | is the input file",
                "explain ROOM 99,1 | 2 | off the map",
                "simulate ROOM --defender 1,1 --runs 0 | 2 | --runs must be"
            })
    void aFaultGetsOneMessageAndItsExitCode(String line, int exit, String message) {
        Call call = call(line);
        assertThat(call.err()).startsWith("heathold: ").contains(message).doesNotContain("Exception", "\tat ");
        assertThat(call.exit()).isEqualTo(exit);
        assertThat(call.out()).isEmpty();
    }

    @Test
    void aBadInputLeavesTheOldOutputWhole() throws IOException {
        Path output = Files.writeString(folder.resolve("old.csv"), "precious");
        Path input = Files.writeString(folder.resolve("bad.json"), "{\"map\": [\"..\", \".\"]}");
        assertThat(call("rank", input, "-o", output).exit()).isEqualTo(1);
        assertThat(output).hasContent("precious");
    }
}
