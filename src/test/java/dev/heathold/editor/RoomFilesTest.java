package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.files.Recovering;
import dev.heathold.editor.files.Saving;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Grid;
import dev.heathold.report.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomFilesTest {
    @TempDir
    Path folder;

    private Desk desk;
    private Path room;

    @BeforeEach
    void open() throws IOException {
        desk = new Desk(folder.resolve("home"));
        room = Files.writeString(folder.resolve("room.json"), "{\"map\": [\"....\", \"....\"]}");
        desk.work.opening.open(room);
        desk.settle();
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void aRoomIsSavedAndRemembered() {
        desk.paintWall(1, 0);
        assertThat(desk.work.edited.status.get().modified()).isTrue();
        assertThat(desk.work.saving.save()).isTrue();
        assertThat(desk.work.edited.status.get().modified()).isFalse();
        assertThat(MapFiles.open(room).scenario()).isEqualTo(desk.room());
        try (Desk next = new Desk(folder.resolve("home"))) {
            assertThat(next.work.preferences.recent.get()).containsExactly(room);
        }
    }

    @Test
    void theWordSavedGoesWithTheNextEdit() {
        desk.work.saving.save();
        assertThat(desk.work.notice.get()).isEqualTo("Saved " + room);
        desk.paintWall(1, 0);
        assertThat(desk.work.notice.get()).isEmpty();
    }

    @Test
    void changesGoOnlyWhenTheAnswerSaysSo() {
        desk.paintWall(1, 0);
        desk.work.opening.openExample("cage");
        assertThat(desk.room().grid().row(0)).isEqualTo(".#..");
        desk.dialogs.answers.add(Saving.SAVE);
        desk.work.opening.create(5, 3);
        assertThat(MapFiles.open(room).scenario().grid().row(0)).isEqualTo(".#..");
        assertThat(desk.room().grid()).isEqualTo(Grid.parse("#####", "#...#", "#####"));
    }

    @Test
    void aFailedOpenOrSaveSaysWhyAndKeepsTheRoom() throws IOException {
        desk.paintWall(1, 0);
        desk.work.opening.open(Files.writeString(folder.resolve("bad.json"), "{\"map\": [\"..\",\n\".\"]}"));
        desk.settle();
        desk.dialogs.paths.add(folder.resolve("missing/room.json"));
        assertThat(desk.work.saving.saveAs()).isFalse();
        assertThat(desk.dialogs.heard).hasSize(2);
        assertThat(desk.dialogs.heard.get(0)).contains("bad.json, line 2");
        assertThat(desk.dialogs.heard.get(1)).contains("doesn't exist");
        assertThat(desk.room().grid().row(0)).isEqualTo(".#..");
        assertThat(desk.work.file.path.get()).contains(room);
        assertThat(desk.work.edited.status.get().modified()).isTrue();
    }

    @Test
    void aChangeOnDiskIsNoticedGuardedAndReloadedAsOneStep() throws IOException {
        desk.paintWall(1, 0);
        String theirs = "// theirs\n{\"map\": [\"~~~~\"]}";
        Files.writeString(room, theirs + "\n\n");
        assertThat(desk.work.saving.save()).isFalse();
        assertThat(desk.work.disk.changed.get()).isTrue();
        desk.work.disk.reload();
        desk.settle();
        assertThat(desk.room().grid().row(0)).isEqualTo("~~~~");
        assertThat(desk.work.saving.save()).isFalse();
        assertThat(desk.dialogs.heard).containsExactly("room.json has changed on disk", "room.json has comments");
        assertThat(room).content().startsWith(theirs);
        desk.work.edited.undo();
        assertThat(desk.room().grid().row(0)).isEqualTo(".#..");
    }

    @Test
    void anImportOpensUntitledAndIsNeverOverwritten() throws IOException {
        String text = "type octile\nheight 1\nwidth 3\nmap\n.@.\n";
        Path map = Files.writeString(folder.resolve("city.map"), text);
        desk.work.opening.open(map);
        desk.settle();
        assertThat(desk.work.file.path.get()).isEmpty();
        desk.dialogs.paths.addAll(List.of(map, map));
        assertThat(desk.work.saving.save()).isFalse();
        desk.work.exports.export(desk.work.exports.ranking(), Format.CSV);
        desk.settle();
        assertThat(map).hasContent(text);
        assertThat(desk.dialogs.heard).hasSize(2).allMatch(said -> said.startsWith("Choose another name"));
    }

    @Test
    void recoveredWorkAsksBeforeItReplacesAFileThatHasChanged() throws IOException {
        desk.paintWall(1, 0);
        String theirs = "{\"name\": \"Theirs\", \"map\": [\"....\", \"....\"]}";
        Files.writeString(room, theirs);
        desk.paintWall(2, 0);
        desk.close();
        try (Desk second = new Desk(folder.resolve("home"))) {
            second.dialogs.answers.add(Recovering.RECOVER);
            second.work.recovering.offer();

            assertThat(second.work.disk.changed.get()).isTrue();
            assertThat(second.work.saving.save()).isFalse();
        }
        assertThat(room).hasContent(theirs);
    }

    @Test
    void onlyTheWorkOfAnEditorThatHasStoppedIsOffered() {
        desk.paintWall(1, 0);
        desk.settle();
        try (Desk second = new Desk(folder.resolve("home"))) {
            assertThat(second.work.recovery.orphans()).isEmpty();
            desk.close();
            second.work.recovering.offer();
            assertThat(second.work.recovery.orphans())
                    .as("an offer that was dismissed")
                    .hasSize(1);
            second.dialogs.answers.add(Recovering.RECOVER);
            second.work.recovering.offer();
            assertThat(second.room()).isEqualTo(desk.room());
            assertThat(second.work.file.path.get()).contains(room);
            assertThat(second.work.saving.save()).isTrue();
        }
        assertThat(folder.resolve("home/recovery")).isEmptyDirectory();
    }
}
