package dev.heathold.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.format.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the manual's table to the declarations. {@code -Dheathold.update=true} writes it anew. */
class SettingsPageTest {
    private static final Path PAGE = Path.of("docs/settings.md");
    private static final String HEADER = "| Key | Default | Allowed | Meaning |\n| --- | --- | --- | --- |\n";

    private static String row(Setting<?> setting) {
        String initial = setting.defaultValue() instanceof Choice choice
                ? choice.key()
                : Json.digitsOf(Settings.DEFAULTS.valueOf(setting).number());
        return "| `" + setting.key() + "` | " + initial + " | "
                + setting.range().describe() + " | " + setting.meaning() + " |\n";
    }

    @Test
    void listsEverySettingAsDeclared() throws IOException {
        String page = Files.readString(PAGE);
        String table =
                HEADER + Settings.all().stream().map(SettingsPageTest::row).collect(Collectors.joining());
        if (Boolean.getBoolean("heathold.update")) {
            Files.writeString(PAGE, page.substring(0, page.indexOf(HEADER)) + table);
        }
        assertThat(Files.readString(PAGE)).endsWith(table);
    }
}
