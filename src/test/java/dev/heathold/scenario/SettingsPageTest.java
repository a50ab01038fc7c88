package dev.heathold.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.files.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual's table to the declarations. {@code -Dheathold.update=true} writes it anew. */
class SettingsPageTest {
    private static final Path PAGE = Path.of("docs/settings.md");
    private static final String HEADER = "| Key | Default | Allowed | Meaning |\n| --- | --- | --- | --- |\n";

    private static String row(Setting<?> setting) {
        double number = setting.atDefault().number();
        String initial = setting.range().choices().isEmpty()
                ? Json.digitsOf(number)
                : setting.range().choices().get((int) number);

        return "| `" + setting.key() + "` | "
                + initial + " | "
                + setting.range().describe() + " | " + setting.meaning() + " |\n";
    }

    @Test
    void listsEverySettingAsDeclared() throws IOException {
        String page = Files.readString(PAGE);
        String table = HEADER
                + Stream.of(Settings.all(), WaveGroup.SETTINGS, Barrier.SETTINGS, Entrance.SETTINGS)
                        .flatMap(List::stream)
                        .map(SettingsPageTest::row)
                        .collect(Collectors.joining());
        if (Boolean.getBoolean("heathold.update")) {
            Files.writeString(PAGE, page.substring(0, page.indexOf(HEADER)) + table);
        }
        assertThat(Files.readString(PAGE)).endsWith(table);
    }
}
