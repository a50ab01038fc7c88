package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.files.MapFiles;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected layers come from a separate, plain program. */
class ReferenceLayersTest {
    private static final Path FOLDER = Path.of("src/test/resources/reference");

    @ParameterizedTest
    @ValueSource(strings = {"corner-shares-in-thirds", "diagonal-gap-is-sealed", "hall-and-corridor", "two-entrances"})
    void everyLayerMatches(String name) throws IOException {
        Analysis analysis =
                Analysis.of(MapFiles.open(FOLDER.resolve(name + ".json")).scenario());
        List<Json.Member> layers = JsonReader.parse(Files.readString(FOLDER.resolve(name + ".layers.json")))
                .asObject(name)
                .members();
        assertThat(layers).hasSize(6);
        for (Json.Member layer : layers) {
            Field field = Layers.BUILT_IN.find(layer.key()).orElseThrow().in(analysis, Workers.single());
            for (int y = 0; y < field.grid().height(); y++) {
                for (int x = 0; x < field.grid().width(); x++) {
                    Json cell = layer.value().asArray(name).get(y).asArray(name).get(x);
                    double expected = cell.isNull() ? Double.NaN : cell.asNumber(name);
                    double tolerance = layer.key().equals("diffusion") || cell.isNull() ? 1e-5 : 1e-6 * expected;
                    assertThat(field.get(x, y))
                            .as("%s at (%d, %d)", layer.key(), x, y)
                            .isCloseTo(expected, within(tolerance));
                }
            }
        }
    }
}
