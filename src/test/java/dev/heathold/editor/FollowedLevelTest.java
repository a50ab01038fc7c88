package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.Call;
import dev.heathold.files.io.FileFixture;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FollowedLevelTest extends FileFixture {
    private Desk desk;
    private Path level;

    private void save(String walls) {
        level = write(
                "cave.tmx",
                "<map width='4' height='2' tilewidth='2' tileheight='2'><tileset firstgid='1' tilewidth='2' tileheight='2' columns='1'><image source='art.png'/></tileset>"
                        + "<layer name='Walls' width='4' height='2'><data encoding='csv'>" + walls
                        + "</data></layer><objectgroup><object name='zombie' x='1' y='3'/></objectgroup></map>");
    }

    private void look() {
        desk.work.link.check();
        desk.settle();
    }

    @BeforeEach
    void openTheLevel() {
        BufferedImage art = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        art.setRGB(1, 0, 0xFF12_3456);
        write("art.png", bytes(out -> ImageIO.write(art, "png", out)));
        save("1,1,1,1,0,0,0,0");
        desk = new Desk(folder.resolve("home"));
        desk.work.opening.open(level);
        desk.settle();
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void aChangeIsOneStepThatKeepsTheTeamAndThePin() {
        desk.work.edited.apply("team", room -> room.withDefenders(List.of(Defender.at(3, 1))));
        desk.work.rooms.pin();
        Scenario before = desk.room();
        save("1,0,0,1,0,0,0,0 ");
        look();
        assertThat(desk.room().grid()).isEqualTo(Grid.parse("#..#", "...."));
        assertThat(desk.room().defenders()).isEqualTo(before.defenders());
        assertThat(desk.work.rooms.before.get().orElseThrow().scenario()).isEqualTo(before);
        desk.work.edited.undo();
        look();
        assertThat(desk.room()).isEqualTo(before);
    }

    @Test
    void aSavedRoomKeepsItsOwnPaintWhenItsLevelChanges() {
        Path room = folder.resolve("room.json");
        desk.paintWall(3, 1);
        desk.dialogs.paths.add(room);
        desk.work.saving.save();
        desk.work.opening.open(room);
        desk.settle();
        assertThat(desk.room().grid().row(1)).isEqualTo("...#");
        desk.work.opening.openExample("cage");
        save("1,1,1,0,0,0,0,0");
        desk.work.opening.open(room);
        desk.settle();
        assertThat(desk.room().grid()).isEqualTo(Grid.parse("###.", "...#"));
        assertThat(desk.work.edited.status.get().modified()).isTrue();
    }

    @Test
    void aBrokenOrMissingLevelLeavesTheRoomUntilItIsBack() throws IOException {
        Scenario before = desk.room();
        save("1,1");
        look();
        assertThat(desk.work.link.warning.get()).contains("has 2 tiles");
        Files.delete(level);
        look();
        assertThat(desk.work.link.warning.get()).contains("is missing");
        assertThat(desk.room()).isEqualTo(before);
        save("1,1,1,1,0,0,0,1");
        look();
        assertThat(desk.room().grid().row(1)).isEqualTo("...#");
        assertThat(desk.work.link.warning.get()).doesNotContain("can't be read");
        assertThat(desk.dialogs.heard).isEmpty();
    }

    @Test
    void theLevelsArtIsDrawnAndItsCopyExported() {
        BufferedImage art = desk.work.link.art.get().orElseThrow().image();
        assertThat(List.of(art.getWidth(), art.getRGB(3, 0), art.getRGB(3, 2))).containsExactly(8, 0xFF12_3456, 0);
        desk.dialogs.paths.add(folder.resolve("copy.tmx"));
        desk.work.exports.exportLevelCopy();
        desk.settle();
        assertThat(Call.of("rank", level, "--merge", folder.resolve("other.tmx"))
                        .exit())
                .isZero();
        assertThat(folder.resolve("copy-heat.png")).hasSameBinaryContentAs(folder.resolve("other-heat.png"));
        assertThat(folder.resolve("copy.tmx")).content().contains("Hold positions");
    }
}
