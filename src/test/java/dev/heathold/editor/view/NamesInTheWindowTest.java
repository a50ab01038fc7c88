package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.Desk;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamesInTheWindowTest {
    private static final String REVERSE = String.valueOf((char) 0x202E);

    @Test
    void aControlInANameIsSpeltOutEverywhereAndKeptInTheRoom(@TempDir Path folder)
            throws IOException, TimeoutException {
        Path file = Files.writeString(folder.resolve("room.json"), """
                {"name": "room@", "description": "about@", "key@": 1, "map": ["......#.", "......#."],
                 "entrances": [{"cells": [[0, 0]], "name": "door@"}, {"cells": [[7, 0]], "name": "sealed@"}],
                 "defenders": [{"at": [4, 1], "name": "guard@"}]}
                """.replace("@", REVERSE));
        try (Driver editor = new Driver(folder)) {
            Scenario room = MapFiles.open(file).scenario();
            editor.run(() -> editor.work.opening.open(file));
            editor.settle();
            editor.run(() -> {
                editor.work.goTo(new Cell(3, 0));
                Desk.setRuns(editor.work, 2);
                editor.work.experiments.run("simulate");
                editor.work.notice.set("notice" + REVERSE);
            });
            editor.settle();
            String shown = String.join("\n", editor.texts());
            assertThat(shown.lines().filter(line -> line.contains(REVERSE))).isEmpty();
            for (String name : List.of("room", "about", "key", "door", "sealed", "guard", "notice")) {
                assertThat(shown).containsIgnoringCase(name + "\\u202E");
            }
            assertThat(editor.room()).isEqualTo(room);

            editor.run(() -> editor.work.opening.openExample("cage"));
            editor.run(() -> editor.work.edited.replace(room, false));
            assertThat(editor.get(editor.stage::getTitle)).contains("room\\u202E");
        }
    }
}
