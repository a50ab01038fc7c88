package dev.heathold.files.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.RuleFile;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.json.JsonReader;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every file that a release stored opens whole. Those under {@code compatibility} are never edited. */
class MigrationTest extends FileFixture {
    private static final Path STORED = Path.of("src/test/resources/compatibility");

    static List<Path> storedRooms() throws IOException {
        try (Stream<Path> files = Files.walk(STORED)) {
            return files.filter(file -> Files.isRegularFile(file)
                            && !file.getParent().endsWith("rules")
                            && !file.endsWith("by-hand.json"))
                    .sorted()
                    .toList();
        }
    }

    /** Lists each value of a file by its path. */
    private static void addValues(String path, Json value, Map<String, String> values) {
        if (value instanceof Json.Members object) {
            object.members().forEach(member -> addValues(path + "." + member.key(), member.value(), values));
        } else if (value instanceof Json.Items array) {
            IntStream.range(0, array.items().size())
                    .forEach(item -> addValues(path + "." + item, array.items().get(item), values));
        } else {
            values.put(path, JsonPrinter.oneLine(value));
        }
    }

    private static Map<String, String> valuesIn(String text) {
        Map<String, String> values = new TreeMap<>();
        addValues("", JsonReader.parse(text), values);
        values.remove(".version");
        return values;
    }

    @ParameterizedTest
    @MethodSource("storedRooms")
    void aSaveIsVersionThreeAndKeepsEveryValueThatWasSpeltOut(Path file) throws IOException {
        Scenario room = MapFiles.open(file).scenario();
        String saved = saved(room);
        assertThat(saved).contains("\"version\": 3");
        assertThat(valuesIn(saved)).containsAllEntriesOf(valuesIn(Files.readString(file)));
        assertThat(open(saved).scenario()).isEqualTo(room);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "rounds", "horde", "shamblers"})
    void aRuleFileKeepsEveryValueThatWasSpeltOut(String name) throws IOException {
        Path file = STORED.resolve("v2/rules/" + name + ".json");
        RuleFile rules = RuleFile.open(file);
        Scenario plain = Scenario.of(Grid.parse("."));
        Map<String, String> spelt = valuesIn(Files.readString(file));
        spelt.keySet().removeAll(List.of(".name", ".description", ".scoring.calibratedFor"));
        assertThat(Weighting.of(rules.applyTo(plain))).isEqualTo(Weighting.CALIBRATED);
        assertThat(rules.warningsFor(plain)).isEmpty();
        assertThat(valuesIn(saved(rules.applyTo(plain)))).containsAllEntriesOf(spelt);
    }

    @Test
    void aVersionTwoFilesOwnKeysStayItsOwn() {
        Opened old = open(
                quoted(
                        "{'version': 2, 'map': ['....'], 'start': 'of act two', 'wave': [], 'entrances': [{'cells': [[0, 0]], 'boards': 'oak'}], 'barriers': [{'cells': [[1, 0]], 'window': true}]}"));
        assertThat(old.scenario().start()).isEmpty();
        assertThat(old.scenario().barriers().get(0).get(Barrier.WINDOW)).isFalse();
        assertThat(warnings(old)).hasSize(4).allMatch(warning -> warning.contains("set \"version\" to 3"));
        String saved = saved(old.scenario());
        assertThat(saved)
                .contains(
                        "\"start_v2\": \"of act two\"",
                        "\"wave_v2\": []",
                        "\"boards_v2\": \"oak\"",
                        "\"window_v2\": true");
        assertThat(open(saved).warnings()).isEmpty();
    }

    @Test
    void thereIsOneSetOfDefaultsAndAWholeSetOfOldWeightsStaysWhole() {
        for (String version : List.of("", "'version': 1,", "'version': 2,", "'version': 3,")) {
            assertThat(open(quoted("{" + version + "'map': ['.']}")).scenario().settings())
                    .isEqualTo(Settings.DEFAULTS);
        }
        Scenario safest = open(quoted(
                        "{'version': 1, 'map': ['.'], 'scoring': {'weights': {'safety': 1, 'lane': 0, 'time': 0, 'flank': 0, 'escape': 0, 'stagger': 0}}}"))
                .scenario();
        assertThat(Stream.of(Criterion.values()).filter(criterion -> safest.get(Settings.weightOf(criterion)) > 0))
                .containsExactly(Criterion.SAFETY);
    }

    @Test
    void theKeysOfVersionThreeAreReadAndSaved() {
        Scenario room = open(quoted(
                        "{'version': 3, 'map': ['......'], 'start': [[2, 0]], 'outside': [[5, 0, 1, 1]], 'wave': 4,"
                                + "'entrances': [{'cells': [[0, 0]], 'boards': 6, 'opensWith': 'stairs'}],"
                                + "'barriers': [{'name': 'stairs', 'cells': [[4, 0]], 'opensAtWave': 5}, {'cells': [[1, 0]], 'window': true}]}"))
                .scenario();
        assertThat(room.start()).containsExactly(new Cell(2, 0));
        assertThat(room.outside()).containsExactly(new Rect(5, 0, 1, 1));
        assertThat(room.wave()).isEqualTo(4);
        assertThat(room.entrances().get(0).get(Entrance.BOARDS)).isEqualTo(6);
        assertThat(room.openings().waveOf(room.entrances().get(0))).isEqualTo(5);
        assertThat(room.barriers().get(1).get(Barrier.WINDOW)).isTrue();
        assertThat(open(saved(room)).scenario()).isEqualTo(room);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'start': [[3, 0]]                                     | the start at (3, 0) is in a wall cell
            'start': [1, 0]                                       | as in "start": [[12, 20]]
            'start': [[1, 0]], 'barriers': [{'cells': [[1, 0]]}]  | barrier 1 and the start are both on (1, 0)
            'wave': 0                                             | the wave must be from 1
            'entrances': [{'cells': [[0, 0]], 'boards': -1}]      | entrances.boards must be a whole number from 0
            'entrances': [{'cells': [[0, 0]], 'opensWith': 'dor'}], 'barriers': [{'name': 'door', 'cells': [[1, 0]]}] | Did you mean "door"?
            """)
    void aBadNewKeyNamesItsLineAndItsCause(String members, String message) {
        assertThat(refusal(quoted("{'map': ['...#'],\n" + members + "}"))).contains("line 2", message);
    }
}
