package dev.heathold.format.importers;

import dev.heathold.format.FileException;
import dev.heathold.format.InputFile;
import dev.heathold.format.json.JsonReader;
import dev.heathold.format.scenario.ScenarioReader;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Opens any map that Heathold reads, telling formats apart by content. */
public final class MapFiles {
    private MapFiles() {}

    public static Opened open(Path path) {
        try {
            return open(InputFile.of(path));
        } catch (IOException failure) {
            throw FileException.of(path, "read", failure);
        }
    }

    static Opened open(InputFile file) throws IOException {
        try {
            if (file.opening().isEmpty()) {
                throw new FileException(0, "the file is empty");
            } else if (MovingAiImporter.recognises(file)) {
                Scenario scenario = Scenario.builder(MovingAiImporter.read(file))
                        .name(file.baseName())
                        .build();
                String note = "read as a Moving AI map: @ O T are wall, W is cover, S is rough ground";
                return new Opened(file.path(), scenario, true, false, List.of(note), List.of());
            }
            List<String> warnings = new ArrayList<>();
            JsonReader.Document json = JsonReader.read(file);
            Scenario scenario = ScenarioReader.read(json.root(), warnings::add);
            return new Opened(file.path(), scenario, false, json.hasComments(), List.of(), warnings);
        } catch (FileException fault) {
            throw fault.in(file.path());
        }
    }
}
