package dev.heathold.files.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.heathold.files.MapFiles;
import dev.heathold.files.importers.Examples;
import dev.heathold.files.io.FileFixture;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.link.Preview;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioSchemaTest extends FileFixture {
    private static final Path FILE = Path.of("docs/scenario.schema.json");
    private static final String TEXT =
            new String(bytes(JsonPrinter.document(ScenarioSchema.create(), 8)), StandardCharsets.UTF_8);
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(TEXT, InputFormat.JSON);

    @Test
    void thePublishedSchemaFollowsTheDeclarations() throws IOException {
        if (Boolean.getBoolean("heathold.update")) {
            Files.writeString(FILE, TEXT);
        }
        assertThat(Files.readString(FILE))
                .as("Run this test with -Dheathold.update=true")
                .isEqualTo(TEXT);
    }

    @Test
    void itTakesEveryExampleAndWhatASaveWrites() throws IOException {
        for (String name : Examples.NAMES) {
            assertThat(SCHEMA.validate(Files.readString(Path.of("scenarios", name + ".json")), InputFormat.JSON))
                    .isEmpty();
        }
        for (Path folder : List.of(Version1Test.FOLDER, Version2Test.FOLDER)) {
            Scenario full = MapFiles.open(folder.resolve("every-key.json")).scenario();
            assertThat(SCHEMA.validate(saved(full), InputFormat.JSON)).isEmpty();
        }
    }

    @Test
    void itAgreesWithTheReaderAtTheEdgesOfEverySetting() {
        for (Setting<?> setting : Settings.all()) {
            Setting.Range range = setting.range();
            List<Json> values = new ArrayList<>(List.of(Json.of("other"), Json.none(), Json.of(true)));
            // The reader also takes "true" in quotes, a loose spelling that no save writes.
            range.choices()
                    .forEach(choice -> values.add(
                            setting.defaultValue() instanceof Boolean
                                    ? Json.of(false)
                                    : ScenarioWriter.value(setting.parse(choice))));
            Stream.of(range.min(), range.max(), range.min() - 0.001, range.max() + 1, range.min() + 0.5)
                    .forEach(number -> values.add(Json.of(number)));
            for (Json value : values) {
                Json nested = value;
                String[] steps = setting.key().split("\\.", -1);
                for (int step = steps.length - 1; step > 0; step--) {
                    nested = Json.object().with(steps[step], nested);
                }
                assertAgreement("'" + steps[0] + "': " + JsonPrinter.oneLine(nested));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'$schema': 'a'",
                "'version': 1",
                "'version': 0",
                "'version': 999",
                "'nmae': 'a'",
                "'name': []",
                "'entrances': [{'cells': [[0, 0]], 'strength': 0.5}]",
                "'entrances': [{'cells': [[0, 0]], 'strength': 0}]",
                "'entrances': [{'cells': []}]",
                "'entrances': [{'cells': [[0, 0], [0, 0]]}]",
                "'entrances': [{'cells': [[0]]}]",
                "'defenders': [{}]",
                "'defenders': [{'at': [-1, 0]}]",
                "'defenders': [{'at': [0, 0], 'range': 0}]",
                "'defenders': [{'at': [0, 0], 'bite': 0}]",
                "'defenders': [{'at': [0, 0], 'route': [{'to': [1, 0], 'wait': -1}]}]",
                "'scoring': {'within': [[0, 0, 1, 1]]}",
                "'scoring': {'within': [[0, 0, 1]]}",
                "'scoring': {'weights': {'luck': 1}}",
                "'source': {'origin': [-1, 0.5]}",
                "'source': {'cellSize': [0, 1]}",
                "'barriers': [{'cells': [[0, 0]], 'health': 0, 'door': true}]",
                "'barriers': [{'cells': [[0, 0]], 'health': -1}]",
                "'barriers': [{}]",
                "'entrances': [{'cells': [[0, 0]], 'fromWave': 0}]",
                "'entrances': [{'cells': [[0, 0]], 'shut': true}]",
                "'kinds': {'runner': {'speed': 1, 'chase': 'heat'}}",
                "'kinds': {'runner': {'reload': 1}}",
                "'supplies': [{'at': [0, 0], 'gives': 'health', 'every': 9}]",
                "'supplies': [{'at': [0, 0], 'gives': 'luck'}]",
                "'supplies': [{}]",
                "'roles': {'medic': {'tactic': 'fallback'}}, 'defenders': [{'at': [0, 0], 'role': 'medic'}]",
                "'simulation': {'waves': {'groups': [{'count': 0.5, 'everyWaves': 2}]}}",
                "'simulation': {'waves': {'groups': [{'everyWaves': 0}]}}"
            })
    void itAgreesWithTheReaderOnTheOtherKeys(String members) {
        assertAgreement(members);
    }

    private void assertAgreement(String members) {
        String text = quoted("{'map': ['..'], " + members + "}");
        boolean readsCleanly = Preview.of(write("room", text), DEFAULTS)
                .opened()
                .filter(opened -> opened.warnings().isEmpty())
                .isPresent();
        assertThat(SCHEMA.validate(text, InputFormat.JSON).isEmpty()).as(text).isEqualTo(readsCleanly);
    }
}
